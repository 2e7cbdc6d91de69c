#include "core/prepare/osm/building_use.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

TEST(BuildingUse, ComesFromTheKindOfBuildingBeforeItsTenant) {
    EXPECT_EQ(useOf({{"building", "apartments"}, {"shop", "bakery"}}), Use::Home);
    EXPECT_EQ(useOf({{"building", "yes"}, {"shop", "bakery"}}), Use::Shop);
    EXPECT_EQ(useOf({{"building", "yes"}, {"amenity", "school"}}), Use::School);
    EXPECT_EQ(useOf({{"building", "house"}, {"building:use", "office"}}), Use::Office);
    EXPECT_EQ(useOf({{"building", "church"}}), Use::Other);
    EXPECT_FALSE(useOf({{"building", "yes"}, {"name", "Town house"}}));
}

} // namespace
} // namespace clearway
