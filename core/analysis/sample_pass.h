#pragma once

#include "core/base/progress.h"
#include "core/crowd/samples.h"

namespace clearway {

/// So many samples, and what is looked up for them, stay in the processor's cache.
inline constexpr std::size_t kSamplesAtOnce = 2048;

/// Gets some samples, and their part of the pass's progress.
using BatchVisitor = std::function<void(std::span<const Sample>, const Progress&)>;

/// Makes passes over a run's samples, on one thread. It keeps its room from pass to pass, for fresh memory is dear.
class SampleReader {
public:
    explicit SampleReader(const SampleStore& samples);

    [[nodiscard]] std::size_t size() const { return samples_.size(); }

    /// Reads all samples, or about one in `stride`, and reports as it goes. A large run's batches are sorted by place:
    /// in the order of time, every look-up in a city's maps would miss the processor's cache.
    void forEachBatch(const Progress& progress, const BatchVisitor& visit, std::size_t stride = 1);

private:
    const SampleStore& samples_;
    std::vector<Sample> picked_;
    std::vector<Sample> sorted_;
};

} // namespace clearway
