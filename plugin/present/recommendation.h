#pragma once

#include "plugin/present/result.h"

/// What to do, from the calls of a comparison. It makes no call of its own.
namespace clearway {

/// With fewer, a rare earthquake that matters is easily missed, and the intervals are then too narrow.
inline constexpr int kEnoughEarthquakes = 30;

struct Recommendation {
    /// The place of the design to choose. Empty where none is shown to be better than the baseline.
    std::optional<int> layout;
    QString sentence;
    /// Why, and what qualifies it.
    QStringList reasons;
};

/// A single run gives no verdict, and its sentence says so.
Recommendation recommendationOf(const Result& result);

/// The design that the recommendation speaks of, to show beside the baseline: the one to choose, or else one that does
/// harm, or else the one with fewest cars. 0 for a single run.
int featuredLayout(const Result& result);

/// The featured design, unless that strengthens buildings. Then the one that the recommendation names for parking
/// alone, or else 0.
int featuredParking(const Result& result);

/// Whether a layout strengthens buildings, and so has ruins of its own.
bool hasRetrofits(const Result& result, int layout);

} // namespace clearway
