#pragma once

#include "core/city/population_settings.h"

#include <algorithm>

namespace clearway {

/// Where a rule holds: near the middle of a narrow gap. It starts at each limit, and holds fully a fade within it.
struct SqueezeZone {
    double width_m = 0;
    double widthFade_m = 1;
    double range_m = 0;
    double rangeFade_m = 1;

    /// From 0 to 1.
    [[nodiscard]] constexpr double strength(double gap_m, double distance_m) const {
        return std::clamp((width_m - gap_m) / widthFade_m, 0.0, 1.0) *
               std::clamp((range_m - distance_m) / rangeFade_m, 0.0, 1.0);
    }
};

/// The constants of steering, fitted together to the laboratory crowds of docs/evidence/validation.md.
/// docs/method/walking.md has the equations. Below, a width is the sum of two people's radii, and a gap is the space
/// between their bodies.
struct WalkingConstants {
    /// Speed is (gap - standing gap) / time gap, as in the collision-free speed model (Tordeux et al. 2016).
    double timeGap_s = 1.25;
    double standingGap_m = 0.2;
    /// Closer than that, they still creep on by the gap in this time.
    double creepingTime_s = 2;
    /// People move off with whoever is ahead, and do not wait for the gap to open: this share of that speed is added.
    double leaderShare = 0.38;
    /// Somebody ahead counts not at all from this many widths beside one's line, and fully a fade nearer to it.
    double laneEdge = 0.77;
    double laneFade = 0.7;
    /// In a queue people hang back from all who are in front: speed is at most the free speed x exp(-gain x c^2),
    /// where c sums the nearness of all within this gap.
    double crowdingRange_m = 1.48;
    double crowdingGain = 0.35;
    /// Gaps are judged as they will be after this time, so people move up briskly where the crowd opens out.
    double foresight_s = 4;
    /// Somebody who is walking on at full speed crowds one this much less.
    double crowdingRelief = 0.31;

    /// People close up at a squeeze. They keep these shares of their time gap and their standing gap, and hang back
    /// from a throng this many times as much, which keeps its mouth clear.
    SqueezeZone closingUp{.width_m = 1, .widthFade_m = 0.15, .range_m = 2.8, .rangeFade_m = 1};
    double squeezedTimeGap = 0.25;
    double squeezedStandingGap = 0.25;
    double squeezedCrowding = 2.1;
    /// At a gap that two cannot pass abreast, people fall into file by their order, wherever they stand. Speed is then
    /// (their lag along the route - so many widths) / a time, plus a share of the speed of whoever goes first.
    SqueezeZone filing{.width_m = 0.8, .widthFade_m = 0.23, .range_m = 1.4, .rangeFade_m = 0.15};
    double filingLag = 0.8;
    double filingTime_s = 0.27;
    double filingShare = 0.3;

    /// Anticipation (Karamouzas et al. 2009; Xu et al. 2021): how many widths apart to pass, and how far to look.
    double passingRoom = 1.45;
    double horizon_s = 4;
    double anticipationGain = 2.5;
    double overtakingGain = 0.18;
    double overtakingLane = 1.3;
    double overtakingHorizon_s = 1.25;
    /// Those who are slowed keep right of oncoming people.
    double keepRightGain = 2.4;
    double keepRightRange_m = 3;
    /// Nobody keeps right for oncoming people who are already this many widths to the left.
    double keepRightLane = 2.5;
    /// People in front turn the heading by gain x exp(-gap / range).
    double closeGain = 1;
    double closeRange_m = 0.28;
    /// Somebody abreast counts half, and fully from where the cosine of their bearing is this much.
    double closeCosine = 0.8;
    /// The boundary force of the indicative route method.
    double wallGain = 0.06;
    double wallRange_m = 0.1;

    /// Nobody turns further from their way than this tangent.
    double sharpestSwerve = 1.17;

    /// Somebody whom their own queue slows to this share of their speed is waiting their turn.
    double waitingShare = 0.15;
    /// Somebody who is slowed to this share of their speed presses those of other streams, within this gap, to give
    /// way.
    double pressingShare = 0.3;
    double pressingGap_m = 0.25;
    double retreatSpeed_ms = 0.35;
    /// A body closes on another no faster than the gap over this time.
    double touchdown_s = 0.35;

    /// Somebody whom a crowd slows below this share of their speed gives the next corner a wider berth, at this rate
    /// times the share that is lacking.
    double swingingShare = 0.8;
    double swinging_ms = 1;

    /// As shares of a person's reaction time. Braking is no slower than speeding up, which takes all of it.
    double turningLag = 0.62;
    double brakingLag = 0.94;
};

constexpr WalkingConstants walkingConstants(Profile profile) {
    WalkingConstants constants;
    if (profile == Profile::Design) {
        constants.timeGap_s = 1.6;
        constants.crowdingGain = 1.9;
        constants.foresight_s = 1;
        constants.closingUp = {};
    } else if (profile == Profile::Urgent) {
        constants.timeGap_s = 0.7;
    }
    return constants;
}

} // namespace clearway
