#pragma once

#include "core/base/id.h"
#include "core/city/barrier.h"

#include <functional>
#include <iosfwd>
#include <memory>
#include <mutex>
#include <span>

namespace clearway {

/// Everybody on the way is sampled this often for analysis, however often trajectories are recorded.
inline constexpr double kAnalysisInterval_s = 0.5;

/// One person at one instant, with the paper's four conditions.
struct Sample {
    PersonId person;
    float x = 0;
    float y = 0;
    float time_s = 0;
    float speed_ms = 0;
    /// Of the most urgent perceived collision: how fast it nears, and its bearing from the heading, left positive.
    float closingSpeed_ms = 0;
    std::int16_t threatAngle_deg = 0;
    Hazard threat = Hazard::None;
    bool moving : 1 = false;
    bool atEase : 1 = false;
    bool facingTravel : 1 = false;

    [[nodiscard]] Vec2 position() const { return {x, y}; }
    [[nodiscard]] bool isThreatened() const { return threat != Hazard::None; }
    [[nodiscard]] bool isClear() const { return moving && atEase && facingTravel && !isThreatened(); }
};

/// A run's samples in order of time. Beyond a budget of memory they go to a stream that the caller owns.
class SampleStore {
public:
    static constexpr std::size_t kChunkSamples = 1U << 16U;
    static constexpr std::size_t kChunksInMemory = 64;

    /// Without a stream, which must be binary and outlive the store, all samples stay in memory.
    SampleStore() = default;
    explicit SampleStore(std::iostream* spill, std::size_t chunksInMemory = kChunksInMemory)
        : spill_(spill), chunksInMemory_(chunksInMemory) {}

    void add(std::span<const Sample> samples);
    void add(const Sample& sample) { add({&sample, 1}); }
    [[nodiscard]] std::size_t size() const { return size_; }

    /// Visits all samples in order. Several threads may read at once.
    void forEachChunk(const std::function<void(std::span<const Sample>)>& visit) const;

private:
    void openChunk();
    void readSpilled(std::size_t chunk, std::span<Sample> buffer) const;

    std::iostream* spill_ = nullptr;
    /// Readers take turns at the stream.
    std::unique_ptr<std::mutex> spillMutex_ = std::make_unique<std::mutex>();
    std::size_t chunksInMemory_ = kChunksInMemory;
    std::size_t size_ = 0;
    /// The samples lie in these three, in this order.
    std::vector<std::vector<Sample>> kept_;
    std::size_t spilledChunks_ = 0;
    std::vector<Sample> open_;
};

} // namespace clearway
