#include "core/access/closures.h"

#include <numeric>

namespace clearway {

Tolls::Tolls(std::vector<Closure> closures, std::size_t places, std::vector<std::size_t> ranks, std::size_t mostBays)
    : closures_(closures.size()), firstAt_(places + 2), ranks_(std::move(ranks)), mostBays_(mostBays) {
    // What one car shuts comes before gates, since that car must go in any case and may open them too.
    std::ranges::stable_partition(closures,
                                  [](const Closure& it) { return it.owner == kFixed || it.otherOwner == kFixed; });
    for (const Closure& closure : closures) {
        ++firstAt_[closure.spot.place + 2];
    }
    std::partial_sum(firstAt_.begin(), firstAt_.end(), firstAt_.begin());
    for (const Closure& closure : closures) {
        closures_[firstAt_[closure.spot.place + 1]++] = closure;
    }
}

bool Tolls::admit(std::uint32_t state, const std::array<Spot, 2>& spots) {
    Bays& bays = wanted_.second;
    bays = cleared_;
    const auto rankOf = [this](std::uint32_t owner) {
        return owner == kFixed ? std::numeric_limits<std::size_t>::max() : ranks_[owner];
    };
    for (const Spot spot : spots) {
        for (std::uint32_t index = firstAt_[spot.place]; index < firstAt_[spot.place + 1]; ++index) {
            const Closure& closure = closures_[index];
            if ((closure.spot.bits & spot.bits) == 0 || std::ranges::binary_search(bays, closure.owner) ||
                std::ranges::binary_search(bays, closure.otherOwner)) {
                continue;
            }
            const std::uint32_t car = std::ranges::min(closure.owner, closure.otherOwner, {}, rankOf);
            if (car == kFixed || bays.size() == mostBays_) {
                return false;
            }
            bays.insert(std::ranges::upper_bound(bays, car), car);
        }
    }
    if (bays.size() == cleared_.size()) {
        return true;
    }
    wanted_.first = bays.size();
    waiting_[wanted_].push_back(state);
    return false;
}

std::optional<std::vector<std::uint32_t>> Tolls::clearNext() {
    if (waiting_.empty()) {
        return std::nullopt;
    }
    auto next = waiting_.extract(waiting_.begin());
    cleared_ = std::move(next.key().second);
    return std::move(next.mapped());
}

} // namespace clearway
