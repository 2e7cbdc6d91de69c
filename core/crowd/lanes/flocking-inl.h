#if defined(CLEARWAY_FLOCKING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_FLOCKING_INL_H
#undef CLEARWAY_FLOCKING_INL_H
#else
#define CLEARWAY_FLOCKING_INL_H
#endif

#include "core/crowd/lanes/seen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

// Reynolds' three rules, weak enough that the route always wins.
inline constexpr double kFlockSpacing_m = 1.5;
inline constexpr double kCatchingUpPerMetre = 0.04;
inline constexpr double kCohesionPerMetre = 0.02;
inline constexpr double kPaceAlignment = 0.5;
inline constexpr double kHeadingAlignment = 0.1;
inline constexpr double kSeparationRange_m = 0.8;
inline constexpr double kSeparation = 0.1;
inline constexpr double kLargestFlockTurn = 0.1;
inline constexpr double kSlowestShare = 0.85;
inline constexpr double kFastestShare = 1.1;

/// Eases each wish towards those of one's cohort who are seen going the same way.
inline void flock(const Group& group, const Seen& seen, const Wishes& wishes) {
    const Mask flocks = (wishes.speed > 0.0) & ~areEqual(group.cohort, kNoGroup);
    if (!flocks.any()) {
        return;
    }
    const Vec2Lanes& way = wishes.way;
    const Lanes perSpeed = 1.0 / wishes.speed;
    Lanes turns = 0.0;
    Lanes paces = 0.0;
    Lanes separation = 0.0;
    Lanes mates = 0.0;
    for (const Sighted& others : seen) {
        const Mask isMate = flocks & others.areThere & areEqual(others.cohort, group.cohort) &
                            areEqual(others.stream, group.stream) & (dot(others.heading, way) > 0.5);
        const Vec2Lanes velocity = others.velocity * perSpeed;
        const Lanes aside = cross(way, others.offset);
        turns += onlyWhere(isMate, aside * kCohesionPerMetre + cross(way, velocity) * kHeadingAlignment);
        paces += onlyWhere(isMate, (dot(velocity, way) - 1.0) * kPaceAlignment +
                                       (dot(others.offset, way) - kFlockSpacing_m) * kCatchingUpPerMetre);
        separation += onlyWhere(isMate, positivePart(1.0 / others.range - 1 / kSeparationRange_m) * aside);
        mates += onlyWhere(isMate, 1.0);
    }
    const Lanes turn = clamped(turns / mates - separation * kSeparation, -kLargestFlockTurn, kLargestFlockTurn);
    const Vec2Lanes eased = choose(mates > 0.0, unit(way + leftOf(way) * turn), way);
    const Lanes share = choose(mates > 0.0, clamped(1.0 + paces / mates, kSlowestShare, kFastestShare), 1.0);
    storeFour(group.walkers, &Walker::wish, {eased.x, eased.y, wishes.speed * share, wishes.spacingShare});
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
