#pragma once

#include "core/analysis/neck.h"
#include "core/analysis/queues.h"
#include "core/city/barrier.h"
#include "core/city/scene.h"

namespace clearway {

/// The ground on which a run's queues stood.
struct NeckGround {
    const Shape& walkable;
    std::span<const Barrier> barriers;
    std::span<const NamedStreet> streets;
    /// Whether a point is on rubble that can be crossed.
    std::function<bool(Vec2)> isOnRubble = [](Vec2) { return false; };
};

/// One for each queue that is more than a passing knot of people, with the most time in the queue first.
std::vector<Neck> necksOf(std::span<const Queue> queues, const NeckGround& ground, const Progress& progress);

/// The name of the nearest street that has one. Empty where none is near.
std::string streetAt(Vec2 point, std::span<const NamedStreet> streets);

/// Where most of some places lie together.
struct Knot {
    Vec2 centre;
    int count = 0;
};

/// There must be a place. The centre is one of them.
Knot largestKnot(std::span<const Vec2> places);

} // namespace clearway
