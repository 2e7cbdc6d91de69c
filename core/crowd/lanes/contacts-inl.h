#if defined(CLEARWAY_CONTACTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_CONTACTS_INL_H
#undef CLEARWAY_CONTACTS_INL_H
#else
#define CLEARWAY_CONTACTS_INL_H
#endif

#include "core/crowd/giving_way.h"
#include "core/crowd/lanes/group-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// Finds the few of a group whom other bodies may hinder in this step. Only they need the exact rules.
struct Contacts {
    /// By place among those felt: who is close, and presses with a claim that they would not have in a queue.
    Words claimants = 0U;
    /// Whose move may take more than their share of a gap, as `Touch` deals it out.
    Mask mayBeStopped = noLanes();

    HWY_INLINE Contacts(const Group& group, const Vec2Lanes& velocity, const StepContext& context) {
        // Floats may err by less than this.
        constexpr double kMargin_m = 1e-5;
        const WalkingConstants& constants = context.constants;
        const Lists<kMostFelt> lists(group, [](const Walker& walker) -> const auto& { return walker.percept.felt; });
        const Vec2Lanes move = velocity * context.step_s;
        for (std::size_t place = 0; place < lists.longest; ++place) {
            Others others;
            others.load(group, lists, place);
            const Vec2Lanes toward = others.offset * (1.0 / others.range);
            const Lanes leaving = dot(others.velocity, toward);
            const Lanes share = clamped(0.5 + (dot(group.velocity, toward) + leaving) * Touch::kShareForSpeed_sm,
                                        Touch::kLeastShare, 1 - Touch::kLeastShare);
            const Lanes gentle = (others.gap() * (1 / constants.touchdown_s) + positivePart(leaving)) * context.step_s;
            mayBeStopped =
                mayBeStopped | (others.areThere & (dot(move, toward) + kMargin_m > min(others.gap() * share, gentle)));
            if (const Mask isClose = others.areThere & (others.gap() < widestClaimedGap(constants)); isClose.any()) {
                claimants = claimants | bitsWhere(mayClaim(group, others, isClose), 1U << place);
            }
        }
    }

private:
    static HWY_INLINE Mask mayClaim(const Group& group, const Others& others, Mask isClose) {
        const Standing standing = Standing::of(others.bodies);
        const Mask presses = isClose & (standing.rank < kInfinity);
        const Mask isQueueing = areEqual(standing.manner, static_cast<std::uint32_t>(Manner::Patient));
        const Mask isOwn = areEqual(standing.stream, group.stream) & ~areEqual(group.stream, kNoGroup);
        const Mask mayBe = presses & ~(isQueueing & isOwn);
        return mayBe.any() ? mayBe & ~(isQueueing & goTogether(group, Bearing::of(others.bodies), standing)) : mayBe;
    }
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
