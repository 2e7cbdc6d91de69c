#include "core/crowd/recorder.h"

#include <numbers>

namespace clearway {
namespace {

/// Two instants nearer than this are one.
constexpr double kInstant_s = 1e-4;

TrackPoint trackPoint(Vec2 position, double speed_ms) {
    return {static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(speed_ms)};
}

double nextTickTime(const Track& track) {
    return static_cast<double>(track.firstTick + std::ssize(track.points) - 1) * track.interval_s;
}

} // namespace

Recorder::Recorder(std::size_t people, const CrowdSettings& settings, std::iostream* spill)
    : settings_(settings), leastFacing_(std::cos(settings.clear.facing_deg * std::numbers::pi / 180)),
      record_{.journeys = std::vector<Journey>(people), .samples = SampleStore(spill)},
      stories_(settings.explain ? people : 0) {}

void Recorder::setOut(Walker& walker, Vec2 position, double time_s) {
    Journey& journey = record_.journeys[walker.person];
    journey.start_s = time_s;
    journey.track = {.points = {trackPoint(position, 0)},
                     .start_s = time_s,
                     .interval_s = settings_.recordInterval_s,
                     .firstTick = static_cast<std::int64_t>((time_s + kInstant_s) / settings_.recordInterval_s) + 1};
    walker.odometer = {.nextTick_s = nextTickTime(journey.track)};
}

void Recorder::move(Walker& walker, const Body& before, const Body& after, double time_s) {
    Odometer& odometer = walker.odometer;
    const double speed = length(after.velocity);
    odometer.path_m += speed * settings_.step_s;
    if (speed > settings_.clear.movingSpeed_ms && speed > 0 && walker.traits.mobility != Mobility::Wheelchair) {
        odometer.strides += speed * settings_.step_s / strideLength(walker.traits, speed);
    }
    // A tick at the very end of the step is left to the next, or to the track's last point.
    while (odometer.nextTick_s < time_s + settings_.step_s - kInstant_s) {
        Track& track = record_.journeys[walker.person].track;
        const double fraction = std::max(0.0, odometer.nextTick_s - time_s) / settings_.step_s;
        track.points.push_back(trackPoint(Segment{before.position, after.position}.at(fraction), speed));
        odometer.nextTick_s = nextTickTime(track);
    }
}

void Recorder::look(const Walker& walker, std::span<const Walker> walkers, const Body& body, double time_s) {
    if (!settings_.explain) {
        return;
    }
    const std::uint32_t person = walker.person;
    Story& story = stories_[person];
    const auto time = static_cast<float>(time_s);
    if (walker.guidance.goalIsNew || story.waypoints.empty()) {
        story.waypoints.push_back(
            {person, time, walker.guidance.goal, walker.guidance.goalIsSite ? GoalTier::Site : GoalTier::Corner});
    }
    const std::optional<Vec2>& sidestep = walker.percept.sidestep;
    if (sidestep && !story.wasSidestepping) {
        story.waypoints.push_back({person, time, *sidestep, GoalTier::Sidestep});
    }
    story.wasSidestepping = sidestep.has_value();

    Threat threat = walker.percept.threat;
    threat.other = threat.other == kNobody ? kNobody : walkers[threat.other].person;
    if (threat.with != Hazard::None &&
        (threat.with != story.lastThreat.with || threat.other != story.lastThreat.other)) {
        story.encounters.push_back({person, time, body.position, threat.with,
                                    threat.other == kNobody ? std::nullopt : std::optional(threat.other),
                                    threat.angle_deg, threat.closingSpeed_ms, threat.time_s});
    }
    story.lastThreat = threat;
}

void Recorder::sample(const Walker& walker, const Body& body, double time_s) {
    const ClearThresholds& clear = settings_.clear;
    const Threat& threat = walker.percept.threat;
    const double speed = length(body.velocity);
    const double share = speed / walker.traits.speed_ms;
    record_.samples.add({.person = walker.person,
                         .x = static_cast<float>(body.position.x),
                         .y = static_cast<float>(body.position.y),
                         .time_s = static_cast<float>(time_s),
                         .speed_ms = static_cast<float>(speed),
                         .closingSpeed_ms = threat.closingSpeed_ms,
                         .threatAngle_deg = static_cast<std::int16_t>(std::lround(threat.angle_deg)),
                         .threat = threat.with,
                         .moving = speed > clear.movingSpeed_ms,
                         .atEase = share >= clear.slowestShare && share <= clear.fastestShare,
                         .facingTravel = dot(body.heading, body.velocity) >= leastFacing_ * speed});
}

void Recorder::stop(const Walker& walker, const Body& body, double time_s, Outcome outcome) {
    Journey& journey = record_.journeys[walker.person];
    journey.path_m = walker.odometer.path_m;
    journey.strides = walker.odometer.strides;
    journey.outcome = outcome;
    if (outcome == Outcome::Arrived) {
        journey.end_s = time_s;
    }
    Track& track = journey.track;
    track.end_s = time_s;
    track.points.push_back(trackPoint(body.position, length(body.velocity)));
    const Vec2 start = track.points.front().position();
    if (std::ranges::all_of(track.points,
                            [&](const TrackPoint& point) { return distance(point.position(), start) < 1e-3; })) {
        track.points.clear();
        journey.path_m = 0;
    }
    track.points.shrink_to_fit();
}

CrowdRecord Recorder::finish() && {
    for (const Story& story : stories_) {
        record_.waypoints.insert(record_.waypoints.end(), story.waypoints.begin(), story.waypoints.end());
        record_.encounters.insert(record_.encounters.end(), story.encounters.begin(), story.encounters.end());
    }
    return std::move(record_);
}

} // namespace clearway
