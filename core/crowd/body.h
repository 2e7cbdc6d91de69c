#pragma once

#include "core/base/id.h"
#include "core/crowd/float2.h"

namespace clearway {

/// A place in the arrays of those who are outdoors. A person's slot changes as the crowd is sorted.
using Slot = Id<struct SlotTag>;

/// The stream or the cohort of somebody who has none.
inline constexpr std::uint32_t kNoGroup = std::numeric_limits<std::uint32_t>::max();
/// Where the body of somebody who has gone is put.
inline constexpr Vec2 kFarAway{1e7, 1e7};

/// People of different streams are in one queue while the cosine between their ways is more than this.
inline constexpr double kSameQueueCosine = 0.5;

/// Whom a person presses.
enum class Manner : std::uint32_t { // NOLINT(performance-enum-size): it fills a lane
    /// Only those of other streams.
    Patient,
    /// Their own stream too, as they do when stuck or giving way.
    Insistent,
    /// They give way for somebody of another stream, who needs more room than one of the same queue.
    MakesWayForStranger,
};

/// What others can see or feel of a person. A step reads the bodies of the last step, and writes the next.
/// Each paragraph of fields goes into lanes at once.
struct alignas(16) Body {
    Vec2 position;

    Float2 velocity;
    float radius_m = 0;
    /// The rest of their route. Of two people in one stream, the one with less of it goes first.
    float remaining_m = kInfinity;

    /// The way that they face.
    Float2 heading{1, 0};
    /// The way that their route leads.
    Float2 way;

    /// Whoever is in the way of a lower rank gives way.
    float rank = kInfinity;
    /// Equal for people who follow the same routes. kNoGroup for those who are not on the way.
    std::uint32_t stream = kNoGroup;
    std::uint32_t cohort = kNoGroup;
    Manner manner = Manner::Patient;

    /// The way that they are pressing, or zero while they are not.
    Float2 pressing;
    float height_m = 0;
};

/// Like && and ||, but with no branch. Among people, the processor seldom foresees one.
constexpr bool allOf(std::same_as<bool> auto... truths) {
    return (static_cast<unsigned>(truths) & ...) != 0;
}

constexpr bool anyOf(std::same_as<bool> auto... truths) {
    return (static_cast<unsigned>(truths) | ...) != 0;
}

/// Whether two people are in one queue: they follow the same routes, or for now go the same way.
inline bool goTogether(const Body& one, const Body& other) {
    return allOf(one.stream != kNoGroup, other.stream != kNoGroup,
                 anyOf(one.stream == other.stream, dot(one.way, other.way) > kSameQueueCosine));
}

/// The order of two people who go together. The lengths of different routes say nothing of who is in front.
inline bool goesBefore(const Body& one, const Body& other) {
    const bool isOneStream = one.stream == other.stream;
    return anyOf(allOf(isOneStream, one.remaining_m <= other.remaining_m),
                 allOf(!isOneStream, dot(one.position - other.position, one.way + other.way) > 0));
}

using Bodies = IdSpan<Slot, const Body>;

} // namespace clearway
