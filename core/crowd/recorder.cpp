#include "core/crowd/recorder.h"

#include <numbers>

namespace clearway {
namespace {

/// Two instants nearer than this are one.
constexpr double kInstant_s = 1e-4;
/// A track is given room for a walk this many times as long as an unhindered one.
constexpr double kUsualDelay = 1.2;

TrackPoint trackPoint(Vec2 position, double speed_ms) {
    return {static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(speed_ms)};
}

} // namespace

Recorder::Recorder(std::size_t people, const CrowdSettings& settings, std::iostream* spill)
    : settings_(settings), leastFacing_(std::cos(settings.clear.facing_deg * std::numbers::pi / 180)),
      record_{.journeys = std::vector<Journey>(people), .samples = SampleStore(spill)},
      explanations_(settings.explain ? people : 0) {}

void Recorder::setOut(Walker& walker, const Body& body, double time_s) {
    Journey& journey = record_.journeys[walker.person.index()];
    journey.start_s = time_s;
    journey.track = {.start_s = time_s,
                     .interval_s = settings_.recordInterval_s,
                     .firstTick = static_cast<std::int64_t>((time_s + kInstant_s) / settings_.recordInterval_s) + 1};
    walker.odometer = {.nextTick = journey.track.firstTick};
    const double expected_s =
        std::min(kUsualDelay * body.remaining_m / walker.traits.speed_ms, settings_.duration_s - time_s);
    std::vector<TrackPoint>& points = walker.odometer.points;
    points.reserve(static_cast<std::size_t>(std::max(0.0, expected_s) / settings_.recordInterval_s) + 2);
    points.push_back(trackPoint(body.position, 0));
}

bool Recorder::hasTickIn(double time_s) const {
    const double tick = std::ceil((time_s - 2 * kInstant_s) / settings_.recordInterval_s);
    return tick * settings_.recordInterval_s - time_s < settings_.step_s - kInstant_s / 2;
}

void Recorder::move(Walker& walker, const Body& before, const Body& after, double time_s) const {
    Odometer& odometer = walker.odometer;
    // A tick at the very end of the step is left to the next, or to the track's last point.
    const auto untilTick_s = [&] {
        return static_cast<double>(odometer.nextTick) * settings_.recordInterval_s - time_s;
    };
    for (; untilTick_s() < settings_.step_s - kInstant_s; ++odometer.nextTick) {
        const double fraction = std::max(0.0, untilTick_s()) / settings_.step_s;
        odometer.points.push_back(
            trackPoint(Segment{before.position, after.position}.at(fraction), walker.lap.speed_ms));
    }
}

void Recorder::explain(const Walker& walker, IdSpan<Slot, const Walker> walkers, const Body& body, double time_s) {
    const PersonId person = walker.person;
    Explanation& explanation = explanations_[person];
    const auto time = static_cast<float>(time_s);
    if (walker.guidance.goalIsNew || explanation.waypoints.empty()) {
        explanation.waypoints.push_back(
            {person, time, walker.guidance.goal, walker.guidance.goalIsSite ? GoalTier::Site : GoalTier::Corner});
    }
    const std::optional<Vec2>& sidestep = walker.percept.sidestep;
    if (sidestep && !explanation.wasSidestepping) {
        explanation.waypoints.push_back({person, time, *sidestep, GoalTier::Sidestep});
    }
    explanation.wasSidestepping = sidestep.has_value();

    const Threat& threat = walker.percept.threat;
    const auto other = threat.with == Hazard::Person ? std::optional(walkers[threat.other].person) : std::nullopt;
    if (threat.with != Hazard::None && (threat.with != explanation.lastHazard || other != explanation.lastOther)) {
        explanation.encounters.push_back(
            {person, time, body.position, threat.with, other, threat.angle_deg, threat.closingSpeed_ms, threat.time_s});
    }
    explanation.lastHazard = threat.with;
    explanation.lastOther = other;
}

void Recorder::sample(const Walker& walker, const Body& body, double time_s, Sample& sample) const {
    const ClearThresholds& clear = settings_.clear;
    const Threat& threat = walker.percept.threat;
    const double speed = length(body.velocity);
    const double share = speed / walker.traits.speed_ms;
    sample = {.person = walker.person,
              .x = static_cast<float>(body.position.x),
              .y = static_cast<float>(body.position.y),
              .time_s = static_cast<float>(time_s),
              .speed_ms = static_cast<float>(speed),
              .closingSpeed_ms = threat.closingSpeed_ms,
              .threatAngle_deg = static_cast<std::int16_t>(threat.angle_deg + std::copysign(0.5F, threat.angle_deg)),
              .threat = threat.with,
              .moving = speed > clear.movingSpeed_ms,
              .atEase = allOf(share >= clear.slowestShare, share <= clear.fastestShare),
              .facingTravel = dot(body.heading, body.velocity) >= leastFacing_ * speed};
}

void Recorder::stop(Walker& walker, const Body& body, double time_s, Outcome outcome) {
    Journey& journey = record_.journeys[walker.person.index()];
    journey.path_m = walker.odometer.path_m + walker.lap.path_m;
    journey.strides = walker.traits.mobility == Mobility::Wheelchair
                          ? 0
                          : (walker.odometer.rootSpeed + walker.lap.rootSpeed) / strideLength(walker.traits, 1);
    journey.outcome = outcome;
    journey.siteAfterDetour = walker.takesAnySite ? std::optional(walker.site) : std::nullopt;
    if (outcome == Outcome::Arrived) {
        journey.end_s = time_s;
    }
    Track& track = journey.track;
    track.end_s = time_s;
    track.points = std::move(walker.odometer.points);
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
    for (const Explanation& explanation : explanations_) {
        record_.waypoints.insert(record_.waypoints.end(), explanation.waypoints.begin(), explanation.waypoints.end());
        record_.encounters.insert(record_.encounters.end(), explanation.encounters.begin(),
                                  explanation.encounters.end());
    }
    return std::move(record_);
}

} // namespace clearway
