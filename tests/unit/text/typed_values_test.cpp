#include "core/text/typed_values.h"

#include "core/base/random.h"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

namespace clearway {
namespace {

TEST(TypedValues, HeightsAreReadAsPeopleTypeThem) {
    const std::vector<std::pair<std::string, double>> spellings{
        {"89,10", 89.1},         {"22 m", 22},      {"2M", 2},        {"16'3\"", 4.953},
        {"16'-3\"", 4.953},      {"16' 3", 4.953},  {"16′3″", 4.953}, {"40 ft", 12.192},
        {"5 ft 6 in", 1.6764},   {" 7.5 ", 7.5},    {"9;12", 12},     {"30-40 ft", 12.192},
        {"ca. 12", 12},          {"1,250 ft", 381}, {"12,500", 12.5}, {"850 cm", 8.5},
        {"12\xC2\xA0metres", 12}};
    for (const auto& [text, height_m] : spellings) {
        EXPECT_NEAR(parseHeight_m(text).value_or(-1), height_m, 1e-9) << text;
    }
}

TEST(TypedValues, WhatIsUncertainGivesNoHeight) {
    for (const char* text : {"", "tall", "<4", ">20", "-9999", "9999", "0", "1.2.3", "12 floors", "nan", "inf", "3 4",
                             "12 miles", "2020-01-05", "."}) {
        EXPECT_FALSE(parseHeight_m(text)) << text;
    }
    EXPECT_EQ(parseLength_m("0"), 0);
}

TEST(TypedValues, OnlyBareNumbersTakeTheGivenUnit) {
    EXPECT_EQ(parseHeight_m("100", kFoot_m), 100 * kFoot_m);
    EXPECT_EQ(parseHeight_m("100 m", kFoot_m), 100);
}

TEST(TypedValues, StoreysAreReadAsPeopleTypeThem) {
    EXPECT_EQ(parseStoreys("3;5"), 5);
    EXPECT_EQ(parseStoreys("2,5"), 2.5);
    EXPECT_EQ(parseStoreys("4 Floors"), 4);
    for (const char* text : {"<4", "0", "-1", "999", "12 m", ""}) {
        EXPECT_FALSE(parseStoreys(text)) << text;
    }
}

TEST(TypedValues, AnyTextGivesAPossibleHeightOrNone) {
    const std::string letters = "0123456789.,;-'\" mft<\xE2\x80";
    Random random({}, "typed text");
    int read = 0;
    for (int trial = 0; trial < 20000; ++trial) {
        std::string text(random.index(8), ' ');
        for (char& letter : text) {
            letter = letters[random.index(letters.size())];
        }
        if (const auto height_m = parseHeight_m(text)) {
            ++read;
            EXPECT_TRUE(*height_m > 0 && *height_m <= kGreatestHeight_m) << text;
            EXPECT_EQ(parseHeight_m(" " + text + " "), height_m) << text;
        }
    }
    EXPECT_GT(read, 1000);
}

} // namespace
} // namespace clearway
