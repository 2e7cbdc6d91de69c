#if defined(CLEARWAY_ABREAST_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_ABREAST_INL_H
#undef CLEARWAY_ABREAST_INL_H
#else
#define CLEARWAY_ABREAST_INL_H
#endif

#include "core/crowd/lanes/seen-inl.h"
#include "core/crowd/wayfinding.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

// All these are assumed.
/// Somebody is beside one between these distances to the side, and within the last along the way.
inline constexpr double kLeastAside_m = 0.25;
inline constexpr double kMostAside_m = 1.8;
inline constexpr double kMostAhead_m = 1.2;
/// The fewest beside one who make a crowd.
inline constexpr double kLeastAbreast = 2;
/// People part or close in by this tangent for each metre that they are from this spacing.
inline constexpr double kAbreastSpacing_m = 0.45;
inline constexpr double kParting = 0.15;
/// Those whose way differs by more than this cosine are not of one's stream.
inline constexpr double kAbreastCosine = 0.8;

/// Every route round a bend touches the same point, so a crowd that followed its routes would jam there in the widest
/// street. Instead people do not cut in on those beside them, while there is room to walk abreast.
inline void keepAbreast(const Group& group, const Seen& seen, const StepContext& context) {
    const Four course = loadFour(group.walkers, &Walker::course);
    const Vec2Lanes route{course[0], course[1]};
    Lanes leftmost = kInfinity;
    Lanes rightmost = -kInfinity;
    Lanes beside = 0.0;
    for (const Sighted& others : seen) {
        const Lanes aside = cross(group.way, others.offset);
        const Mask isBeside = others.areThere & (abs(aside) > kLeastAside_m) & (abs(aside) < kMostAside_m) &
                              (abs(dot(group.way, others.offset)) < kMostAhead_m) & (others.remaining < kInfinity) &
                              (dot(group.way, others.way) > kAbreastCosine);
        const Lanes parting = (aside - withSignOf(aside, kAbreastSpacing_m)) * kParting;
        const Vec2Lanes bound = others.way + leftOf(others.way) * parting;
        const Lanes turn = cross(route, bound) / max(dot(route, bound), 1e-3);
        beside += onlyWhere(isBeside, 1.0);
        leftmost = choose(isBeside & (aside > 0.0), min(leftmost, turn), leftmost);
        rightmost = choose(isBeside & (aside < 0.0), max(rightmost, turn), rightmost);
    }
    const auto lefts = leftmost.each();
    const auto rights = rightmost.each();
    const Mask mayStray = (leftmost < -kLeastStraying) | (rightmost > kLeastStraying);
    group.forEachOf((beside >= kLeastAbreast) & mayStray, [&](std::size_t lane, Walker& walker, const Body& self) {
        strayWithin({lefts[lane], rights[lane]}, self, walker, context);
    });
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
