#include "core/routing/trail.h"

#include <utility>

namespace clearway {
namespace {

/// Somebody has strayed who is further from the trail than this share of the look-ahead, and a cell.
constexpr double kStrayShare = 0.3;

} // namespace

Trail::Trail(Polyline points) : points_(std::move(points)), remaining_m_(length(points_)) {}

std::optional<Guidance> Trail::guide(Vec2 position, double radius_m, const Lattice& lattice, double lookAhead_m) {
    if (points_.empty()) {
        return std::nullopt;
    }
    const std::size_t last = points_.size() - 1;
    for (; reached_ < last && distance(position, points_[reached_ + 1]) <= distance(position, points_[reached_]);
         ++reached_) {
        remaining_m_ -= distance(points_[reached_], points_[reached_ + 1]);
    }
    const bool isNew = std::exchange(isNew_, false);
    if (!isNew && distance(position, points_[reached_]) > kStrayShare * lookAhead_m + lattice.cell()) {
        return std::nullopt;
    }
    const auto ahead = [&](std::size_t count) { return points_[std::min(last, reached_ + count)]; };
    const auto toward = [&](Vec2 goal) {
        const Vec2 way = unit(goal - position, {1, 0});
        return Guidance{.way = way,
                        .remaining_m = remaining_m_ + dot(points_[reached_] - position, way),
                        .goal = goal,
                        .goalIsNew = isNew};
    };
    for (auto count = static_cast<std::size_t>(std::ceil(lookAhead_m / lattice.cell())); count > 0; count /= 2) {
        if (lattice.isClear({position, ahead(count)}, radius_m)) {
            return toward(ahead(count));
        }
    }
    // The next link is open, so somebody beside it has only to step back on to it.
    const Vec2 onLink = Segment{ahead(0), ahead(1)}.nearestTo(position);
    const Vec2 goal = onLink + unit(ahead(1) - ahead(0)) * (radius_m / 2);
    return lattice.isClear({position, goal}, 0) ? std::optional(toward(goal)) : std::nullopt;
}

} // namespace clearway
