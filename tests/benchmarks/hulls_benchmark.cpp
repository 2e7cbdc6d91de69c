#include "core/analysis/analysis.h"
#include "core/analysis/thinning.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/geometry/overlay.h"

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <benchmark/benchmark.h>

namespace clearway {
namespace {

// Blocks of 100 m with streets of 20 m, parked on both kerbs.
constexpr double kPitch_m = 120;
constexpr double kHalfStreet_m = 10;

Surroundings city(int blocks) {
    Surroundings ground;
    Shape barriers;
    for (int block = 0; block < blocks * blocks; ++block) {
        const auto [row, column] = std::div(block, blocks);
        const Vec2 corner = Vec2{column * kPitch_m, row * kPitch_m} + Vec2{kHalfStreet_m, kHalfStreet_m};
        ground.standing.push_back({rectangle({corner, corner + Vec2{100, 100}}), 15});
        barriers.push_back(ground.standing.back().footprint[0]);
        for (int car = 0; car < 17; ++car) {
            for (const double side_m : {-4.8, 103.0}) {
                const Vec2 low = corner + Vec2{6 + 5.2 * car, side_m};
                barriers.push_back(rectangle({low, low + Vec2{4.4, 1.8}})[0]);
            }
        }
    }
    const Shape area = rectangle(Box{{0, 0}, Vec2{kPitch_m, kPitch_m} * blocks}.grown(kHalfStreet_m));
    ground.walkable = difference(area, barriers);
    ground.carriageway = difference(area, buffered(barriers, 3, Corners::Sharp));
    return ground;
}

/// Somebody who sways along one street, on a pavement or in the road, and is held up near one crossing in three.
class Walker {
public:
    Walker(std::uint32_t person, int blocks)
        : person_(person), random_({}, "walker", person), length_m_(kPitch_m * blocks) {
        const double lane_m = std::array{-8.5, 0.0, 8.5}.at(random_.index(3));
        across_m_ = kPitch_m * static_cast<double>(random_.index(static_cast<std::size_t>(blocks) + 1)) + lane_m +
                    random_.normal(0, lane_m == 0 ? 1.5 : 0.4);
        along_m_ = random_.uniform(0, length_m_);
    }

    Sample step() {
        along_m_ = std::fmod(along_m_ + random_.uniform(0.6, 0.7), length_m_);
        sway_m_ = 0.95 * sway_m_ + random_.uniform(-0.1, 0.1);
        const Vec2 place = person_ % 2 == 0 ? Vec2{along_m_, across_m_ + sway_m_} : Vec2{across_m_ + sway_m_, along_m_};
        const bool threatened = random_.chance(std::fmod(along_m_, 3 * kPitch_m) < 30 ? 0.7 : 0.12);
        return {.person = PersonId(person_),
                .x = static_cast<float>(place.x),
                .y = static_cast<float>(place.y),
                .speed_ms = 1.3F,
                .threat = threatened ? Hazard::Person : Hazard::None,
                .moving = true,
                .atEase = true,
                .facingTravel = true};
    }

private:
    std::uint32_t person_;
    Random random_;
    double length_m_;
    double across_m_ = 0;
    double along_m_ = 0;
    double sway_m_ = 0;
};

CrowdRecord crowd(int blocks, std::uint32_t people, std::size_t samples) {
    std::vector<Walker> walkers;
    walkers.reserve(people);
    for (std::uint32_t person = 0; person < people; ++person) {
        walkers.emplace_back(person, blocks);
    }
    CrowdRecord record;
    record.journeys.resize(people);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        record.samples.add(walkers[sample % people].step());
    }
    return record;
}

CrowdRecord crowdFor(const benchmark::State& state) {
    return crowd(static_cast<int>(state.range(0)), static_cast<std::uint32_t>(state.range(1)),
                 static_cast<std::size_t>(state.range(2)));
}

/// The yardstick.
void plainCgalTriangulation(benchmark::State& state) {
    using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
    std::vector<Kernel::Point_2> points;
    crowdFor(state).samples.forEachChunk([&](std::span<const Sample> chunk) {
        for (const Sample& sample : chunk) {
            points.emplace_back(sample.x, sample.y);
        }
    });
    for ([[maybe_unused]] const auto iteration : state) {
        const CGAL::Delaunay_triangulation_2<Kernel> delaunay(points.begin(), points.end());
        state.counters["points"] = static_cast<double>(delaunay.number_of_vertices());
    }
}

/// The hulls of both default alphas, cut to the walkable ground.
void hulls(benchmark::State& state) {
    const CrowdRecord record = crowdFor(state);
    const Surroundings ground = city(static_cast<int>(state.range(0)));
    const std::vector<double> alphas_m = AnalysisSettings{}.alphas_m;
    for ([[maybe_unused]] const auto iteration : state) {
        withThreads(1, [&] {
            Triangulation triangulation;
            SampleReader reader(record.samples);
            addThinned(triangulation, reader, {&Sample::isClear}, alphas_m.front());
            for (const double alpha_m : alphas_m) {
                state.counters["m2"] = area(intersection(triangulation.alphaShape(alpha_m), ground.walkable));
            }
            state.counters["points"] = static_cast<double>(triangulation.size());
        });
    }
}

/// Also the clear zones, the tables and the exposures.
void wholeAnalysis(benchmark::State& state) {
    const CrowdRecord record = crowdFor(state);
    const Surroundings ground = city(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state) {
        withThreads(
            1, [&] { state.counters["m2"] = analyse(record, ground, 900, {}, {}).hullStats.front().totalArea_m2; });
    }
}

// The arguments are blocks along a side, people and samples.
BENCHMARK(plainCgalTriangulation)->Args({4, 2000, 2'000'000})->Unit(benchmark::kMillisecond);
BENCHMARK(hulls)->Args({4, 2000, 9'000'000})->Unit(benchmark::kMillisecond);
BENCHMARK(wholeAnalysis)
    ->Args({4, 2000, 800'000})
    ->Args({4, 2000, 9'000'000})
    ->Args({12, 54'000, 19'000'000})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace clearway
