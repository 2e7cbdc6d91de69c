#include "tests/benchmarks/crowd/engines.h"

#ifdef CLEARWAY_HAS_RVO2

#include "core/routing/route_follower.h"

#include <RVO.h>

namespace clearway::bench {
namespace {

// The ten neighbours of RVO2's examples. Their ranges suit bodies ten times as large, and would cost it more.
constexpr std::size_t kNeighbours = 10;
constexpr float kNeighbourRange_m = 5;
constexpr float kHorizon_s = 3;
constexpr float kObstacleHorizon_s = 1;

RVO::Vector2 toRvo(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// RVO2 keeps agents on the right of a ring.
void addWalls(const Shape& walkable, RVO::RVOSimulator& simulator) {
    forEachRing(walkable, [&](const Ring& ring) {
        std::vector<RVO::Vector2> corners;
        std::transform(ring.rbegin(), ring.rend(), std::back_inserter(corners), toRvo);
        simulator.addObstacle(corners);
    });
    simulator.processObstacles();
}

/// RVO2 finds no routes, so Clearway's are given to it as wanted velocities. It removes nobody either, so those who
/// arrive walk on to a place of their own in the site.
class Guide {
public:
    Guide(const Person& person, std::size_t index, Router& router)
        : site_(&router.site(*person.site)), speed_ms_(person.traits.speed_ms),
          follower_(router.field(routeOf(person)), person.traits.radius_m, Random({}, "sweep", index).uniform()) {
        Random random({}, "place", index);
        const Box& site = site_->extent();
        place_ = {random.uniform(site.low.x, site.high.x), random.uniform(site.low.y, site.high.y)};
    }

    [[nodiscard]] bool hasArrived() const { return hasArrived_; }

    Vec2 wantedVelocity(Vec2 position) {
        hasArrived_ = hasArrived_ || site_->contains(position);
        return hasArrived_ ? unit(place_ - position) * std::min(speed_ms_, distance(place_, position))
                           : follower_.guide(position).way * speed_ms_;
    }

private:
    const ShapeIndex* site_;
    double speed_ms_;
    RouteFollower follower_;
    Vec2 place_;
    bool hasArrived_ = false;
};

} // namespace

Lap walkInRvo2(Course& course, double duration_s) {
    RVO::RVOSimulator simulator;
    simulator.setTimeStep(static_cast<float>(kStep_s));
    addWalls(course.walkable(), simulator);
    std::vector<Guide> guides;
    for (const Person& person : course.scene().people) {
        guides.emplace_back(person, guides.size(), course.router());
        simulator.addAgent(toRvo(person.start), kNeighbourRange_m, kNeighbours, kHorizon_s, kObstacleHorizon_s,
                           static_cast<float>(person.traits.radius_m), static_cast<float>(person.traits.speed_ms));
    }

    // Those who have arrived still cost it time, so it is credited with them too.
    Lap lap{.walked_s = duration_s * static_cast<double>(guides.size()),
            .ends = std::vector<Vec2>(guides.size()),
            .onTheWay_s = std::vector<double>(guides.size())};
    for (long step = 0; step < std::lround(duration_s / kStep_s); ++step) {
        for (std::size_t agent = 0; agent < guides.size(); ++agent) {
            const Vec2 position{simulator.getAgentPosition(agent).x(), simulator.getAgentPosition(agent).y()};
            if (!guides[agent].hasArrived()) {
                lap.ends[agent] = position;
                lap.onTheWay_s[agent] += kStep_s;
            }
            simulator.setAgentPrefVelocity(agent, toRvo(guides[agent].wantedVelocity(position)));
        }
        lap.time([&] { simulator.doStep(); });
    }
    return lap;
}

} // namespace clearway::bench

#endif
