#pragma once

#include "core/base/progress.h"
#include "core/crowd/samples.h"

namespace clearway {

/// Reads all samples once, and reports as it goes. `visit(chunk, progress)` gets that chunk's part of the progress.
template <typename Visit>
void forEachChunk(const SampleStore& samples, const Progress& progress, const Visit& visit) {
    const auto all = static_cast<double>(samples.size());
    double done = 0;
    samples.forEachChunk([&](std::span<const Sample> chunk) {
        const auto size = static_cast<double>(chunk.size());
        const Progress here = progress.part(done / all, (done + size) / all);
        here.advance(0);
        visit(chunk, here);
        done += size;
    });
}

} // namespace clearway
