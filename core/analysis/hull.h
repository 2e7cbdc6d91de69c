#pragma once

#include "core/base/progress.h"
#include "core/geometry/shape.h"

#include <optional>
#include <span>

namespace clearway {

/// One connected piece of an alpha shape.
struct Hull {
    double alpha_m = 0;
    /// From 1 within each alpha, the largest first.
    int id = 0;
    Polygon polygon;
    double area_m2 = 0;
    /// With the outlines of its holes.
    double perimeter_m = 0;
    /// The share of all samples in it that were clear. Empty for a hull of plain points.
    std::optional<double> clear_pct;
};

/// The exact alpha shapes of any points, in the order of the alphas, less the barriers (a valid shape, or an empty
/// one). Fewer than three distinct points, or points in a row, give none. Throws InputError and Cancelled.
std::vector<Hull> hullsOfPoints(std::span<const Vec2> points, std::span<const double> alphas_m, const Shape& barriers,
                                const Progress& progress = {});

Hull measuredHull(Polygon polygon, double alpha_m);

/// Sorts the hulls of one alpha by area, and gives them their ids.
void numberBySize(std::vector<Hull>& hulls);

} // namespace clearway
