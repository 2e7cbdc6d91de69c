#include "core/crowd/samples.h"

#include "core/base/errors.h"

#include <algorithm>
#include <istream>
#include <utility>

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
            openChunk();
        }
        const std::span some = samples.first(std::min(samples.size(), kChunkSamples - size_ % kChunkSamples));
        open_.insert(open_.end(), some.begin(), some.end());
        size_ += some.size();
        samples = samples.subspan(some.size());
    }
}

void SampleStore::openChunk() {
    if (spill_ != nullptr && !open_.empty() && kept_.size() + 1 >= chunksInMemory_) {
        spill_->seekp(static_cast<std::streamoff>(spilledChunks_) * kChunkBytes);
        spill_->write(reinterpret_cast<const char*>(open_.data()), kChunkBytes);
        spill_->flush();
        checkSpill(*spill_);
        ++spilledChunks_;
        open_.clear();
    } else if (!open_.empty()) {
        kept_.push_back(std::exchange(open_, {}));
    }
    open_.reserve(kChunkSamples);
}

void SampleStore::readSpilled(std::size_t chunk, std::span<Sample> buffer) const {
    const std::scoped_lock lock(*spillMutex_);
    spill_->seekg(static_cast<std::streamoff>(chunk) * kChunkBytes);
    spill_->read(reinterpret_cast<char*>(buffer.data()), kChunkBytes);
    checkSpill(*spill_);
}

void SampleStore::forEachChunk(const std::function<void(std::span<const Sample>)>& visit) const {
    std::ranges::for_each(kept_, std::cref(visit));
    std::vector<Sample> buffer(spilledChunks_ > 0 ? kChunkSamples : 0);
    for (std::size_t chunk = 0; chunk < spilledChunks_; ++chunk) {
        readSpilled(chunk, buffer);
        visit(buffer);
    }
    if (!open_.empty()) {
        visit(open_);
    }
}

} // namespace clearway
