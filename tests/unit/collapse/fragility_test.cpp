#include "core/base/errors.h"
#include "core/collapse/damage.h"
#include "core/collapse/fragility.h"
#include "tests/unit/collapse/scenes.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

std::string refusalOf(std::string_view typed) {
    try {
        fragilityOf(typed);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

int countOf(const std::vector<BuildingDamage>& states, Damage damage) {
    return static_cast<int>(std::ranges::count(states, damage, &BuildingDamage::damage));
}

TEST(Fragility, EveryRowIsFoundByItsName) {
    ASSERT_EQ(fragilityTable().size(), 128U);
    for (const Fragility& row : fragilityTable()) {
        EXPECT_EQ(&fragilityOf(row.name), &row);
        EXPECT_LT(row.extensive_g, row.complete_g);
    }
}

TEST(Fragility, GivesTheWorkedChancesOfCollapse) {
    const Fragility& masonry = fragilityOf("URML.PC");
    EXPECT_NEAR(masonry.chanceOfCollapse(0.2, 0.4), 0.009, 0.0005);
    EXPECT_NEAR(masonry.chanceOfCollapse(0.2, 0.64), 0.025, 0.0005);
    EXPECT_NEAR(masonry.chanceOfCollapse(0.5, 0.4), 0.116, 0.0005);
    EXPECT_EQ(masonry.chanceOfDebris(0, 0.4), 0);
}

TEST(Fragility, ReadsAClassAsPeopleTypeIt) {
    for (const char* typed : {" urml.pc ", "URML-PC", "URML_pre", "Urml (pre-code)", "URMLPC"}) {
        EXPECT_EQ(fragilityOf(typed).name, "URML.PC") << typed;
    }
    EXPECT_EQ(fragilityOf("pc1 moderate code").name, "PC1.MC");
    EXPECT_EQ(fragilityOf("C1H high").name, "C1H.HC");
}

TEST(Fragility, RefusesWhatIsUnknownOrAmbiguous) {
    EXPECT_NE(refusalOf("brick").find("'brick'"), std::string::npos);
    EXPECT_NE(refusalOf("URML").find("URML.LC, URML.PC"), std::string::npos);
    EXPECT_NE(refusalOf("URML.HC"), "accepted");
}

TEST(Damage, IsDrawnWithTheCurvesChances) {
    const std::vector<Building> town(
        4000, {.footprint = box(0, 0, 6, 6), .height_m = 4, .structure = "URML.PC", .pga_g = 0.37});
    const auto states = assessDamage(town, {}, {});
    EXPECT_NEAR(countOf(states, Damage::Collapse), 4000 * 0.075, 55);
    EXPECT_NEAR(countOf(states, Damage::None), 4000 * 0.189, 80);
}

TEST(Damage, NeverLessensWithStrongerShaking) {
    std::vector<Building> town(500, {.footprint = box(0, 0, 6, 6), .height_m = 4, .pga_g = 0.25});
    const auto weak = assessDamage(town, {}, {});
    for (Building& building : town) {
        building.pga_g = 0.5;
    }
    const auto strong = assessDamage(town, {}, {});
    EXPECT_GT(countOf(weak, Damage::None), countOf(strong, Damage::None));
    for (std::size_t i = 0; i < town.size(); ++i) {
        EXPECT_GE(strong[i].damage, weak[i].damage);
    }
}

TEST(Damage, SaysWhatWasStatedAssumedOrBeyondTheSurveys) {
    const std::vector<Building> town{
        {.footprint = box(0, 0, 9, 9), .height_m = 6, .damage = Damage::None, .structure = "w1 hc", .pga_g = 9},
        {.footprint = box(0, 0, 100, 100), .height_m = 12},
        {.footprint = box(0, 0, 30, 30), .height_m = 90}};
    const auto states = assessDamage(town, {}, {});
    EXPECT_EQ(states[0].damage, Damage::None);
    EXPECT_EQ(states[0].source, DamageSource::Stated);
    EXPECT_EQ(states[0].structure, "W1.HC");
    EXPECT_FALSE(states[0].classAssumed || states[0].mergedBlock || states[0].tower);
    EXPECT_EQ(states[1].structure, "URMM.PC");
    EXPECT_TRUE(states[1].classAssumed && states[1].mergedBlock && !states[1].tower);
    EXPECT_EQ(states[2].structure, "C1H.LC");
    EXPECT_TRUE(states[2].tower);
}

} // namespace
} // namespace clearway::testing
