#include "core/base/random.h"
#include "core/collapse/box_sweep.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace clearway {
namespace {

std::vector<NumberPair> overlapsOf(std::vector<UprightBox> boxes) {
    std::vector<NumberPair> pairs{{98, 99}};
    findOverlaps(boxes, pairs);
    for (NumberPair& pair : pairs) {
        pair = {std::min(pair.first, pair.second), std::max(pair.first, pair.second)};
    }
    std::ranges::sort(pairs);
    return pairs;
}

TEST(BoxSweep, BoxesMustMeetInAllThreeDirections) {
    const UprightBox cube{0, 2, 0, 2, 0, 2, 0};
    EXPECT_EQ(overlapsOf({cube, {-1, 0, 1, 3, 1, 3, 1}}), (std::vector<NumberPair>{{0, 1}}));
    EXPECT_TRUE(overlapsOf({cube, {3, 4, 0, 2, 0, 2, 1}, {0, 2, 3, 4, 0, 2, 2}, {0, 2, 0, 2, 3, 4, 3}}).empty());
    EXPECT_TRUE(overlapsOf({}).empty());
}

TEST(BoxSweep, FindsWhatTryingEveryPairFinds) {
    Random random({}, "boxes", 0);
    const auto draw = [&random](double most) { return static_cast<float>(random.uniform(0, most)); };
    std::vector<UprightBox> boxes;
    std::vector<NumberPair> expected;
    for (std::uint32_t number = 0; number < 300; ++number) {
        const float x = draw(30);
        const float y = draw(30);
        const float z = draw(10);
        const UprightBox a{x, x + draw(8), y, y + draw(8), z, z + draw(3), number};
        for (const UprightBox& b : boxes) {
            if (a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north && a.bottom <= b.top &&
                b.bottom <= a.top) {
                expected.emplace_back(b.number, number);
            }
        }
        boxes.push_back(a);
    }
    std::ranges::sort(expected);
    EXPECT_GT(expected.size(), boxes.size());
    EXPECT_EQ(overlapsOf(boxes), expected);
}

} // namespace
} // namespace clearway
