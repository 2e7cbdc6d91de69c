#pragma once

#include "core/base/progress.h"
#include "core/crowd/samples.h"

namespace clearway {

/// So many samples, and what is looked up for them, stay in the processor's cache.
inline constexpr std::size_t kSamplesAtOnce = 2048;

/// Gets some samples, and their part of the pass's progress.
using BatchVisitor = std::function<void(std::span<const Sample>, const Progress&)>;

/// Reads all samples, or about one in `stride`, and reports as it goes. Each batch of a large run is sorted by place:
/// in the order of time, every look-up in a city's maps would miss the processor's cache. The order does not depend on
/// threads.
void forEachBatch(const SampleStore& samples, const Progress& progress, const BatchVisitor& visit,
                  std::size_t stride = 1);

} // namespace clearway
