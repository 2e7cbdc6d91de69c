// How people foresee one another. A look chooses whom to heed by it, and a step steers by it.
#if defined(CLEARWAY_FORESIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_FORESIGHT_INL_H
#undef CLEARWAY_FORESIGHT_INL_H
#else
#define CLEARWAY_FORESIGHT_INL_H
#endif

#include "core/crowd/lanes/group-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// Added to the time before a collision, so that the response stays finite.
inline constexpr double kLeastWarning_s = 0.5;

/// When and where others will pass closest, if all go on as they do.
struct Passing {
    Lanes time;
    Vec2Lanes miss;

    HWY_INLINE Passing(const Others& others, const Vec2Lanes& ownVelocity) {
        const Vec2Lanes relative = others.velocity - ownVelocity;
        time = -dot(others.offset, relative) / (squaredLength(relative) + 1e-9);
        miss = others.offset + relative * time;
    }
};

/// Somebody who is held up still expects to walk on.
inline Vec2Lanes expectedVelocity(const Group& group, const Wishes& wishes) {
    return group.heading * max(group.speed, wishes.speed * 0.5);
}

/// As `Heeded`.
struct Heeds {
    Lanes closeness;
    Lanes filing;
    Words kinds;

    static HWY_INLINE Heeds of(const Group& group) {
        static_assert(offsetof(Heeded, kinds) == 8);
        const Four four = loadFour(group.walkers, &Walker::heeded);
        return {four[0], four[1], Words::bitsOf(four[2])};
    }
};

/// The constants that differ for people who keep a share of the usual distance, or close up at a squeeze.
struct Spacing {
    Lanes timeGap;
    Lanes standingGap;
    Lanes crowdingGain;
    Lanes crowdingRange;
    Lanes closeRange;

    HWY_INLINE Spacing(const WalkingConstants& constants, Lanes share, Lanes closeness)
        : timeGap(share * constants.timeGap_s * (1.0 - closeness * (1 - constants.squeezedTimeGap))),
          standingGap(share * constants.standingGap_m * (1.0 - closeness * (1 - constants.squeezedStandingGap))),
          crowdingGain((1.0 - closeness * (1 - constants.squeezedCrowding)) * constants.crowdingGain),
          crowdingRange(share * constants.crowdingRange_m), closeRange(share * constants.closeRange_m) {}
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
