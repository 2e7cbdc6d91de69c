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

TEST(BuildingUse, IsKnownByEverydayWordsAndTheirPlurals) {
    EXPECT_EQ(useCalled("residential"), Use::Home);
    EXPECT_EQ(useCalled("apartment"), Use::Home);
    EXPECT_EQ(useCalled("offices"), Use::Office);
    EXPECT_EQ(useCalled("universities"), Use::School);
    EXPECT_EQ(useCalled("other"), Use::Other);
    EXPECT_FALSE(useCalled("brewery"));
    EXPECT_FALSE(useCalled(""));
}

} // namespace
} // namespace clearway
