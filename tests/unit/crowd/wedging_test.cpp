#include "core/crowd/crowd.h"
#include "core/geometry/overlay.h"

#include <gtest/gtest.h>

#include <array>

namespace clearway {
namespace {

/// The walker goes first, but cannot get past. The wheelchair cannot give way, for rubble is behind and beside it.
TEST(Wedging, AWalkerLetsAWheelchairOutOfAPocketOfRubble) {
    const Shape area = rectangle({{-12, -8}, {8, 4}});
    const Shape house{{.outer = {{-12, -1.767}, {8, 1.483}, {8, 4}, {-12, 4}}}};
    const Ring heap{{-0.58, 0.2},   {-2.2, 0},       {-2.2, -2},       {1.85, -2},
                    {1.34, -0.794}, {0.238, -0.877}, {-0.148, -1.263}, {-0.372, -0.907}};
    const Shape rubble{{.outer = heap}};
    const std::array sites{AssemblySite{.shape = rectangle({{-12, -8}, {-9, -2}})}};
    const std::array barriers{Barrier{.shape = house, .height_m = 9}};
    const std::array wheelBarriers{barriers[0], Barrier{.shape = rubble, .height_m = 0.1}};
    const Shape walkable = difference(area, house);
    const GroundCost cost;
    Router router(walkable, sites, cost, {}, difference(walkable, rubble));
    const Traits chair{.mobility = Mobility::Wheelchair, .radius_m = kWheelchairRadius_m};
    const std::vector<Person> people{{.traits = {.radius_m = 0.179}, .start = {0, 0}, .site = SiteId(0)},
                                     {.traits = chair, .start = {-0.02, -0.58}, .delay_s = 1, .site = SiteId(0)}};
    const CrowdScene scene{
        .area = area, .barriers = barriers, .sites = sites, .people = people, .wheelBarriers = wheelBarriers};
    const CrowdRecord record = walk(scene, router, {.duration_s = 200}, {}, {}, {});
    EXPECT_EQ(record.journeys.at(0).outcome, Outcome::Arrived);
    EXPECT_EQ(record.journeys.at(1).outcome, Outcome::Arrived);
}

} // namespace
} // namespace clearway
