#pragma once

#include "plugin/present/plot.h"
#include "ui/results/shown_run.h"

namespace clearway {

struct TimeSpan {
    double start_s = 0;
    double end_s = 0;
};

/// One person's walk over time, as in the paper's Figures 3 and 13.
struct Timeline {
    /// Who it is and how they fared.
    QString sentence;
    double preferred_ms = 0;
    /// Time and speed.
    QPolygonF speeds;
    std::vector<TimeSpan> threatsByPeople;
    std::vector<TimeSpan> threatsByThings;
    /// At the first alpha.
    std::vector<TimeSpan> inHulls;
};

/// `trajectory` is a feature of the run's `trajectories`.
Timeline readTimeline(const ShownRun& run, const QgsFeature& trajectory);

inline constexpr double kTimelineLines = 15;
void paintTimeline(QPainter& painter, const QRectF& frame, const Timeline& timeline, const ChartLook& look);

} // namespace clearway
