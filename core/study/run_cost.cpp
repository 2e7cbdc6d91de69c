#include "core/study/run_cost.h"

#include "core/base/ranges.h"
#include "core/collapse/damage.h"

namespace clearway {
namespace {

// Fitted to the runs of docs/guide/compare.md, on their machine.
constexpr double kFallPerKmOfWall_s = 0.016;
constexpr double kAccessPerKmOfWall_s = 0.014;
constexpr double kRoutesPerKmOfWall_s = 0.025;
constexpr double kPersonSecondsPerSecond = 250'000;
/// As the crow flies, in a thin crowd.
constexpr double kPace_ms = 0.7;
/// With so many people to each kilometre of wall, queues double the time on the way.
constexpr double kQueuingCrowdPerKm = 500;

/// From the buildings to their nearest sites.
double meanWay_m(const Scene& scene) {
    if (scene.sites.empty() || scene.buildings.empty()) {
        return std::sqrt(area(scene.area)) / 2;
    }
    const std::vector<Vec2> sites = transformed(scene.sites, [](const AssemblySite& it) { return centroid(it.shape); });
    return sumOf(scene.buildings,
                 [&sites](const Building& building) {
                     const Vec2 start = centroid(building.footprint);
                     const auto away = [start](Vec2 site) { return distance(start, site); };
                     return away(std::ranges::min(sites, {}, away));
                 }) /
           static_cast<double>(scene.buildings.size());
}

} // namespace

RunCost costOfRun(const Scene& scene, const CollapseSettings& collapse, double people, double duration_s) {
    const double walls_km = sumOf(scene.buildings, [](const Building& it) { return perimeter(it.footprint); }) / 1000;
    const double damaged = scene.buildings.empty() ? 0 : expectedDamage(scene.buildings, collapse).damaged_pct / 100;
    const double queuing = 1 + people / (kQueuingCrowdPerKm * std::max(walls_km, 1.0));
    const double onTheWay_s = std::min(duration_s, queuing * meanWay_m(scene) / kPace_ms);
    return {.earthquake_s = kFallPerKmOfWall_s * walls_km * damaged,
            .access_s = kAccessPerKmOfWall_s * walls_km,
            .walk_s = kRoutesPerKmOfWall_s * walls_km + people * onTheWay_s / kPersonSecondsPerSecond};
}

} // namespace clearway
