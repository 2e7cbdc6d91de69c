#include "core/base/parallel.h"
#include "core/crowd/crowd.h"
#include "core/geometry/overlay.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

/// Enough people for the scout, of whom some arrive and go before the crowd is regrouped.
CrowdRecord largeCrowdOn(int threads) {
    const Shape area = rectangle({{0, 0}, {300, 300}});
    const std::array barriers{Barrier{.shape = rectangle({{99.5, 9.5}, {101.5, 290.5}}), .height_m = 9}};
    const std::array sites{AssemblySite{.shape = rectangle({{0, 0}, {0.5, 300}})}};
    const Shape walkable = difference(area, barriers[0].shape);
    const GroundCost cost;
    Router router(walkable, sites, cost);
    std::vector<Person> people;
    for (int column = 1; column < 100; ++column) {
        for (int row = 1; row < 90; ++row) {
            people.push_back({.start = {3.0 * column, 3.0 * row}, .site = SiteId(0)});
        }
    }
    const CrowdScene scene{.area = area, .barriers = barriers, .sites = sites, .people = people};
    const CrowdSettings settings{.duration_s = 10, .onArrival = OnArrival::Leave};
    CrowdRecord record;
    withThreads(threads, [&] { record = walk(scene, router, settings, {}, {}, {}); });
    return record;
}

TEST(Scout, ALargeCrowdWalksAlikeOnAnyNumberOfThreads) {
    const CrowdRecord one = largeCrowdOn(1);
    const CrowdRecord several = largeCrowdOn(4);
    EXPECT_TRUE(std::ranges::equal(one.journeys, several.journeys, {}, &Journey::path_m, &Journey::path_m));
    // The first four columns are within 11.5 m of the site.
    EXPECT_EQ(std::ranges::count(one.journeys, Outcome::Arrived, &Journey::outcome), 4 * 89);
}

} // namespace
} // namespace clearway
