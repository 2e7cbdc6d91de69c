#include "core/base/parallel.h"
#include "core/geometry/cell_index.h"
#include "tests/benchmarks/crowd/engines.h"

#include <benchmark/benchmark.h>

#include <functional>
#include <numeric>

namespace clearway::bench {
namespace {

constexpr double kNear_m = 2;

struct Case {
    std::string name;
    std::function<std::unique_ptr<Course>()> make;
    double duration_s = 0;
    /// DetourCrowd is too slow to go the whole way in the large cases.
    double detourDuration_s = 0;
    /// An engine whose people get less far than this, as the crow flies, is not doing the job.
    double leastPace_ms = 0;
};

Lap walkInClearway(Course& course, double duration_s) {
    Lap lap;
    CrowdRecord record;
    withThreads(1, [&] {
        lap.time([&] { record = walk(course.scene(), course.router(), {.duration_s = duration_s}, {}, {}, {}); });
    });
    for (const Journey& journey : record.journeys) {
        const Track& track = journey.track;
        lap.ends.push_back(track.points.empty() ? course.scene().people[PersonId(lap.ends.size())].start
                                                : track.points.back().position());
        lap.onTheWay_s.push_back(journey.end_s.value_or(duration_s) - journey.start_s.value_or(duration_s));
        lap.walked_s += lap.onTheWay_s.back();
    }
    return lap;
}

double pace_ms(const Lap& lap, std::span<const Person> people) {
    double gone_m = 0;
    for (std::size_t index = 0; index < people.size(); ++index) {
        gone_m += distance(people[index].start, lap.ends[index]);
    }
    return gone_m / std::reduce(lap.onTheWay_s.begin(), lap.onTheWay_s.end());
}

std::vector<Vec2> stillOnTheWay(const Lap& lap, double duration_s) {
    std::vector<Vec2> places;
    for (std::size_t index = 0; index < lap.ends.size(); ++index) {
        if (lap.onTheWay_s[index] > duration_s - kStep_s / 2) {
            places.push_back(lap.ends[index]);
        }
    }
    return places;
}

/// How many others stand near each, on average.
double crowding(const std::vector<Vec2>& places) {
    std::vector<Box> surroundings;
    std::ranges::transform(places, std::back_inserter(surroundings), [](Vec2 at) { return boxAround(at, kNear_m); });
    const CellIndex cells(surroundings, 2 * kNear_m);
    std::ptrdiff_t pairs = 0;
    for (const Vec2 place : places) {
        const auto isNear = [&](std::uint32_t other) { return distance(place, places[other]) < kNear_m; };
        pairs += std::ranges::count_if(cells.at(place), isNear) - 1;
    }
    return static_cast<double>(pairs) / static_cast<double>(places.size());
}

using Engine = Lap (*)(Course&, double);

void enter(const Case& job, const std::string& name, Engine engine, double duration_s) {
    const auto race = [=](benchmark::State& state) {
        // Afresh each time, for a router keeps the detours that one walk has found.
        const std::unique_ptr<Course> course = job.make();
        while (state.KeepRunning()) {
            const Lap lap = engine(*course, duration_s);
            const std::vector<Vec2> left = stillOnTheWay(lap, duration_s);
            const double pace = pace_ms(lap, course->scene().people);
            state.SetIterationTime(lap.cpu_s);
            state.counters["rate"] = lap.walked_s / lap.cpu_s;
            state.counters["walk_s"] = duration_s;
            state.counters["pace_ms"] = pace;
            state.counters["arrived"] = static_cast<double>(lap.ends.size() - left.size());
            state.counters["near"] = crowding(left);
            if (pace < job.leastPace_ms || left.size() == lap.ends.size()) {
                state.SkipWithError("its people do not advance");
            }
        }
    };
    benchmark::RegisterBenchmark(job.name + "/" + name, race)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
}

bool enterAll() {
    const std::array cases{Case{"city", [] { return city(4, 2000); }, 60, 60, 0.9},
                           Case{"large_city", [] { return city(12, 20'000); }, 20, 3, 0.9},
                           Case{"bottleneck", [] { return bottleneck(5000); }, 30, 5, 0.02},
                           Case{"tiny_city", [] { return city(2, 200); }, 20, 20, 0.9},
                           Case{"tiny_bottleneck", [] { return bottleneck(200); }, 10, 10, 0.02}};
    for (const Case& job : cases) {
        enter(job, "Clearway", walkInClearway, job.duration_s);
#ifdef CLEARWAY_HAS_DETOUR
        enter(job, "DetourCrowd", walkInDetourCrowd, job.detourDuration_s);
#endif
#ifdef CLEARWAY_HAS_RVO2
        enter(job, "RVO2", walkInRvo2, job.duration_s);
#endif
    }
    return true;
}

[[maybe_unused]] const bool kEntered = enterAll();

} // namespace
} // namespace clearway::bench
