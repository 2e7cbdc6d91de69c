#pragma once

#include "core/study/run.h"
#include "tests/unit/support/shapes.h"

#include <optional>

namespace clearway::testing {

/// A scene and its settings, with nothing falling and nobody lingering unless a test says so.
struct Trial {
    Scene scene;
    std::vector<Car> cars;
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

    [[nodiscard]] RunResult run() const { return simulate(scene, cars, settings); }
};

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
