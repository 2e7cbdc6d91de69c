#if defined(CLEARWAY_THREATS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_THREATS_INL_H
#undef CLEARWAY_THREATS_INL_H
#else
#define CLEARWAY_THREATS_INL_H
#endif

#include "core/crowd/lanes/seen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// To pass closer than this counts as a collision.
inline constexpr double kBrushing_m = 0.15;
inline constexpr double kToleranceForOwnCohort = 0.5;

/// When others who are nearing come close enough to brush past, or infinity.
inline Lanes timeToCollision(const Others& others, const Vec2Lanes& ownVelocity) {
    const Vec2Lanes velocity = others.velocity - ownVelocity;
    const Lanes nearing = -dot(others.offset, velocity);
    const Lanes reach = others.width + kBrushing_m;
    const Lanes apart = others.range * others.range - reach * reach;
    const Lanes root = nearing * nearing - squaredLength(velocity) * apart;
    return choose(others.areThere & (nearing > others.range * kLeastClosing_ms) & (root > 0.0),
                  positivePart(apart / (nearing + sqrt(positivePart(root)))), kInfinity);
}

/// Gives each of a group the most urgent collision with a person that they see coming, if there is one.
inline void findThreats(const Group& group, const Seen& seen) {
    const Lanes tolerance = group.gathered([](const Walker& walker) { return walker.traits.tolerance_s; });
    const Mask hasCohort = ~areEqual(group.cohort, kNoGroup);
    Lanes soonest = kInfinity;
    Lanes with = 0.0;
    Lanes place = 0.0;
    for (const Sighted& others : seen) {
        const Lanes time = timeToCollision(others, group.velocity);
        const Mask isOwn = hasCohort & areEqual(others.cohort, group.cohort);
        const Mask isSooner = time < min(soonest, choose(isOwn, tolerance * kToleranceForOwnCohort, tolerance));
        soonest = choose(isSooner, time, soonest);
        with = choose(isSooner, place, with);
        place += 1.0;
    }
    const auto times = soonest.each();
    const auto places = with.each();
    group.forEachOf(soonest < kInfinity, [&](std::size_t lane, Walker& walker, const Body& self) {
        const Slot slot = walker.percept.seen.people[static_cast<std::size_t>(places[lane])];
        const Body& other = group.everybody[slot];
        walker.percept.threat =
            threatAt(self, other.position - self.position, other.velocity - self.velocity, times[lane]);
        walker.percept.threat.with = Hazard::Person;
        walker.percept.threat.other = slot;
    });
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
