#include "core/routing/router.h"

#include "core/base/random.h"
#include "core/routing/route_follower.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;
using testing::placed;
using testing::unionOf;

constexpr double kAdultWidth = 0.43;

struct Town {
    std::vector<AssemblySite> sites;
    GroundCost cost;
    Router router;

    Town(const Shape& walkable, Shape site, GroundCost groundCost = {})
        : sites{{"site", std::move(site)}}, cost(std::move(groundCost)), router(walkable, sites, cost) {}

    double costFrom(Vec2 point, double width = kAdultWidth) {
        return router.field({SiteId(0), {width}}).bestFrom(point, router.map().locate(point)).cost;
    }
};

Shape clutter(Random& random, int count) {
    std::vector<Shape> things;
    for (int i = 0; i < count; ++i) {
        const Shape thing = box(0, 0, random.uniform(1, 14), random.uniform(0.2, 5));
        things.push_back(placed(thing, random.uniform(0, 6.28), {random.uniform(0, 40), random.uniform(0, 40)}));
    }
    return difference(box(0, 0, 40, 40), united(things));
}

/// The shortest distance from each of some points to the last, on a visibility graph that is built by brute force.
std::vector<double> visibilityDistances(const Shape& walkable, std::vector<Vec2> points) {
    const std::size_t goal = points.size() - 1;
    forEachRing(buffered(walkable, -1e-4, Corners::Sharp),
                [&](const Ring& ring) { points.insert(points.end(), ring.begin(), ring.end()); });
    const ShapeIndex ground(walkable);
    std::vector<double> best(points.size(), kInfinity);
    std::vector<bool> done(points.size(), false);
    best[goal] = 0;
    for (std::size_t from = goal; from < points.size();) {
        done[from] = true;
        std::size_t nearest = points.size();
        for (std::size_t to = 0; to < points.size(); ++to) {
            const double by = best[from] + distance(points[from], points[to]);
            if (by < best[to] && ground.firstCrossing({points[from], points[to]}) > 1) {
                best[to] = by;
            }
            if (!done[to] && best[to] < (nearest < points.size() ? best[nearest] : kInfinity)) {
                nearest = to;
            }
        }
        from = nearest;
    }
    return best;
}

std::vector<Vec2> freePoints(const Shape& walkable, Random& random, std::size_t count, double room) {
    const ShapeIndex ground(walkable);
    std::vector<Vec2> points;
    while (points.size() < count) {
        const Vec2 point{random.uniform(0, 40), random.uniform(0, 40)};
        if (ground.holdsDisc(point, room)) {
            points.push_back(point);
        }
    }
    return points;
}

TEST(RouteField, RoutesAreAsShortAsThoseOfAVisibilityGraph) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random({seed}, "clutter");
        const Shape walkable = clutter(random, 20);
        const std::vector<Vec2> points = freePoints(walkable, random, 20, 0.3);
        const std::vector<double> expected = visibilityDistances(walkable, points);
        Town town(walkable, disc(points.back(), 0.005));
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            const double found = town.costFrom(points[i], 1e-4);
            EXPECT_TRUE(found == expected[i] || std::abs(found - expected[i]) < 0.02)
                << "seed " << seed << ": " << found << " for " << expected[i];
        }
    }
}

TEST(RouteField, DownLongStraightStreetsRoutesAreAsShortAsThoseOfAVisibilityGraph) {
    constexpr int kBlocks = 9;
    constexpr double kPitch_m = 120;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Random random({seed}, "streets");
        std::vector<Shape> blocks;
        std::vector<Vec2> points;
        for (int column = 0; column < kBlocks; ++column) {
            for (int row = 0; row < kBlocks; ++row) {
                const Vec2 low{kPitch_m * column, kPitch_m * row};
                blocks.push_back(box(low.x + random.uniform(16, 20), low.y + random.uniform(16, 20),
                                     low.x + random.uniform(116, 120), low.y + random.uniform(116, 120)));
                points.push_back(low + Vec2{random.uniform(1, 100), random.uniform(1, 15)});
            }
        }
        std::swap(points.back(), points[random.index(points.size())]);
        const Shape walkable = difference(box(0, 0, kPitch_m * kBlocks + 20, kPitch_m * kBlocks + 20), united(blocks));
        const std::vector<double> expected = visibilityDistances(walkable, points);
        Town town(walkable, disc(points.back(), 0.005));
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            EXPECT_NEAR(town.costFrom(points[i], 1e-4), expected[i], 0.02) << "seed " << seed;
        }
    }
}

TEST(RouteField, BeyondThoseForWhomItWasMadeItGivesTheRoutesOfAWholeSearch) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random({seed}, "horizon");
        std::vector<Shape> things(150);
        for (Shape& thing : things) {
            thing = placed(box(0, 0, random.uniform(2, 25), random.uniform(1, 8)), random.uniform(0, 6.28),
                           {random.uniform(40, 800), random.uniform(0, 80)});
        }
        Town town(difference(box(0, 0, 800, 80), united(things)), box(2, 2, 8, 8));
        const Router::Request toTheSite{SiteId(0), {kAdultWidth}};
        town.router.prepare({{toTheSite, {{12, 12}}}});
        const RouteField& near = town.router.field(toTheSite);
        const RouteField& whole = town.router.field({std::nullopt, {kAdultWidth}});
        int routes = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const Vec2 point{random.uniform(0, 800), random.uniform(0, 80)};
            const RouteField::Choice found = near.bestFrom(point, town.router.map().locate(point));
            const RouteField::Choice expected = whole.bestFrom(point, town.router.map().locate(point));
            EXPECT_EQ(found.cost, expected.cost) << "seed " << seed;
            if (found.node != kNowhere) {
                EXPECT_EQ(near.lengthFrom(found.node), whole.lengthFrom(expected.node)) << "seed " << seed;
                ++routes;
            }
        }
        EXPECT_GT(routes, 30);
    }
}

TEST(Router, ABodyGetsThroughExactlyWhereTheShrunkenGroundIsConnected) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        Random random({seed}, "gaps");
        const Shape walkable = clutter(random, 40);
        const double radius = random.uniform(0.2, 1);
        const std::vector<Vec2> points = freePoints(walkable, random, 30, radius + 0.2);
        Town town(walkable, disc(points.back(), 0.05));
        const auto connected = [&](Vec2 point, const Shape& ground) {
            return std::ranges::any_of(ground, [&](const Polygon& piece) {
                return contains({piece}, point) && contains({piece}, points.back());
            });
        };
        const Shape surely = buffered(walkable, -1.03 * radius);
        const Shape possibly = buffered(walkable, -0.99 * radius);
        for (const Vec2 point : points) {
            const bool reaches = town.router.canReach(point, {SiteId(0), {2 * radius}});
            EXPECT_EQ(reaches, town.costFrom(point, 2 * radius) < kInfinity) << "seed " << seed;
            EXPECT_TRUE(reaches ? connected(point, possibly) : !connected(point, surely)) << "seed " << seed;
        }
    }
}

TEST(RouteFollower, LeadsThroughClutterToTheSiteByAboutTheShortestRoute) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random({seed}, "follow");
        const Shape walkable = clutter(random, 30);
        const std::vector<Vec2> points = freePoints(walkable, random, 8, 0.5);
        Town town(walkable, disc(points.back(), 0.3));
        for (Vec2 at : points) {
            const double shortest = town.costFrom(at);
            RouteFollower follower(town.router.field({SiteId(0), {kAdultWidth}}), 0.2, random.uniform());
            double walked = 0;
            while (shortest < kInfinity && !town.router.site(SiteId(0)).contains(at)) {
                at += follower.guide(at).way * 0.1;
                if (const std::optional<Vec2> wall = town.router.walkable().nearestOnOutline(at, 0.2)) {
                    at = *wall + unit(at - *wall) * 0.2;
                }
                walked += 0.1;
                ASSERT_LT(walked, 1.3 * shortest + 3) << "seed " << seed;
            }
        }
    }
}

Shape rowOfCars(double gap) {
    return difference(box(-20, -10, 20, 34), unionOf({box(-0.9, -10, 0.9, -gap / 2), box(-0.9, gap / 2, 0.9, 30)}));
}

/// How nearly somebody at a point makes for the nearest of their site.
double directness(RouteFollower& follower, Vec2 at) {
    const Guidance guidance = follower.guide(at);
    return dot(guidance.way, unit(guidance.goal - at));
}

TEST(RouteFollower, SomebodyWhoIsCarriedPastALongSiteMakesForItsNearerEnd) {
    Town town(difference(box(-30, -30, 110, 40), box(-30, -30, 0, 0)), box(0, -20, 60, 0));
    RouteFollower follower(town.router.field({SiteId(0), {kAdultWidth}}), 0.2, 0.5);
    std::ignore = follower.guide({-3, 30});
    EXPECT_GT(directness(follower, {62, 4}), 0.99);
}

TEST(RouteFollower, ALaneRoundACornerDoesNotDrawSomebodyBackFromTheirSite) {
    Town town(difference(box(-30, -70, 110, 40), box(-30, -70, 0, 0)), box(10, -60, 70, -40));
    RouteFollower rounding(town.router.field({SiteId(0), {kAdultWidth}}), 0.2, 0.5);
    std::ignore = rounding.guide({-20, 3});
    rounding.keepLane({-20, 3}, {1, 0});
    std::ignore = rounding.guide({5, 3});
    for (const Vec2 carried : {Vec2{72, -45}, Vec2{8, -41}, Vec2{74, -50}}) {
        RouteFollower follower = rounding;
        EXPECT_GT(directness(follower, carried), 0.99) << carried.x << ", " << carried.y;
    }
}

TEST(RouteField, AGapAdmitsBodiesByWidthAtEveryBearing) {
    for (int degrees = 0; degrees < 360; degrees += 23) {
        const double turn = degrees * 0.017453;
        Town town(placed(rowOfCars(0.7), turn), placed(box(10, -2, 14, 2), turn));
        const Vec2 start = rotated({-10, 0}, direction(turn));
        EXPECT_NEAR(town.costFrom(start, travellerOf({.radius_m = 0.32}).width_m), 20 + 2,
                    0.15); // the toll of a squeeze
        EXPECT_NEAR(town.costFrom(start, travellerOf({.radius_m = 0.35}).width_m), 62.6, 0.1);
    }
}

TEST(RouteField, GoesRoundSlowGroundOnlyWhereThatIsQuicker) {
    const auto costAcross = [](double halfWidth) {
        const std::vector<SlowGround> rubble{{box(20, -halfWidth, 30, halfWidth), 0.5}};
        return Town(box(-5, -60, 60, 60), disc({50, 0}, 0.05), GroundCost(rubble, {}, 0)).costFrom({0, 0});
    };
    EXPECT_NEAR(costAcross(5), 10 + 2 * std::hypot(20, 5), 0.6);
    EXPECT_NEAR(costAcross(50), 60, 0.1);
}

TEST(RouteField, ADislikeOfTheRoadKeepsToThePavementAndCrossesSquarely) {
    Town town(box(0, -9, 200, 9), disc({195, 7.5}, 0.05), GroundCost({}, box(-1, -6, 201, 6), 3));
    // 190 m along and 12 m across at four times the cost. The straight line would cost 648.
    EXPECT_NEAR(town.costFrom({5, -7.5}), 190 + 12 * std::sqrt(15), 10);
}

TEST(RouteField, ASqueezeCostsItsTollOnceHoweverItIsEntered) {
    for (const auto& [gap, toll] : {std::pair{0.45, 6.0}, {0.65, 3.0}, {0.8, 0.0}}) {
        Town town(rowOfCars(gap), disc({10, 0}, 0.01));
        EXPECT_NEAR(town.costFrom({-10, 0}), 20 + toll, 0.05);
        EXPECT_NEAR(town.costFrom({-1.2, 8}), std::hypot(0.3, 8 - gap / 2) + 10.9 + toll, 0.05);
    }
}

TEST(RouteField, ItCostsNothingToWalkPastTheMouthOfASqueeze) {
    for (int degrees = 0; degrees < 360; degrees += 37) {
        const Vec2 turn = direction(degrees * 0.017453);
        Town town(placed(rowOfCars(0.5), degrees * 0.017453), disc(rotated({-0.95, 32}, turn), 0.01));
        EXPECT_NEAR(town.costFrom(rotated({-0.95, -8}, turn)), 40, 0.05);
    }
}

std::shared_ptr<const RouteField> detourOf(Town& town, const Delays& delays, RouteField::Place place) {
    const std::vector<Router::Complaint> complaints{{&town.router.field({SiteId(0), {kAdultWidth}}), {place}}};
    return town.router.detours(complaints, std::make_shared<Delays>(delays)).front();
}

TEST(Detour, GoesRoundABarOnlyIfThatIsCheaper) {
    const Vec2 start{-5, 0};
    for (const auto& [toll, cost, undelayed] : {std::tuple{10.0, 25.0, 15.0}, {100.0, 61.5, 61.5}}) {
        Town town(rowOfCars(0.8), box(10, -2, 14, 2));
        const auto detour = detourOf(town, Delays({}, {{{{0, -1}, {0, 1}}, toll}}), {start, toll});
        const RouteField::Choice choice = detour->bestFrom(start, town.router.map().locate(start));
        EXPECT_NEAR(choice.cost, cost, 0.1);
        EXPECT_NEAR(detour->undelayedCostBy(choice.node, start), undelayed, 0.1);
        EXPECT_NE(detour->number(), detour->usual().number());
    }
}

TEST(Detour, FarFromThoseWhoAskTheUsualRoutesStandWithTheirDelay) {
    Town town(rowOfCars(0.8), box(10, -2, 14, 2));
    const auto detour = detourOf(town, Delays({}, {{{{0, -1}, {0, 1}}, 100}}), {{5000, 0}, 100});
    int delayed = 0;
    for (MapIndex node = 0; detour->isCorner(node); ++node) {
        const double added = detour->costFrom(node) - detour->usual().costFrom(node);
        EXPECT_EQ(detour->next(node), detour->usual().next(node));
        EXPECT_TRUE(added == 0 || std::abs(added - 100) < 1e-9) << added;
        delayed += added > 0 ? 1 : 0;
    }
    EXPECT_GT(delayed, 0);
}

TEST(Detour, InClutterARouteCostsWhatItsLegsDoAndNeverMoreThanTheUsualOne) {
    int gained = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random({seed}, "detour");
        const Shape walkable = clutter(random, 14);
        const std::vector<Vec2> points = freePoints(walkable, random, 20, 0.6);
        std::vector<Delays::Queue> queues(80);
        for (Delays::Queue& queue : queues) {
            queue = {Square::of({random.uniform(0, 40), random.uniform(0, 40)}, Delays::kCell_m), 5};
        }
        const Delays delays(queues, {});
        Town town(walkable, disc(points.back(), 0.01));
        const auto detour = detourOf(town, delays, {{20, 20}, 100});
        const auto walked = [&](const RouteField& field, Vec2 from) {
            double cost = 0;
            for (MapIndex node = field.bestFrom(from, town.router.map().locate(from)).node; node != kNowhere;
                 node = field.next(node)) {
                const Segment leg = field.trackTo(node, from);
                cost += distance(leg.from, leg.to) + field.passages().squeezes().tollOn(leg) + delays.along(leg);
                from = leg.to;
            }
            return cost;
        };
        for (const Vec2 point : points) {
            const double promised = detour->bestFrom(point, town.router.map().locate(point)).cost;
            if (promised < kInfinity) {
                EXPECT_NEAR(walked(*detour, point), promised, 0.3) << "seed " << seed;
                EXPECT_LT(promised, walked(detour->usual(), point) + 0.3) << "seed " << seed;
                gained += promised < walked(detour->usual(), point) - 2 ? 1 : 0;
            }
        }
    }
    EXPECT_GT(gained, 50);
}

} // namespace
} // namespace clearway
