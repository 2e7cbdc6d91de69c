#pragma once

#include "core/geometry/cell_index.h"

namespace clearway {

class Passages;

/// Whether a leg passes between the two ends of a gap. Of two legs that meet exactly in the gap, one does.
bool passesThrough(const Segment& leg, const Segment& gap);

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

    [[nodiscard]] bool empty() const { return spans_.empty(); }
    /// How much further people would walk to avoid the tightest squeeze on a leg.
    [[nodiscard]] double tollOn(const Segment& leg) const;

    template <typename Visit>
    void forEachNear(Vec2 point, const Visit& visit) const {
        for (const std::uint32_t number : near_.at(point)) {
            visit(spans_[number]);
        }
    }

private:
    double comfortable_m_ = 1;
    std::vector<Segment> spans_;
    CellIndex near_;
};

} // namespace clearway
