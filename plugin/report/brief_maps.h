#pragma once

#include "plugin/report/spread.h"

namespace clearway {

/// Chooses what each of a brief's maps shows. Where two designs are set side by side, the second is the featured one.
class BriefMaps {
public:
    explicit BriefMaps(const Dossier& dossier) : dossier_(dossier), result_(dossier.result) {}

    /// What the chosen design gains in access, or else where the district stands.
    [[nodiscard]] Spread opening(std::optional<int> chosen) const;
    /// Of a design and the next. After the last comes the baseline's ruin.
    [[nodiscard]] Spread plans(int first) const;
    [[nodiscard]] Spread streets() const;
    /// Of a comparison, by one measure.
    [[nodiscard]] Spread access(const QString& measure) const;
    /// Of a single run, by each measure that it has.
    [[nodiscard]] Spread accessOfRun() const;
    [[nodiscard]] Spread hulls() const;
    [[nodiscard]] Spread queues() const;
    /// Empty for a district so small that its other maps show as much.
    [[nodiscard]] std::optional<Spread> closeUp() const;
    [[nodiscard]] Spread aroundSection(const Segment& cut) const;

private:
    [[nodiscard]] const QString& nameOf(int layout) const { return result_.layouts[layout].name; }
    [[nodiscard]] Spread::Map planOf(int layout) const;
    [[nodiscard]] Spread accessOf(const QString& measure, int layout, bool isGain) const;
    [[nodiscard]] Spread hullsOf(int layout) const;

    const Dossier& dossier_;
    const Result& result_;
};

/// The one that the maps show: "a typical earthquake" or "the earthquake".
QString earthquakeOf(const Result& result);

} // namespace clearway
