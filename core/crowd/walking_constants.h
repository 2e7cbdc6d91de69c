#pragma once

#include "core/city/population_settings.h"

namespace clearway {

/// The constants of steering, fitted together to the laboratory crowds of docs/evidence/validation.md.
/// docs/method/walking.md has the equations. Below, a width is the sum of two people's radii, and a gap is the space
/// between their bodies.
struct WalkingConstants {
    /// Speed is (gap - standing gap) / time gap, as in the collision-free speed model (Tordeux et al. 2016).
    double timeGap_s = 1.25;
    double standingGap_m = 0.2;
    /// People move off with whoever is ahead, and do not wait for the gap to open: this share of that speed is added.
    double leaderShare = 0.38;
    /// Somebody ahead counts not at all from this many widths beside one's line, and fully a fade nearer to it.
    double laneEdge = 0.77;
    double laneFade = 0.7;
    /// In a queue people hang back from all who are in front: speed is at most the free speed x exp(-gain x c^2),
    /// where c sums the nearness of all within this gap.
    double crowdingRange_m = 1.48;
    double crowdingGain = 0.335;
    /// Gaps are judged as they will be after this time, so people move up briskly where the crowd opens out.
    double foresight_s = 4;
    /// Somebody who is walking on at full speed crowds one this much less.
    double crowdingRelief = 0.31;

    /// Anticipation (Karamouzas et al. 2009; Xu et al. 2021): how many widths apart to pass, and how far to look.
    double passingRoom = 1.45;
    double horizon_s = 4;
    double anticipationGain = 2.5;
    double overtakingGain = 0.18;
    double overtakingLane = 1.3;
    double overtakingHorizon_s = 1.25;
    /// Those who are slowed keep right of oncoming people.
    double keepRightGain = 1.6;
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
    } else if (profile == Profile::Urgent) {
        constants.timeGap_s = 0.7;
    }
    return constants;
}

/// For somebody who keeps this share of the usual distance from others.
constexpr WalkingConstants withSpacing(WalkingConstants constants, double share) {
    constants.timeGap_s *= share;
    constants.standingGap_m *= share;
    constants.crowdingRange_m *= share;
    constants.closeRange_m *= share;
    return constants;
}

} // namespace clearway
