#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>
#include <string>

namespace clearway {

/// What bounds the gap at a queue's head. Of its two sides, the later one here counts. Studies store these by number.
enum class NeckCause : std::uint8_t { Crowd, Wall, Rubble, Car };

/// A place at which people queued.
struct Neck {
    /// The middle of the gap, or where people got going again if there is none.
    Vec2 head;
    /// Empty where no named street is near.
    std::string street;
    NeckCause cause = NeckCause::Crowd;
    std::optional<double> gap_m;
    /// All who queued, and the most who did so at once.
    double people = 0;
    double mostAtOnce = 0;
    /// From the head to the furthest place of the queue, in a straight line.
    double length_m = 0;
    /// The most people to a square metre.
    double density = 0;
    /// From the first who queued to the last.
    double lasted_s = 0;
    /// The time that all of them spent in the queue, together.
    double queued_s = 0;

    friend bool operator==(const Neck&, const Neck&) = default;
};

} // namespace clearway
