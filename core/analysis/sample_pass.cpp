#include "core/analysis/sample_pass.h"

#include "core/base/random.h"

#include <numeric>

namespace clearway {
namespace {

/// Each batch sweeps the whole of a city's indexes, so a large run takes larger ones, and not many more.
constexpr std::size_t kUsualBatches = 10;
constexpr std::size_t kLeastBatch = 500'000;
constexpr std::size_t kLargestBatch = 2'000'000;
/// The indexes of a smaller run stay in the processor's cache.
constexpr std::size_t kLeastSorted = 4'000'000;
constexpr float kTile_m = 32;
/// The tiles wrap round, so the sort needs no extent.
constexpr std::uint32_t kTilesAlongSide = 64;

std::uint32_t tileOf(const Sample& sample) {
    const auto wrapped = [](float at_m) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(at_m / kTile_m)) % kTilesAlongSide;
    };
    return wrapped(sample.y) * kTilesAlongSide + wrapped(sample.x);
}

void sortByTile(std::span<const Sample> samples, std::vector<Sample>& sorted) {
    std::vector<std::uint32_t> next(std::size_t{kTilesAlongSide} * kTilesAlongSide);
    for (const Sample& sample : samples) {
        ++next[tileOf(sample)];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    sorted.resize(samples.size());
    for (const Sample& sample : samples) {
        sorted[next[tileOf(sample)]++] = sample;
    }
}

/// The steps are uneven, or a pass would see the same few people at every instant.
void pick(std::span<const Sample> chunk, std::size_t stride, Random& random, std::vector<Sample>& picked) {
    if (stride == 1) {
        picked.insert(picked.end(), chunk.begin(), chunk.end());
        return;
    }
    for (std::size_t index = random.index(stride); index < chunk.size(); index += 1 + random.index(2 * stride - 1)) {
        picked.push_back(chunk[index]);
    }
}

} // namespace

SampleReader::SampleReader(const SampleStore& samples) : samples_(samples) {
    picked_.reserve(std::min(samples.size(), kLargestBatch + SampleStore::kChunkSamples));
    sorted_.reserve(picked_.capacity());
}

void SampleReader::forEachBatch(const Progress& progress, const BatchVisitor& visit, std::size_t stride) {
    const bool sorts = samples_.size() >= kLeastSorted;
    const std::size_t batch = sorts ? std::clamp(samples_.size() / stride / kUsualBatches, kLeastBatch, kLargestBatch)
                                    : SampleStore::kChunkSamples;
    Random random({}, "stride", stride);
    std::size_t read = 0;
    double done = 0;
    samples_.forEachChunk([&](std::span<const Sample> chunk) {
        progress.advance(done);
        pick(chunk, stride, random, picked_);
        read += chunk.size();
        if (picked_.size() >= batch || read == samples_.size()) {
            const double share = static_cast<double>(read) / static_cast<double>(samples_.size());
            if (sorts) {
                sortByTile(picked_, sorted_);
            }
            visit(sorts ? sorted_ : picked_, progress.part(done, share));
            picked_.clear();
            done = share;
        }
    });
}

} // namespace clearway
