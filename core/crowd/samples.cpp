#include "core/crowd/samples.h"

#include "core/base/errors.h"

#include <istream>

namespace clearway {
namespace {

constexpr std::streamsize kChunkBytes = SampleStore::kChunkSamples * sizeof(Sample);

void checkSpill(const std::iostream& spill) {
    if (!spill) {
        throw InputError("The run's samples could not be kept in a temporary file. Free some disk space.");
    }
}

} // namespace

void SampleStore::add(std::span<const Sample> samples) {
    while (!samples.empty()) {
        if (size_ % kChunkSamples == 0) {
            if (spill_ != nullptr && chunks_.size() >= chunksInMemory_) {
                spillChunks();
            }
            chunks_.emplace_back().reserve(kChunkSamples);
        }
        const std::span some = samples.first(std::min(samples.size(), kChunkSamples - size_ % kChunkSamples));
        chunks_.back().insert(chunks_.back().end(), some.begin(), some.end());
        size_ += some.size();
        samples = samples.subspan(some.size());
    }
}

void SampleStore::spillChunks() {
    spill_->seekp(static_cast<std::streamoff>(spilledChunks_) * kChunkBytes);
    for (const std::vector<Sample>& chunk : chunks_) {
        spill_->write(reinterpret_cast<const char*>(chunk.data()), kChunkBytes);
    }
    spill_->flush();
    checkSpill(*spill_);
    spilledChunks_ += chunks_.size();
    chunks_.clear();
}

void SampleStore::readSpilled(std::size_t chunk, std::span<Sample> buffer) const {
    const std::scoped_lock lock(*spillMutex_);
    spill_->seekg(static_cast<std::streamoff>(chunk) * kChunkBytes);
    spill_->read(reinterpret_cast<char*>(buffer.data()), kChunkBytes);
    checkSpill(*spill_);
}

void SampleStore::forEachChunk(const std::function<void(std::span<const Sample>)>& visit) const {
    std::vector<Sample> buffer(spilledChunks_ > 0 ? kChunkSamples : 0);
    for (std::size_t chunk = 0; chunk < spilledChunks_; ++chunk) {
        readSpilled(chunk, buffer);
        visit(buffer);
    }
    for (const std::vector<Sample>& chunk : chunks_) {
        visit(chunk);
    }
}

} // namespace clearway
