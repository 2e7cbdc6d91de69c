#include "core/base/repeated_loop.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace clearway {
namespace {

/// A share moves this part of the way to what its thread took, so that one slow run shifts little.
constexpr double kAdaptation = 0.1;

} // namespace

std::optional<RepeatedLoop::Batch> RepeatedLoop::Batches::next() {
    for (; emptied_ < loop_.sharesInUse_; ++emptied_) {
        Share& share = loop_.shares_[(own_ + emptied_) % loop_.sharesInUse_];
        // To read is cheaper than to add, where many threads come to an empty share.
        if (share.next.load(std::memory_order_relaxed) >= share.end) {
            continue;
        }
        const std::size_t first = share.next.fetch_add(loop_.batchSize_, std::memory_order_relaxed);
        if (first < share.end) {
            const std::size_t count = std::min(loop_.batchSize_, share.end - first);
            loop_.shares_[own_].taken += count;
            return Batch{first, count};
        }
    }
    return std::nullopt;
}

RepeatedLoop::RepeatedLoop(std::size_t batchSize)
    : batchSize_(batchSize), shares_(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())) {}

void RepeatedLoop::run(std::size_t count, const std::function<void(Batches&)>& work) {
    divide(count);
    const auto serve = [&](std::size_t) {
        Batches batches(*this, claimShare());
        work(batches);
    };
    if (sharesInUse_ == 1) {
        serve(0);
        return;
    }
    tbb::parallel_for(std::size_t{0}, sharesInUse_, serve, tbb::simple_partitioner());
    const double even = static_cast<double>(count) / static_cast<double>(sharesInUse_);
    for (Share& share : std::span(shares_).first(sharesInUse_)) {
        share.weight = std::lerp(share.weight, static_cast<double>(share.taken + 1) / even, kAdaptation);
    }
}

void RepeatedLoop::divide(std::size_t count) {
    sharesInUse_ = std::clamp<std::size_t>(count / batchSize_, 1, shares_.size());
    const std::span shares = std::span(shares_).first(sharesInUse_);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0,
                                         [](double sum, const Share& share) { return sum + share.weight; });
    double reached = 0;
    std::size_t first = 0;
    for (Share& share : shares) {
        reached += share.weight;
        share.next = first;
        share.end = first = static_cast<std::size_t>(std::llround(reached / total * static_cast<double>(count)));
        share.taken = 0;
        share.isClaimed = false;
    }
}

/// TBB's own affinity sends mail, which would pile up at threads that are busy with other replicates.
std::size_t RepeatedLoop::claimShare() {
    std::size_t share = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index()) % sharesInUse_;
    while (shares_[share].isClaimed.exchange(true)) {
        share = (share + 1) % sharesInUse_;
    }
    return share;
}

} // namespace clearway
