#include "core/text/decimal.h"

#include <gtest/gtest.h>

#include <string>
#include <tuple>

namespace clearway {
namespace {

TEST(Decimal, IsReadUpToWhatFollowsIt) {
    for (const auto& [text, value, letters] : {std::tuple{"0.1", 0.1, 3U},
                                               {"-2.5;3", -2.5, 4U},
                                               {".5", 0.5, 2U},
                                               {"7.", 7.0, 2U},
                                               {"1.2.3", 1.2, 3U},
                                               {"1,5", 1.0, 1U},
                                               {"2e3", 2.0, 1U}}) {
        EXPECT_EQ(leadingDecimal(text).value, value) << text;
        EXPECT_EQ(leadingDecimal(text).letters, letters) << text;
    }
}

TEST(Decimal, NeedsADigitAndMustFit) {
    for (const char* text : {"", "-", ".", "-.", " 1", "+1", "nan"}) {
        EXPECT_EQ(leadingDecimal(text).value, std::nullopt) << text;
        EXPECT_EQ(leadingDecimal(text).letters, 0U) << text;
    }
    EXPECT_EQ(leadingDecimal(std::string(400, '9')).value, std::nullopt);
}

} // namespace
} // namespace clearway
