#pragma once

#include "core/base/random.h"
#include "core/crowd/record.h"
#include "core/geometry/shape.h"

namespace clearway::testing {

inline Sample clearSample(Vec2 position, std::uint32_t person = 0) {
    return {.person = PersonId(person),
            .x = static_cast<float>(position.x),
            .y = static_cast<float>(position.y),
            .speed_ms = 1.5F,
            .moving = true,
            .atEase = true,
            .facingTravel = true};
}

inline Sample queueingSample(Vec2 position, std::uint32_t person = 0) {
    Sample sample = clearSample(position, person);
    sample.speed_ms = 0.25F;
    sample.atEase = false;
    sample.threat = Hazard::Person;
    return sample;
}

/// The corners of the box among them.
inline std::vector<Vec2> lattice(const Box& box, double spacing) {
    std::vector<Vec2> points;
    for (int row = 0; row * spacing <= box.size().y; ++row) {
        for (int column = 0; column * spacing <= box.size().x; ++column) {
            points.push_back(box.low + Vec2{column * spacing, row * spacing});
        }
    }
    return points;
}

inline std::vector<Vec2> scattered(const Box& box, int count, Random& random) {
    std::vector<Vec2> points(static_cast<std::size_t>(count));
    for (Vec2& point : points) {
        point = {random.uniform(box.low.x, box.high.x), random.uniform(box.low.y, box.high.y)};
    }
    return points;
}

} // namespace clearway::testing
