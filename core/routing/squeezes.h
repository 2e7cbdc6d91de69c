#pragma once

#include "core/geometry/crossing_index.h"

namespace clearway {

class Passages;

/// A leg that ends just off a corner may cut another by this much.
inline constexpr double kGrazing_m = 0.025;
static_assert(kGrazing_m <= CrossingIndex::kNearMiss_m);

/// Whether a leg passes between the two ends of a gap. Of two legs that meet exactly in the gap, one does.
inline bool passesThrough(const Segment& leg, const Segment& gap) {
    const Vec2 across = gap.to - gap.from;
    const double before = cross(across, leg.from - gap.from);
    const double after = cross(across, leg.to - gap.from);
    if ((before > 0) == (after > 0)) {
        return false;
    }
    const double along = dot(leg.at(before / (before - after)) - gap.from, across);
    const Vec2 end = along < 0 ? gap.from : gap.to;
    return (along >= 0 && along <= squaredLength(across)) ||
           squaredLength(leg.nearestTo(end) - end) <= kGrazing_m * kGrazing_m;
}

/// The gaps that people pass singly, each spanned at its narrowest. Calm people go some way round to avoid one, and
/// close up on one another in it.
class Squeezes {
public:
    static constexpr double kWidest_m = 1.25;
    /// How far from a squeeze `forEachNear` is sure to find it.
    static constexpr double kReach_m = 3;
    static constexpr double kHighestToll_m = 6;

    Squeezes() = default;
    explicit Squeezes(const Passages& passages);

    /// How much further people would walk to avoid the tightest squeeze on a leg.
    [[nodiscard]] double tollOn(const Segment& leg) const;
    /// That of the tightest of all.
    [[nodiscard]] double highestToll_m() const { return highestToll_m_; }

    template <typename Visit>
    void forEachNear(Vec2 point, const Visit& visit) const {
        for (const std::uint32_t number : near_.at(point)) {
            visit(spans_[number]);
        }
    }
    void prefetchCell(Vec2 point) const { near_.prefetchCell(point); }

private:
    [[nodiscard]] double tollOf(double width_m) const;

    double comfortable_m_ = 1;
    double highestToll_m_ = 0;
    std::vector<Segment> spans_;
    CellIndex near_;
    /// Those that people shun.
    CrossingIndex tight_;
};

} // namespace clearway
