#pragma once

#include "core/city/person.h"
#include "core/crowd/samples.h"

namespace clearway {

struct TrackPoint {
    float x = 0;
    float y = 0;
    float speed_ms = 0;

    [[nodiscard]] Vec2 position() const { return {x, y}; }
};

/// A point at each end of a walk, and one at each multiple of the interval between them.
struct Track {
    std::vector<TrackPoint> points;
    double start_s = 0;
    double end_s = 0;
    double interval_s = 0;
    /// The multiple of the interval at which the second point lies.
    std::int64_t firstTick = 0;

    [[nodiscard]] double timeOf(std::size_t point) const {
        if (point == 0 || point + 1 == points.size()) {
            return point == 0 ? start_s : end_s;
        }
        return static_cast<double>(firstTick + static_cast<std::int64_t>(point) - 1) * interval_s;
    }
};

/// What became of one person.
struct Journey {
    Outcome outcome = Outcome::EnRoute;
    /// When they set out, after any queue at the door. Empty if they never did.
    std::optional<double> start_s;
    /// When they arrived.
    std::optional<double> end_s;
    double path_m = 0;
    double strides = 0;
    /// How often they gave up on a jam and took another way.
    int detours = 0;
    /// The site that they were last bound for, if a jam made them free to change it.
    std::optional<SiteId> siteAfterDetour;
    /// Empty for somebody who did not move.
    Track track;
};

/// The paper's three tiers of goal: the site; a corner on the route; a way round what was seen.
enum class GoalTier : std::uint8_t { Site, Corner, Sidestep };

/// A goal, at the time that a person took it up.
struct Waypoint {
    PersonId person;
    float time_s = 0;
    Vec2 position;
    GoalTier tier = GoalTier::Corner;
};

/// A perceived collision, at the time and place that a person first saw it coming.
struct Encounter {
    PersonId person;
    float time_s = 0;
    Vec2 position;
    Hazard with = Hazard::None;
    /// Empty unless it is with a person.
    std::optional<PersonId> other;
    float angle_deg = 0;
    float closingSpeed_ms = 0;
    float timeToCollision_s = 0;
};

/// What the behaviours and the other routing models did with one person.
struct Experience {
    /// The site that they were last bound for.
    std::optional<SiteId> site;
    double peakStress = 0;
    /// The time for which a situation's rule bound them.
    double situation_s = 0;
    /// When a helper and a dependant met, for both.
    std::optional<double> met_s;
    /// The time that somebody aimless followed others.
    double followed_s = 0;
    /// How often they saw rubble across their route.
    int surprises = 0;
    /// The time for which the grid or the field had no route, and the corridor map stood in.
    double offGrid_s = 0;
};

struct CrowdRecord {
    /// In the order of the people.
    std::vector<Journey> journeys;
    /// In the order of the people. Empty where no behaviour or other routing model was on.
    std::vector<Experience> experiences;
    SampleStore samples;
    /// Waypoints and encounters are kept only where CrowdSettings::explain is set.
    std::vector<Waypoint> waypoints;
    std::vector<Encounter> encounters;
};

} // namespace clearway
