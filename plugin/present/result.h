#pragma once

#include "core/study/arrivals.h"
#include "plugin/read/package_reader.h"

namespace clearway {

struct LayoutResult {
    QString name;
    /// Ends the names of its layers: `_2` for the second of a comparison, and nothing for a single run.
    QString suffix;
    /// Its row of `layouts`: `bays`, `cars`, `call`, `sentence`. A single run has only `cars`.
    Cells about;
    /// Of the single run, or of the typical replicate.
    Cells summary;
    std::vector<Cells> hullStats;
    std::vector<Cells> pathStats;
    /// By time. Empty for a comparison that has no `arrivals`.
    std::vector<ArrivalPoint> arrivals;
};

/// A row of `verdict` or of `group_verdict`.
struct VerdictRow {
    /// The place among Result::layouts.
    int layout = 0;
    QString measure;
    QString group;
    std::optional<double> mean;
    std::optional<double> diff;
    std::optional<double> low;
    std::optional<double> high;
    std::optional<double> margin;
    std::optional<double> wins_pct;
    /// As in the table. Empty for the baseline, and for a measure that does not rank.
    QString call;
};

/// What a result of `simulate`, `compare`, `merge` or `kerbs` says, without its maps.
struct Result {
    QString path;
    QStringList layers;
    /// `run_info`, in its order.
    std::vector<std::pair<QString, QString>> runInfo;
    /// The baseline first. A single run has one, and so has a search for bays, whose `summary` holds its findings.
    std::vector<LayoutResult> layouts;
    /// Of everybody, by layout and then by measure. Empty for a single run.
    std::vector<VerdictRow> verdict;
    std::vector<VerdictRow> groupVerdict;
    /// The verdict or the outcome in words, the most important first.
    QStringList sentences;
    /// The tables of a search for bays. The released format has neither.
    std::vector<Cells> changes;
    std::vector<Cells> frontier;

    [[nodiscard]] bool isComparison() const { return layouts.size() > 1; }
    [[nodiscard]] bool isSearch() const { return layers.contains("kerbs"); }
    /// Whether people walked. A study of access alone has none.
    [[nodiscard]] bool hasCrowd() const;
    /// Whether any layout has a value of the measure. A search has only its goal.
    [[nodiscard]] bool hasMeasure(const QString& measure) const;
    /// Empty where `run_info` lacks the key.
    [[nodiscard]] QString info(const QString& key) const;
    /// The values of `warning.1`, `warning.2` and so on, for `warning`.
    [[nodiscard]] QStringList numbered(const QString& key) const;
    /// The measure that decides a comparison, or the goal of a search.
    [[nodiscard]] QString headline() const;
    /// The row of `verdict` for a layout and a measure. Null where there is none.
    [[nodiscard]] const VerdictRow* judgement(int layout, const QString& measure) const;
};

inline constexpr const char* kByVehicle = "engine_pct";
inline constexpr const char* kByWheelchair = "wheel_pct";

inline bool isOfAccess(const QString& measure) {
    return measure == kByVehicle || measure == kByWheelchair;
}

/// Of a comparison: the layout whose headline lies furthest from the baseline's.
int mostDifferentLayout(const Result& result);

/// On any thread. Throws InputError, naming the file, for what is no such result or has a newer format.
Result readResult(const QString& path);

} // namespace clearway
