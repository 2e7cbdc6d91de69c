#pragma once

#include "plugin/present/result.h"

/// The few figures by which a council chooses between designs, for the panel and the report alike.
namespace clearway {

struct Scorecard {
    struct Score {
        QString figure;
        /// Against the baseline, as in the table `verdict`. Empty for the baseline, and for what is only counted.
        QString call;

        /// As "97.8", "99.1 better" or "98.0 ?".
        [[nodiscard]] QString text() const;
    };
    struct Column {
        /// Empty for the bays and the cars.
        QString measure;
        QString heading;
        QString unit;
        /// For each layout.
        std::vector<Score> scores;
    };
    std::vector<Column> columns;
    /// How to read it.
    QString note;
};

/// Of a comparison or of a single run. It has no column for what was not measured.
Scorecard scorecardOf(const Result& result);

/// Those of the scorecard: access, the walk, the trapped, and the measure that decides if it is another.
QStringList keyMeasuresOf(const Result& result);

/// The mean of all replicates, or the figure of a single run.
std::optional<double> figureOf(const Result& result, int layout, const QString& measure);

/// A single run knows only its cars.
int baysOf(const LayoutResult& layout);

/// Whether it has fewer cars than bays, on average.
bool hasEmptyBays(const LayoutResult& layout);

/// "fire engine" or "ambulance".
QString vehicleOf(const Result& result);

} // namespace clearway
