#include "core/analysis/thinning.h"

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

std::vector<std::array<double, 4>> sortedEdges(const Shape& shape) {
    std::vector<std::array<double, 4>> found;
    forEachEdge(shape, [&](const Segment& edge) { found.push_back({edge.from.x, edge.from.y, edge.to.x, edge.to.y}); });
    std::ranges::sort(found);
    return found;
}

TEST(Thinning, MovesNoEdgeAtAnyAlphaFromTheSmallestUp) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random({seed}, "streams");
        const SampleStore samples = streams(random);
        const double smallest_m = random.uniform(0.3, 4);
        Triangulation whole;
        whole.add(clearPositions(samples));
        Triangulation thinned;
        addThinned(thinned, samples, {&Sample::isClear}, smallest_m);

        EXPECT_LT(thinned.size(), whole.size() * 2 / 3) << seed;
        for (const double alpha_m : {smallest_m, 1.3 * smallest_m, 7.5, 40.0}) {
            EXPECT_TRUE(sortedEdges(thinned.alphaShape(alpha_m)) == sortedEdges(whole.alphaShape(alpha_m)))
                << "seed " << seed << ", alpha " << alpha_m;
        }
    }
}

TEST(Thinning, KeepsFewOfADenseCrowd) {
    Random random({}, "square");
    SampleStore samples;
    for (const Vec2 position : testing::scattered({{0, 0}, {30, 30}}, 200'000, random)) {
        samples.add(testing::clearSample(position));
    }
    Triangulation thinned;
    addThinned(thinned, samples, {&Sample::isClear}, 3.75);
    EXPECT_LT(thinned.size(), samples.size() / 20);
    EXPECT_NEAR(area(thinned.alphaShape(3.75)), 900, 10);
}

} // namespace
} // namespace clearway
