#if defined(CLEARWAY_RAYS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_RAYS_INL_H
#undef CLEARWAY_RAYS_INL_H
#else
#define CLEARWAY_RAYS_INL_H
#endif

#include "core/crowd/lanes/group-inl.h"
#include "core/crowd/prefetch.h"
#include "core/geometry/segment_columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// In a large city the lists of walls are seldom in the cache, so a group asks for them early and all at once.
inline void prefetchWalls(const Group& group, const SegmentColumns& walls) {
    group.forEach([&](std::size_t, const Walker&, const Body& self) {
        const std::span<const std::uint32_t> list = walls.cells.at(self.position);
        const auto at = list.data() == nullptr ? 0 : static_cast<std::size_t>(list.data() - walls.cells.lists().data());
        for (const std::vector<float>* figures : {&walls.fromEast, &walls.fromNorth, &walls.toEast, &walls.toNorth}) {
            prefetch(&(*figures)[at]);
            prefetch(&(*figures)[at + kLanes - 1]);
        }
    });
}

/// What lies round one person.
struct Surroundings {
    /// No wall is nearer than this.
    float clearance_m = 0;
    Walls::Hit hit;

    /// The ray may have no length.
    HWY_INLINE Surroundings(const Walls& walls, Vec2 position, Vec2 run, double length_m) {
        const Vec2Lanes ray(run);
        Lanes nearest = walls.senses().ray_m * walls.senses().ray_m;
        const auto weigh = [&](const SegmentLanes& some) {
            const Vec2Lanes along = some.to - some.from;
            const Lanes share = saturated(-dot(some.from, along) / (squaredLength(along) + 1e-12));
            nearest = choose(some.areThere, min(nearest, squaredLength(some.from + along * share)), nearest);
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
    const auto reaches = reach.each();
    const auto east = run.x.each();
    const auto north = run.y.each();
    group.forEach([&](std::size_t lane, Walker& walker, const Body& self) {
        Percept& percept = walker.percept;
        const Surroundings around(*context.walls, self.position, {east[lane], north[lane]}, reaches[lane]);
        const Walls& own = context.wallsFor(walker);
        percept.wallFree_m =
            &own == context.walls ? around.clearance_m : Surroundings(own, self.position, {}, 0).clearance_m;
        percept.sidestep.reset();
        if (around.hit.wall != nullptr) {
            perception.noticeWall(self, around.hit, walker.guidance.way, reaches[lane], percept);
        }
    });
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
