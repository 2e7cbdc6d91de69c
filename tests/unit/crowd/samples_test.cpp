#include "core/crowd/samples.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"

#include <gtest/gtest.h>

#include <sstream>

namespace clearway {
namespace {

constexpr std::size_t kChunk = SampleStore::kChunkSamples;

void growTo(SampleStore& store, std::size_t size) {
    for (auto number = static_cast<std::uint32_t>(store.size()); number < size; ++number) {
        store.add({.person = PersonId(number), .x = static_cast<float>(number), .facingTravel = number % 3 == 0});
    }
}

/// How many samples come back before the first that is wrong.
std::size_t intactSamples(const SampleStore& store) {
    std::size_t count = 0;
    bool intact = true;
    store.forEachChunk([&](std::span<const Sample> chunk) {
        for (const Sample& sample : chunk) {
            intact = intact && sample.person.index() == count && sample.x == static_cast<float>(count) &&
                     sample.facingTravel == (count % 3 == 0);
            count += intact ? 1 : 0;
        }
    });
    return count;
}

TEST(SampleStore, KeepsAllInMemoryWithoutAStream) {
    SampleStore store(nullptr, 1);
    EXPECT_EQ(intactSamples(store), 0U);
    growTo(store, 2 * kChunk + 5);
    EXPECT_EQ(intactSamples(store), 2 * kChunk + 5);
}

TEST(SampleStore, ThreadsReadItsStreamAtOnce) {
    std::stringstream spill;
    SampleStore store(&spill, 1);
    growTo(store, 6 * kChunk);
    parallelFor(8, [&](std::size_t) { EXPECT_EQ(intactSamples(store), 6 * kChunk); });
}

TEST(SampleStore, SpillsPastItsBudgetAndReadsBackBetweenWrites) {
    std::stringstream spill;
    SampleStore store(&spill, 2);
    for (const std::size_t size : {2 * kChunk, 2 * kChunk + 1, 4 * kChunk, 4 * kChunk + 9}) {
        growTo(store, size);
        EXPECT_EQ(intactSamples(store), size);
        const std::size_t inMemory = size - spill.view().size() / sizeof(Sample);
        EXPECT_LE(inMemory, 2 * kChunk);
    }
}

TEST(SampleStore, AFullDiskIsAnErrorForTheUser) {
    std::stringstream spill;
    spill.setstate(std::ios::badbit);
    SampleStore store(&spill, 1);
    EXPECT_THROW(growTo(store, kChunk + 1), InputError);
}

TEST(SampleStore, ACutFileIsAnErrorAndNotFewerSamples) {
    std::stringstream spill;
    SampleStore store(&spill, 1);
    growTo(store, kChunk + 1);
    spill.str("cut");
    EXPECT_THROW(intactSamples(store), InputError);
}

TEST(Sample, IsClearOnlyUnderAllFourConditions) {
    for (unsigned met = 0; met < 16; ++met) {
        const Sample sample{.threat = (met & 8U) != 0 ? Hazard::None : Hazard::Car,
                            .moving = (met & 1U) != 0,
                            .atEase = (met & 2U) != 0,
                            .facingTravel = (met & 4U) != 0};
        EXPECT_EQ(sample.isClear(), met == 15);
    }
}

} // namespace
} // namespace clearway
