#if defined(CLEARWAY_HEEDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_HEEDING_INL_H
#undef CLEARWAY_HEEDING_INL_H
#else
#define CLEARWAY_HEEDING_INL_H
#endif

#include "core/crowd/lanes/foresight-inl.h"
#include "core/crowd/lanes/seen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// How much a gap or a predicted miss may shrink between two looks.
inline constexpr double kHeedingMargin_m = 0.3;

/// As `goesBefore`, of the others.
inline Mask goBefore(const Sighted& others, const Group& group) {
    const Mask isOneStream = areEqual(others.stream, group.stream);
    return (isOneStream & (others.remaining <= group.remaining)) |
           (~isOneStream & (dot(others.offset, others.way + group.way) > 0.0));
}

inline void heedSqueezes(Vec2 position, Walker& walker, const WalkingConstants& constants) {
    Heeded& heeded = walker.heeded;
    walker.follower.field().passages().squeezes().forEachNear(position, [&](const Segment& gap) {
        const double width_m = distance(gap.from, gap.to);
        const double range_m = distance(position, gap.at(0.5));
        heeded.closeness = std::max<float>(heeded.closeness, constants.closingUp.strength(width_m, range_m));
        heeded.filing = std::max<float>(heeded.filing, constants.filing.strength(width_m, range_m));
    });
}

/// Chooses those of the people seen who may matter to steering before the next look.
inline void heed(const Group& group, const Seen& seen, const Wishes& wishes, const WalkingConstants& constants) {
    const Spacing spacing(constants, wishes.spacingShare, Heeds::of(group).closeness);
    const Lanes nearGap = kHeedingMargin_m +
                          max(spacing.crowdingRange,
                              spacing.standingGap + wishes.speed * max(spacing.timeGap, constants.overtakingHorizon_s));
    const Vec2Lanes velocity = expectedVelocity(group, wishes);
    // By place among those seen, and by place among those heeded.
    Words chosen = 0U;
    Words kinds = 0U;
    Words next = 1U;
    std::uint32_t place = 1;
    for (const Sighted& others : seen) {
        const Passing passing(others, velocity);
        const Lanes room = others.width * constants.passingRoom + 2 * kHeedingMargin_m;
        const Mask mayMeet = (passing.time > 0.0) & (passing.time < constants.horizon_s + kLeastWarning_s) &
                             (squaredLength(passing.miss) < room * room);
        const Mask isInRange = mayMeet | (others.range < constants.keepRightRange_m + kHeedingMargin_m);
        const Mask isStranger = ~goTogether(group, others, others);
        const Mask isHeeded =
            others.areThere & (wishes.speed > 0.0) & ((others.gap() < nearGap) | (isStranger & isInRange));
        const Words bit = bitsWhere(isHeeded, next);
        chosen = chosen | bitsWhere(isHeeded, place);
        kinds = kinds | bitsWhere(isStranger, bit) |
                bitsWhere(isStranger | goBefore(others, group), hn::ShiftLeft<kMostSeen>(bit.value));
        next = next + bit;
        place <<= 1U;
    }
    const auto allChosen = chosen.each();
    const auto allKinds = kinds.each();
    group.forEach([&](std::size_t lane, Walker& walker, const Body& self) {
        Heeded& heeded = walker.heeded;
        heeded.closeness = heeded.filing = 0;
        heeded.kinds = allKinds[lane];
        heeded.people.count = static_cast<std::uint32_t>(std::popcount(allChosen[lane]));
        heeded.people.people = walker.percept.seen.people;
        std::size_t count = 0;
        for (std::size_t at = 0; at < seen.longest(); ++at) {
            heeded.people.people[count] = walker.percept.seen.people[at];
            count += allChosen[lane] >> at & 1U;
        }
        if (allOf(count > 0, walker.percept.wallFree_m < Squeezes::kReach_m)) {
            heedSqueezes(self.position, walker, constants);
        }
    });
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
