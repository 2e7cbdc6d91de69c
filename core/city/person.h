#pragma once

#include "core/base/id.h"
#include "core/geometry/vec2.h"

#include <optional>

namespace clearway {

/// The widest and the fastest person that the corridor map and the sense of touch are built for.
inline constexpr double kLargestRadius_m = 1;
inline constexpr double kSmallestRadius_m = 0.1;
inline constexpr double kWheelchairRadius_m = 0.4;
inline constexpr double kFastestSpeed_ms = 5;
inline constexpr double kSlowestSpeed_ms = 0.1;

enum class Mobility : std::uint8_t { Walker, Slow, Wheelchair };

enum class Outcome : std::uint8_t { Arrived, CutOff, Trapped, EnRoute };

/// What makes one person differ from the next.
struct Traits {
    Mobility mobility = Mobility::Walker;
    double height_m = 1.72;
    double radius_m = 0.17;
    double speed_ms = 1.34;
    double sightRange_m = 8;
    /// The whole angle of the sector.
    double sightAngle_deg = 180;
    /// The length of a step at 1.34 m/s, as a share of height.
    double strideRatio = 0.41;
    double reaction_s = 0.3;
    /// A collision that is further off than this is not actionable.
    double tolerance_s = 3;
    double turnRate_degs = 270;
    /// The most that behaviours may multiply their speed by. Their senses reach far enough for that.
    double hurry = 1;
};

/// Whom a person needs or heeds, for the behaviours. The two levels are from 0 to 1.
struct Ties {
    std::optional<int> family;
    /// The share of their speed that they lack without help.
    double dependence = 0;
    double altruism = 0;
    /// They have no goal of their own.
    bool isAimless = false;
};

struct Person {
    Traits traits;
    Vec2 start;
    double delay_s = 0;
    std::optional<int> cohort;
    /// Empty until one is assigned, and for those who have none.
    std::optional<SiteId> site;
    /// The building that they are in, or empty for somebody outdoors.
    std::optional<BuildingId> building;
    Ties ties;
    /// The person whom they go back for.
    std::optional<PersonId> helps;
    /// Keys their draws, for somebody who is one of the head count of a building.
    std::optional<std::uint64_t> key;
    /// They were told their site, so no jam sends them to another.
    bool keepsSite = false;
};

using People = IdSpan<PersonId, const Person>;

} // namespace clearway
