#pragma once

#include "core/access/reach.h"
#include "core/access/vehicle.h"
#include "core/city/barrier.h"
#include "plugin/write/layer_writer.h"

namespace clearway {

struct Approach;

/// Of one run.
void writeAccess(const Destination& to, const Scene& scene, const ReachTally& tally);

/// Of many. An empty baseline leaves the gains empty.
void writeAccessChances(const Destination& to, const Scene& scene, const ReachTally& tally, const ReachTally& baseline,
                        bool knowsBefore = true);

/// With the rubble and the cars of its earthquake, which may be another than the result shows.
void writeApproach(GeoPackage& package, const Approach& approach, const Vehicle& vehicle, const Shape& swept,
                   const Shape& building, std::span<const Barrier> barriers);

} // namespace clearway
