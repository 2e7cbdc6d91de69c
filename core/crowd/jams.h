#pragma once

#include "core/crowd/crowd_state.h"

namespace clearway {

/// Where the crowd is held up at one moment, and how slowly it moves there.
class Jams {
public:
    explicit Jams(const CrowdState& state);

    static bool isHeldUp(const Walker& walker);

    [[nodiscard]] const std::shared_ptr<const Delays>& delays() const { return delays_; }
    /// False where no queue can be in sight.
    [[nodiscard]] bool areNear(Vec2 point) const;
    /// What the queues on a route would cost, as the metres that could have been walked in that time.
    [[nodiscard]] double lossOn(const RouteField& field, MapIndex node, Vec2 from) const;
    /// The same, of those that are in sight.
    [[nodiscard]] double lossSeenOn(const RouteField& field, MapIndex node, Vec2 from) const;
    /// How far a route runs, within sight, through places where two streams hold each other up.
    [[nodiscard]] double contestedOn(const RouteField& field, MapIndex node, Vec2 from) const;

private:
    std::shared_ptr<const Delays> delays_;
    /// Each metre of it counts one.
    Delays contested_;
    /// The large squares that have a queue in them or next to them.
    std::unordered_set<Square, Square::Hash> districts_;
};

} // namespace clearway
