#if defined(CLEARWAY_LEGS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_LEGS_INL_H
#undef CLEARWAY_LEGS_INL_H
#else
#define CLEARWAY_LEGS_INL_H
#endif

#include "core/crowd/lanes/group-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// What touch tells of the walls, as `WallFeel`.
struct WallFeels {
    Vec2Lanes push;
    Mask areHemmedIn;
};

/// What steering asks of the legs.
struct Intents {
    Vec2Lanes heading;
    Lanes speed;
    /// They are all but standing, for those who are further on in their queue.
    Mask waitTheirTurn;
};

/// What the legs make of it.
struct Strides {
    Vec2Lanes heading;
    Vec2Lanes velocity;
    Lanes pace;
    Mask waitTheirTurn;
};

/// As `Legs`.
class LegLanes {
public:
    HWY_INLINE explicit LegLanes(const Group& group) {
        static_assert(sizeof(Legs) == 32 && offsetof(Legs, sharpestTurn) == 16);
        const Four shares = loadFour(group.walkers, &Walker::legs);
        const Four limits =
            loadFour(group.walkers, [](const Walker& walker) -> const auto& { return walker.legs.sharpestTurn; });
        turning_ = shares[0];
        hastening_ = shares[1];
        braking_ = shares[2];
        mostGain_ = shares[3];
        sharpestTurn_ = {limits[0], limits[1]};
        topSpeed_ = limits[2];
        longestMove_ = limits[3];
    }

    /// People turn towards their intent, and walk the way that they face.
    [[nodiscard]] HWY_INLINE Strides follow(const Intents& intents, const Vec2Lanes& heading, Lanes pace,
                                            Mask isStuck) const {
        const Vec2Lanes next = turned(heading, intents.heading);
        const Lanes speed = max(intents.speed, onlyWhere(isStuck, kEdgingSpeed_ms));
        const Lanes lack = speed * positivePart(dot(next, intents.heading)) - pace;
        pace += min(min(lack * hastening_, mostGain_), lack * braking_);
        pace = onlyWhere(pace > kLeastPace_ms, pace);
        return {next, next * pace, pace, intents.waitTheirTurn};
    }

    /// Forces have their own lag. Somebody whom they push back still faces their way.
    [[nodiscard]] HWY_INLINE Strides yieldTo(Vec2Lanes velocity, const Vec2Lanes& heading, const Wishes& wishes,
                                             Mask isStuck) const {
        velocity =
            velocity + wishes.way * onlyWhere(isStuck, positivePart(kEdgingSpeed_ms - dot(velocity, wishes.way)));
        velocity = velocity * min(topSpeed_ / length(velocity), 1.0);
        const Vec2Lanes facing = velocity + wishes.way * wishes.speed;
        return {turned(heading, choose(length(facing) > kLeastPace_ms, unit(facing), heading)), velocity,
                length(velocity), noLanes()};
    }

    [[nodiscard]] Lanes topSpeed() const { return topSpeed_; }
    /// How far from a body's centre a wall can stop or push it in one step.
    [[nodiscard]] Lanes reachOfTouch(Lanes radius, const WalkingConstants& constants) const {
        return radius + max(longestMove_, constants.wallRange_m);
    }

private:
    /// A pace that fades for ever would come to numbers that processors are slow with.
    static constexpr double kLeastPace_ms = 1e-9;

    [[nodiscard]] HWY_INLINE Vec2Lanes turned(const Vec2Lanes& heading, const Vec2Lanes& wish) const {
        const Vec2Lanes eased = choose(dot(heading, wish) > 0.0, unit(heading + (wish - heading) * turning_), wish);
        const Vec2Lanes sharpest =
            heading * sharpestTurn_.x + leftOf(heading) * withSignOf(cross(heading, wish), sharpestTurn_.y);
        return choose(dot(heading, eased) >= sharpestTurn_.x, eased, unit(sharpest));
    }

    Lanes turning_;
    Lanes hastening_;
    Lanes braking_;
    Lanes mostGain_;
    Vec2Lanes sharpestTurn_;
    Lanes topSpeed_;
    Lanes longestMove_;
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
