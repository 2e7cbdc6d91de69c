#include "core/base/parallel.h"
#include "core/collapse/collapse.h"

#include <benchmark/benchmark.h>

namespace clearway {
namespace {

/// Terraces of buildings 9 to 24 m high on streets of 12 m, all down: one heap covers the district.
std::vector<Building> ruinedDistrict(std::int64_t count) {
    constexpr std::int64_t kInARow = 25;
    std::vector<Building> buildings;
    Random random({}, "benchmark");
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t row = i / kInARow;
        const Vec2 corner{static_cast<double>(i % kInARow) * 15, static_cast<double>(row) * 32};
        buildings.push_back({.footprint = rectangle({corner, corner + Vec2{15, 20}}),
                             .height_m = random.uniform(9, 24),
                             .damage = Damage::Collapse});
    }
    return buildings;
}

/// On one thread. Equal rates for 50 and 500 buildings mean that cost grows in proportion.
void fallenBuildings(benchmark::State& state) {
    const std::vector<Building> buildings = ruinedDistrict(state.range(0));
    while (state.KeepRunning()) {
        withThreads(1, [&] { benchmark::DoNotOptimize(collapse(buildings, {}, {}, {})); });
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(fallenBuildings)->Arg(50)->Arg(500)->Unit(benchmark::kSecond)->MeasureProcessCPUTime();

} // namespace
} // namespace clearway
