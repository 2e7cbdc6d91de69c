#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace clearway {

/// A short parallel loop that runs again and again over much the same data. Each thread starts on the share that it
/// had last time, which is still in its cache, and then helps the others. Shares grow and shrink until few need help.
class RepeatedLoop {
public:
    struct Batch {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Hands one thread its work.
    class Batches {
    public:
        Batches(RepeatedLoop& loop, std::size_t share) : loop_(loop), own_(share) {}
        std::optional<Batch> next();

    private:
        RepeatedLoop& loop_;
        std::size_t own_;
        std::size_t emptied_ = 0;
    };

    /// A batch must be worth the call of a thread.
    explicit RepeatedLoop(std::size_t batchSize);

    /// Calls `work` once for each share. Their batches cover 0 .. count, each index once.
    void run(std::size_t count, const std::function<void(Batches&)>& work);

private:
    static constexpr std::size_t kCacheLine = 64;

    /// Apart in memory, so that to take a batch does not disturb another thread.
    struct alignas(kCacheLine) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
        std::atomic<bool> isClaimed = false;
        /// By its thread in this run, of any share.
        std::size_t taken = 0;
        /// In proportion to its size.
        double weight = 1;
    };

    void divide(std::size_t count);
    std::size_t claimShare();

    std::size_t batchSize_;
    std::vector<Share> shares_;
    std::size_t sharesInUse_ = 0;
};

} // namespace clearway
