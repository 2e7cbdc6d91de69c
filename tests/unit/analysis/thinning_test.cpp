#include "core/analysis/thinning.h"

#include "core/base/ranges.h"
#include "tests/unit/analysis/made_crowds.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

/// Streams of several widths that cross, and strays between them.
SampleStore streams(Random& random) {
    SampleStore samples;
    for (int stream = 0; stream < 6; ++stream) {
        const std::vector<Vec2> ends = testing::scattered({{0, 0}, {50, 50}}, 2, random);
        const double spread_m = random.uniform(0.02, 1.5);
        for (int count = 0; count < 4000; ++count) {
            const Vec2 aside{random.normal(0, spread_m), random.normal(0, spread_m)};
            const Vec2 position = Segment{ends[0], ends[1]}.at(random.uniform()) + aside;
            samples.add(random.chance(0.8) ? testing::clearSample(position) : testing::queueingSample(position));
        }
    }
    for (const Vec2 stray : testing::scattered({{0, 0}, {50, 50}}, 60, random)) {
        samples.add(testing::clearSample(stray));
    }
    return samples;
}

std::vector<Vec2> clearPositions(const SampleStore& samples) {
    std::vector<Vec2> positions;
    samples.forEachChunk([&](std::span<const Sample> chunk) {
        for (const Sample& sample : chunk) {
            if (sample.isClear()) {
                positions.push_back(sample.position());
            }
        }
    });
    return positions;
}

std::vector<std::array<double, 4>> sorted(const std::vector<Segment>& outline) {
    auto found = transformed(outline, [](Segment it) { return std::array{it.from.x, it.from.y, it.to.x, it.to.y}; });
    std::ranges::sort(found);
    return found;
}

std::vector<std::array<double, 4>> sortedEdges(const Shape& shape) {
    return sorted(edges(shape));
}

TEST(Thinning, MovesNoEdgeAtAnyAlphaFromTheSmallestUp) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random({seed}, "streams");
        const SampleStore samples = streams(random);
        const double smallest_m = random.uniform(0.3, 4);
        Triangulation whole;
        whole.add(clearPositions(samples));
        Triangulation thinned;
        SampleReader reader(samples);
        addThinned(thinned, reader, {&Sample::isClear}, smallest_m);

        EXPECT_LT(thinned.size(), whole.size() * 2 / 3) << seed;
        for (const double alpha_m : {smallest_m, 1.3 * smallest_m, 7.5, 40.0}) {
            EXPECT_TRUE(sortedEdges(thinned.alphaShape(alpha_m)) == sortedEdges(whole.alphaShape(alpha_m)))
                << "seed " << seed << ", alpha " << alpha_m;
        }
    }
}

TEST(Thinning, MovesNoEdgeWhenItAddsToAnEarlierChoice) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Random random({seed}, "two choices");
        const SampleStore samples = streams(random);
        const auto isStriped = [](const Sample& sample) { return static_cast<int>(sample.x + 100) % 7 < 2; };
        SampleReader reader(samples);
        Triangulation thinned;
        addThinned(thinned, reader, {[&](const Sample& it) { return it.isClear() && !isStriped(it); }}, 1);
        const double before_m2 = area(thinned.alphaShape(1));
        addThinned(thinned, reader, {[&](const Sample& it) { return it.isClear() && isStriped(it); }}, 1);
        Triangulation whole;
        whole.add(clearPositions(samples));

        EXPECT_GT(area(thinned.alphaShape(1)), 1.1 * before_m2) << seed;
        for (const double alpha_m : {1.0, 7.5}) {
            EXPECT_TRUE(thinned.alphaShape(alpha_m) == whole.alphaShape(alpha_m)) << seed << ", alpha " << alpha_m;
        }
    }
}

TEST(Thinning, TheQuickOutlineIsThatOfTheAlphaShape) {
    Random random({}, "outline");
    Triangulation triangulation;
    EXPECT_TRUE(triangulation.outline(1).empty());
    triangulation.add(clearPositions(streams(random)));
    for (const double alpha_m : {0.3, 2.0, 1e3}) {
        EXPECT_TRUE(sorted(triangulation.outline(alpha_m)) == sortedEdges(triangulation.alphaShape(alpha_m)))
            << alpha_m;
    }
}

TEST(SampleReader, ReadsEachSampleOnceWhetherOrNotItSortsThem) {
    for (const std::size_t count : {0U, 70'000U, 4'100'000U}) {
        SampleStore samples;
        for (std::size_t index = 0; index < count; ++index) {
            samples.add({.person = PersonId(index), .x = static_cast<float>(index % 3001) - 500});
        }
        std::vector<int> reads(count);
        SampleReader(samples).forEachBatch({}, [&](std::span<const Sample> batch, const Progress&) {
            std::ranges::for_each(batch, [&](const Sample& sample) { ++reads.at(sample.person.index()); });
        });
        EXPECT_EQ(std::ranges::count(reads, 1), count);
    }
}

TEST(Thinning, KeepsFewOfADenseCrowd) {
    Random random({}, "square");
    SampleStore samples;
    for (const Vec2 position : testing::scattered({{0, 0}, {30, 30}}, 200'000, random)) {
        samples.add(testing::clearSample(position));
    }
    Triangulation thinned;
    SampleReader reader(samples);
    addThinned(thinned, reader, {&Sample::isClear}, 3.75);
    EXPECT_LT(thinned.size(), samples.size() / 20);
    EXPECT_NEAR(area(thinned.alphaShape(3.75)), 900, 10);
}

} // namespace
} // namespace clearway
