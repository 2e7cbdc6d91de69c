#if defined(CLEARWAY_RAYS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_RAYS_INL_H
#undef CLEARWAY_RAYS_INL_H
#else
#define CLEARWAY_RAYS_INL_H
#endif

#include "core/crowd/lanes/legs-inl.h"
#include "core/geometry/segment_columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

HWY_INLINE void addTo(NearWalls& near, const SegmentLanes& some, Mask chosen) {
    const Mask isAdded = some.areThere & chosen;
    const std::size_t used = std::min<std::size_t>(near.count, near.numbers.size());
    const IntVector numbers =
        hn::LoadN(kInts, reinterpret_cast<const std::int32_t*>(some.numbers), some.areThere.count());
    hn::StoreN(hn::Compress(numbers, isAdded.forInts()), kInts,
               reinterpret_cast<std::int32_t*>(near.numbers.data() + used), near.numbers.size() - used);
    near.count += isAdded.count();
}

/// What lies round one person.
struct Surroundings {
    /// No wall is nearer than this.
    float clearance_m = 0;
    Walls::Hit hit;

    /// The ray may have no length. Lists the walls within `touch_m` in `near`.
    HWY_INLINE Surroundings(const Walls& walls, Vec2 position, Vec2 run, double length_m, float touch_m,
                            NearWalls& near) {
        const Vec2Lanes ray(run);
        near.count = 0;
        Lanes nearest = walls.senses().ray_m * walls.senses().ray_m;
        const auto weigh = [&](const SegmentLanes& some) {
            const Vec2Lanes along = some.to - some.from;
            const Lanes share = saturated(-dot(some.from, along) / (squaredLength(along) + 1e-12));
            const Lanes squaredRange = squaredLength(some.from + along * share);
            nearest = choose(some.areThere, min(nearest, squaredRange), nearest);
            addTo(near, some, squaredRange < touch_m * touch_m);
            const Mask isAcross = (cross(ray, some.from) * cross(ray, some.to) <= 0.0) &
                                  (cross(some.from, along) * cross(some.from - ray, along) < 0.0);
            some.forEachOf(isAcross, [&](std::uint32_t number) {
                hit.weigh(walls[number], {position, position + run}, length_m);
            });
        };
        forEachVectorOf(walls.byRay(), walls.byRay().cells.at(position), Vec2Lanes(position), weigh);
        clearance_m = std::sqrt(least(nearest)) - static_cast<float>(kColumnRounding_m);
    }
};

/// Each of a group casts a ray at leg height, the way that they are going, and learns how far off the walls are.
HWY_FLATTEN inline void castRays(const Group& group, const StepContext& context, const Perception& perception) {
    const Lanes tolerance = group.gathered([](const Walker& walker) { return walker.traits.tolerance_s; });
    const Lanes goalRange = sqrt(lanesOf([&](std::size_t lane) {
        const Walker& walker = *group.walkers[lane];
        const double squared = squaredLength(walker.guidance.goal - group.bodies[lane]->position);
        return anyOf(walker.phase == Phase::Gathering, walker.guidance.goalIsSite) ? squared : kInfinity;
    }));
    const Lanes reach = onlyWhere(group.speed >= kLeastClosing_ms,
                                  min(group.radius + group.speed * min(tolerance, kRayReach_s), goalRange));
    const Vec2Lanes run = group.velocity * (reach / max(group.speed, kLeastClosing_ms));
    const LegLanes legs(group);
    const Lanes felt = max(legs.reachOfTouch(group.radius, context.constants), group.radius * Touch::kHemmingRadii);
    const auto touches = (felt + legs.topSpeed() * context.lookInterval_s + kColumnRounding_m).each();
    const auto reaches = reach.each();
    const auto east = run.x.each();
    const auto north = run.y.each();
    group.forEach([&](std::size_t lane, Walker& walker, const Body& self) {
        Percept& percept = walker.percept;
        const Surroundings around(*context.walls, self.position, {east[lane], north[lane]}, reaches[lane],
                                  touches[lane], percept.walls);
        const Walls& own = context.wallsFor(walker);
        percept.wallFree_m = &own == context.walls
                                 ? around.clearance_m
                                 : Surroundings(own, self.position, {}, 0, touches[lane], percept.walls).clearance_m;
        percept.sidestep.reset();
        if (around.hit.wall != nullptr) {
            perception.noticeWall(self, around.hit, walker.guidance.way, reaches[lane], percept);
        }
    });
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
