#include "core/collapse/risk.h"
#include "tests/unit/collapse/scenes.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

/// Of a street 10 m wide from x = 0 to 40, at its tightest, with everything turned.
double widthLeftBy(const Shape& heaps, double bearing) {
    const Obstruction obstruction(placed(heaps, bearing));
    double least = kInfinity;
    for (const Stretch& stretch : stretchesAlong({{}, direction(bearing) * 40}, 10)) {
        least = std::min(least, clearWidth_m(stretch, {&obstruction}));
    }
    return least;
}

TEST(ClearWidth, IsTheLargestDiscThatGetsThrough) {
    for (const double bearing : {0.0, 0.9}) {
        EXPECT_NEAR(widthLeftBy({}, bearing), 10, 1e-3);
        EXPECT_NEAR(widthLeftBy(box(5, 1, 9, 20), bearing), 6, 1e-3);
        EXPECT_NEAR(widthLeftBy(box(-9, -2, 50, 20), bearing), 3, 1e-3);
        EXPECT_NEAR(widthLeftBy(box(5, -1, 9, 2), bearing), 4, 1e-3);
        EXPECT_NEAR(widthLeftBy(box(5, -9, 6, 9), bearing), 0, 1e-3);
        EXPECT_NEAR(widthLeftBy(box(-9, -9, 50, 9), bearing), 0, 1e-3);
    }
}

TEST(ClearWidth, SeesAChicaneThatNoCrossSectionShows) {
    EXPECT_NEAR(widthLeftBy(unionOf({box(12, -1, 19, 9), box(21, -9, 28, 1)}), 0.3), 2, 1e-3);
}

TEST(ClearWidth, FindsTheStreetsOfACarriagewayDrawnAsAnArea) {
    const auto stretches = stretchesWithin(placed(unionOf({box(0, -4, 100, 4), box(47, 4, 53, 64)}), 0.4));
    const auto lengthOfWidth = [&](double width) {
        return 4 *
               std::ranges::count_if(stretches, [&](const Stretch& s) { return std::abs(s.width_m - width) < 0.01; });
    };
    EXPECT_NEAR(static_cast<double>(lengthOfWidth(8)), 88, 10);
    EXPECT_NEAR(static_cast<double>(lengthOfWidth(6)), 58, 8);
    EXPECT_EQ(lengthOfWidth(8) + lengthOfWidth(6), 4 * std::ssize(stretches));
}

TEST(Risk, AnAlleyBetweenRuinsIsShutAndAFarStreetIsNot) {
    const std::vector<Building> town{{.footprint = box(0, 2, 10, 12), .height_m = 9, .damage = Damage::Collapse},
                                     {.footprint = box(0, -12, 10, -2), .height_m = 9, .damage = Damage::None}};
    const std::vector streets{stretchesAlong({{-40, 0}, {20, 0}}, 6), stretchesAlong({{-40, 40}, {20, 40}}, 3.5)};
    const DebrisRisk risk = assessRisk(town, streets, {.replicates = 10}, {});
    EXPECT_NEAR(risk.streets[0].whole.before_m, 4, 1e-3);
    EXPECT_EQ(risk.streets[0].whole.shut_pct, 100);
    EXPECT_EQ(risk.streets[0].stretches.front().shut_pct, 0);
    EXPECT_EQ(risk.streets[1].whole.shut_pct, 0);
    EXPECT_NEAR(risk.streets[1].whole.low_m, 3.5, 1e-3);
    EXPECT_EQ(risk.buildings[0].collapse_pct, 100);
    EXPECT_EQ(risk.buildings[1].collapse_pct, 0);
}

TEST(Risk, TheChanceAtASpotIsTheShareOfEarthquakesThatBuryIt) {
    const std::vector<Building> town{{.footprint = box(0, 0, 10, 10), .height_m = 7, .damage = Damage::Collapse}};
    const DebrisRisk risk = assessRisk(town, {}, {.replicates = 40}, {});
    std::vector<Shape> heaps;
    heaps.reserve(40);
    for (std::uint64_t replicate = 0; replicate < 40; ++replicate) {
        heaps.push_back(collapse(town, {.blockingDepth_m = 0.3}, {.replicate = replicate}, {}).impassable);
    }
    for (int step = 1; step < 20; ++step) {
        const Vec2 spot{10 + 0.4 * step, 5};
        const auto share =
            2.5 *
            static_cast<double>(std::ranges::count_if(heaps, [&](const Shape& heap) { return contains(heap, spot); }));
        const auto band =
            std::ranges::find_if(risk.chance, [&](const ChanceBand& b) { return contains(b.shape, spot); });
        EXPECT_GE(share + 8, band == risk.chance.end() ? 0 : band->low_pct) << step;
        EXPECT_LE(share - 8, band == risk.chance.end() ? 0 : band->high_pct) << step;
    }
}

} // namespace
} // namespace clearway::testing
