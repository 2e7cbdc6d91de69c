#pragma once

#include "core/base/progress.h"
#include "core/geometry/shape.h"

#include <optional>
#include <span>

/// How winding a path is: the measures of Nams's program Fractal, which the paper's Table 3 uses. A path is a list of
/// parts. Nothing is measured across the gap between two of them, as where a GPS receiver lost its signal.
namespace clearway {

struct PathEstimate {
    double value = 0;
    double standardError = 0;
};

/// An estimate with the two-sided chance of one so extreme, were there no pattern.
struct TestedEstimate {
    PathEstimate estimate;
    double pValue = 1;
};

/// The lengths of the shortest and the longest dividers.
struct Scales {
    double least_m = 1;
    double most_m = 100;
};

struct FractalDimension {
    Scales scales;
    /// Walked from the start, in whole steps only. The lost last part makes even a straight line exceed 1.
    PathEstimate plain;
    /// The fractal mean: walked from both ends, with the last part-step counted.
    PathEstimate mean;
};

struct Fractality {
    /// Empty for a path that is too short for a doubling of the least scale.
    std::optional<FractalDimension> whole;
    /// Each over about one doubling, and overlapping the next by half.
    std::vector<FractalDimension> byScale;
};

struct Turning {
    /// Of the turning angles at the path's own vertices.
    std::optional<double> meanCosine;
    std::optional<double> meanCosineError;
    std::optional<double> cosineDeviation;
    /// The share of turns to the same side as the turn before, tested against a half. Going straight on, or straight
    /// back, has no side and is passed over.
    std::optional<TestedEstimate> sameSide;
    /// Pearson's correlation of each cosine with the next, tested against 0. Empty where the cosines do not vary.
    std::optional<TestedEstimate> cosineCorrelation;
};

/// Joins each part to the one before where it starts at that one's end.
std::vector<Polyline> joinedParts(std::span<const Polyline> parts);

/// Dividers longer than half the path's reach from its ends are left out, since they take too few steps to measure it.
/// `scales` must be positive and rising.
Fractality fractalityOf(std::span<const Polyline> parts, Scales scales, const Progress& progress = {});

/// No part may repeat a point in a row.
Turning turningOf(std::span<const Polyline> parts);

} // namespace clearway
