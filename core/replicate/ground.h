#pragma once

#include "core/city/barrier.h"
#include "core/city/design.h"
#include "core/collapse/collapse.h"
#include "core/routing/ground_cost.h"

/// The hand-over from the collapse to the walk: what fell becomes barriers for feet, screens for sight, and slow
/// ground.
namespace clearway {

/// What stands before the earthquake.
std::vector<Barrier> barriersBefore(const Scene& scene);
/// What stands or lies after it, but for the cars.
std::vector<Barrier> barriersAfter(const Scene& scene, const Ruins& ruins);
/// The buildings that collapsed, as they stood.
std::vector<Barrier> fallenBuildings(const Scene& scene, const Ruins& ruins);
/// What a design adds in one replicate.
std::vector<Barrier> barriersOf(const Design& design, RandomKey key);

/// The barriers as the eye finds them: a heap is low at its edge, and rises band by band.
std::vector<Barrier> withHeapsInBands(std::vector<Barrier> barriers, const Ruins& ruins);

Shape groundLeft(const Shape& ground, std::span<const Barrier> barriers);

GroundCost groundCostAfter(const Scene& scene, const Ruins& ruins, double roadDislike);

} // namespace clearway
