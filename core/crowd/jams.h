#pragma once

#include "core/crowd/crowd_state.h"

#include <unordered_map>
#include <unordered_set>

namespace clearway {

/// Where the crowd is held up at one moment, and how slowly it moves there.
class Jams {
public:
    /// From how far along their route people notice a queue. It is assumed.
    static constexpr double kNoticed_m = 60;

    explicit Jams(const CrowdState& state);

    /// What somebody sees of the queues on a route.
    struct View {
        /// What they would lose, as the metres that they could have walked in that time.
        double loss_m = 0;
        /// How far along the route the worst queue begins and ends.
        double tail_m = 0;
        double head_m = 0;
    };

    /// False where no queue can be in sight.
    [[nodiscard]] bool areNear(Vec2 point) const;
    /// Of the route from a point by way of a node, as far as queues are known on it.
    [[nodiscard]] View along(const RouteField& field, MapIndex node, Vec2 from, double known_m = kNoticed_m) const;

private:
    struct Cell {
        double ease = 0;
        int people = 0;
    };

    [[nodiscard]] double lossAt(Vec2 point) const;

    std::unordered_map<std::uint64_t, Cell> cells_;
    /// The large squares that have a queue in them or next to them.
    std::unordered_set<std::uint64_t> districts_;
};

/// The gap that holds up a queue on a route: the narrowest from its tail to just past its head.
std::optional<Portal> neckOf(const Jams::View& view, const RouteField& field, MapIndex node, Vec2 from);

} // namespace clearway
