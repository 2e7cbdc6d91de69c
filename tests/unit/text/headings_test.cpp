#include "core/text/headings.h"

#include "core/base/random.h"
#include "core/text/typed_values.h"

#include <gtest/gtest.h>

#include <tuple>

namespace clearway {
namespace {

using enum Quantity;

TEST(Headings, AUnitInANameIsRead) {
    const std::vector<std::tuple<const char*, Quantity, const char*, double>> names{
        {"height_ft", Length, "height", kFoot_m},
        {"Height (feet)", Length, "height", kFoot_m},
        {"HEIGHTFT", Length, "height", kFoot_m},
        {"roofHeightFt", Length, "roofheight", kFoot_m},
        {"Height in feet", Length, "height", kFoot_m},
        {"hgt_median_m", Length, "hgtmedian", 1},
        {"hgt_maxcm", Length, "hgtmax", 0.01},
        {"width [ftUS]", Length, "width", kUsSurveyFoot_m},
        {"Speed m/s", Speed, "speed", 1},
        {"Speed (km/h)", Speed, "speed", 1 / 3.6},
        {"delay_min", Time, "delay", 60},
        {"PGA (%g)", Shaking, "pga", 0.01}};
    for (const auto& [name, quantity, subject, size] : names) {
        const Heading read = readHeading(name, quantity).value_or(Heading());
        EXPECT_EQ(read.subject, subject) << name;
        EXPECT_DOUBLE_EQ(read.unit.size, size) << name;
    }
}

TEST(Headings, OtherWordsAreNoUnits) {
    for (const char* name :
         {"", "height", "left", "loft", "ft", "height_src", "height_min", "draft_height", "feet_count"}) {
        EXPECT_FALSE(readHeading(name, Length)) << name;
    }
    EXPECT_FALSE(readHeading("speed_ft", Time));
}

TEST(Headings, AUnitByItselfIsReadAsBandsNameIt) {
    for (const char* name : {"ftUS", "US survey foot", "Foot_US", "us-ft"}) {
        EXPECT_EQ(unitCalled(name, Length).value_or(Unit()).size, kUsSurveyFoot_m) << name;
    }
    EXPECT_EQ(unitCalled("pctg", Shaking).value_or(Unit()).size, 0.01);
    EXPECT_FALSE(unitCalled("", Length));
    EXPECT_FALSE(unitCalled("furlong", Length));
}

TEST(Headings, AnyNameWithAUnitAfterItHasAUnit) {
    const std::string letters = "abfmtHT _(%)/\xC3\xB6";
    Random random({}, "headings");
    for (int trial = 0; trial < 5000; ++trial) {
        std::string name(random.index(10), ' ');
        for (char& letter : name) {
            letter = letters[random.index(letters.size())];
        }
        const std::optional<Heading> own = readHeading("h" + name, Length);
        const std::optional<Heading> marked = readHeading("h" + name + " (cm)", Length);
        ASSERT_TRUE(marked) << name;
        EXPECT_TRUE(own || marked.value_or(Heading()).unit.size == 0.01) << name;
    }
}

} // namespace
} // namespace clearway
