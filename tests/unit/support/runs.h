#pragma once

#include "core/base/parallel.h"
#include "core/geometry/shape_index.h"
#include "core/replicate/replicate.h"
#include "tests/unit/support/shapes.h"

#include <optional>

namespace clearway::testing {

/// A scene and its settings, with nothing falling and nobody lingering unless a test says so.
struct Trial {
    Scene scene;
    std::vector<Car> cars;
    std::vector<Obstacle> furniture;
    RunSettings settings{.threads = 1,
                         .crowd = {.duration_s = 600, .recordInterval_s = 0.1, .onArrival = OnArrival::Leave}};

    Trial(Shape area, std::initializer_list<Shape> sites) {
        scene.area = std::move(area);
        for (const Shape& site : sites) {
            scene.sites.push_back({std::to_string(scene.sites.size()), site});
        }
    }

    /// People on a lattice that fills a rectangle.
    void addCrowd(int count, const Box& room, Origin origin = {}) {
        const int columns =
            std::max(1, static_cast<int>(std::lround(std::sqrt(count * room.size().x / room.size().y))));
        const int rows = (count + columns - 1) / columns;
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            origin.position =
                room.low + Vec2{room.size().x * (index % columns + 0.5) / columns, room.size().y * (row + 0.5) / rows};
            scene.origins.push_back(origin);
        }
    }

    void addBuilding(Shape footprint, double height_m, Damage damage = Damage::None) {
        scene.buildings.push_back({.footprint = std::move(footprint), .height_m = height_m, .damage = damage});
    }

    [[nodiscard]] RunResult run(const Progress& progress = {}) const {
        Design design{.obstacles = furniture};
        for (const Car& car : cars) {
            design.stalls.push_back({car});
        }
        RunResult result;
        withThreads(settings.threads, [&] {
            IntactCity city(scene, progress);
            result = Replicate(city, settings, progress.part(0, 0.3)).run(design, {}, progress.part(0.3, 1));
        });
        return result;
    }
};

inline std::optional<Notice> noticeOf(const RunResult& result, NoticeCode code) {
    const auto found = std::ranges::find(result.notices, code, &Notice::code);
    return found == result.notices.end() ? std::nullopt : std::optional(*found);
}

inline double arrivalOf(const RunResult& result, std::size_t person) {
    return result.record.journeys[person].end_s.value_or(kInfinity);
}

inline double lastArrival(const RunResult& result) {
    double last = 0;
    for (std::size_t person = 0; person < result.people.size(); ++person) {
        last = std::max(last, arrivalOf(result, person));
    }
    return last;
}

inline std::vector<Sample> samplesOf(const RunResult& result) {
    std::vector<Sample> samples;
    result.record.samples.forEachChunk(
        [&](std::span<const Sample> chunk) { samples.insert(samples.end(), chunk.begin(), chunk.end()); });
    return samples;
}

inline bool haveSameTracks(const RunResult& a, const RunResult& b) {
    return std::ranges::equal(a.record.journeys, b.record.journeys, [](const Journey& one, const Journey& other) {
        return one.end_s == other.end_s && std::ranges::equal(one.track.points, other.track.points, {},
                                                              &TrackPoint::position, &TrackPoint::position);
    });
}

/// The deepest that any sampled body is in a wall or in another body.
inline double deepestOverlap(const RunResult& result) {
    const ShapeIndex ground(result.walkable);
    const std::vector<Sample> samples = samplesOf(result);
    double deepest = 0;
    for (auto one = samples.begin(); one != samples.end(); ++one) {
        const double radius = result.people[one->person.index()].traits.radius_m;
        if (!ground.holdsDisc(one->position(), radius - 1e-3)) {
            return radius;
        }
        for (auto other = one + 1; other != samples.end() && other->time_s == one->time_s; ++other) {
            deepest = std::max(deepest, radius + result.people[other->person.index()].traits.radius_m -
                                            distance(one->position(), other->position()));
        }
    }
    return deepest;
}

inline Trial twoRooms(double width, double length) {
    return {unionOf({box(-10, -5, 0, 5), box(0, -width / 2, length, width / 2), box(length, -5, length + 10, 5)}),
            {box(length + 9, -5, length + 10, 5), box(-10, -5, -9, 5)}};
}

/// Forty people, some in wheelchairs, cross each other among cars that stand anyhow.
inline Trial crossingInClutter(std::uint64_t seed) {
    Random random({seed}, "clutter");
    Trial trial(box(-3, -3, 23, 23), {box(-3, -3, -1, 23), box(21, -3, 23, 23)});
    for (int car = 0; car < 24; ++car) {
        trial.cars.push_back({placed(box(-2.2, -0.9, 2.2, 0.9), random.uniform(0, 6.3),
                                     {random.uniform(3, 17), random.uniform(-3, 23)})});
    }
    trial.settings.key.seed = seed;
    trial.settings.population.wheelchairShare = 0.1;
    trial.addCrowd(20, {{0, 0}, {8, 20}}, {.site = SiteId(1)});
    trial.addCrowd(20, {{12, 0}, {20, 20}}, {.site = SiteId(0)});
    return trial;
}

/// The same small town for many tests: a street of twelve houses that leads to a square.
inline Trial streetOfHouses(int people) {
    Trial trial(box(0, -19, 130, 19), {box(110, -15, 128, 15)});
    for (int house = 0; house < 6; ++house) {
        trial.addBuilding(box(12.0 * house, 9, 12.0 * house + 12, 19), 7);
        trial.addBuilding(box(12.0 * house, -19, 12.0 * house + 12, -9), 7);
    }
    trial.scene.carriageway = box(0, -6, 105, 6);
    trial.settings.population.people = people;
    trial.settings.crowd.recordInterval_s = 0.5;
    return trial;
}

} // namespace clearway::testing
