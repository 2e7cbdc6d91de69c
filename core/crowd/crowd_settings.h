#pragma once

#include <cstdint>

namespace clearway {

enum class OnArrival : std::uint8_t { Gather, Leave };

/// The first of each is the validated model. docs/method/other-models.md has the others.
enum class RoutingModel : std::uint8_t { Corridor, Grid, Field };
enum class SteeringModel : std::uint8_t { Anticipation, Reynolds, SocialForce, Predictive };

/// The thresholds of a clear sample.
struct ClearThresholds {
    double movingSpeed_ms = 0.1;
    /// As shares of the preferred speed.
    double slowestShare = 0.7;
    double fastestShare = 1.2;
    double facing_deg = 30;
};

struct CrowdSettings {
    double duration_s = 900;
    double recordInterval_s = 0.5;
    OnArrival onArrival = OnArrival::Gather;
    ClearThresholds clear;
    /// As in the paper. Otherwise a car hides only what is lower than it.
    bool carsHideEverything = false;
    /// A metre of carriageway counts as 1 + this many metres when a route is chosen.
    double roadDislike = 0;
    /// Keep each person's waypoints and encounters.
    bool explain = false;
    /// The validated values. They are changed only to show that results do not depend on them.
    double step_s = 0.1;
    double lookInterval_s = 0.3;
    RoutingModel routing = RoutingModel::Corridor;
    SteeringModel steering = SteeringModel::Anticipation;
    /// The side of a cell, for routing by a grid or a field.
    double cell_m = 0.5;
};

} // namespace clearway
