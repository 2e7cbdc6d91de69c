#include "plugin/write/access_writer.h"

#include "core/access/approach.h"
#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "plugin/schema/access_layers.h"

namespace clearway {
namespace {

/// Half the width at which a line is drawn as a polygon.
constexpr double kLine_m = 0.12;

Reach reachIn(const std::vector<Reach>& all, std::size_t index) {
    return index < all.size() ? all[index] : Reach();
}

void writeReaches(const Destination& to, const OutputLayer<ReachRow>& byBuilding, const Scene& scene,
                  const ReachTally& tally, const ReachTally& baseline, bool knowsBefore) {
    LayerWriter buildings(to, byBuilding);
    for (std::size_t index = 0; index < scene.buildings.size(); ++index) {
        buildings.add(scene.buildings[index].footprint,
                      {index, reachIn(tally.buildings, index), reachIn(baseline.buildings, index), {}, knowsBefore});
    }
    LayerWriter streets(to, kStreetAccess);
    for (std::size_t index = 0; const NamedStreet& street : scene.streets) {
        streets.add(linesOf(street.stretches),
                    {index, reachIn(tally.streets, index), reachIn(baseline.streets, index), street.name, knowsBefore});
        ++index;
    }
}

} // namespace

void writeAccess(const Destination& to, const Scene& scene, const ReachTally& tally) {
    writeReaches(to, kAccess, scene, tally, {}, true);
}

void writeAccessChances(const Destination& to, const Scene& scene, const ReachTally& tally, const ReachTally& baseline,
                        bool knowsBefore) {
    writeReaches(to, kAccessChance, scene, tally, baseline, knowsBefore);
}

void writeApproach(GeoPackage& package, const Approach& approach, const Vehicle& vehicle, const Shape& swept,
                   const Shape& building, std::span<const Barrier> barriers) {
    LayerWriter layer({package}, kApproach);
    for (const Barrier& barrier : barriers) {
        layer.add(barrier.shape, {nameIn(kHazardNames, barrier.kind)});
    }
    layer.add(building, {"building"});
    if (!approach.drive.empty()) {
        layer.add(swept, {"path", toCentimetre(length(transformed(approach.drive, &Pose::centre)))});
    }
    if (approach.pinch) {
        layer.add(approach.pinch->bodyOf(vehicle).shape(), {"pinch"});
    } else if (!approach.drive.empty()) {
        layer.add(approach.drive.back().bodyOf(vehicle).shape(), {"vehicle"});
    }
    if (const std::optional<Segment>& gap = approach.gap) {
        layer.add(TurnedBox::along(*gap, 2 * kLine_m).shape(), {"gap", toCentimetre(distance(gap->from, gap->to))});
    }
    if (approach.hose.size() > 1) {
        layer.add(buffered(approach.hose, kLine_m), {"hose", toCentimetre(approach.hose_m)});
    }
}

} // namespace clearway
