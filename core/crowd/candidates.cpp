#include "core/crowd/candidates.h"

#include <bit>

namespace clearway {
namespace {

/// How many keys are ranked together, in vector registers.
constexpr std::size_t kBlock = 16;
/// More than these are first cut down by selection, for ranking takes the square of their number.
constexpr std::size_t kMostRanked = 64;

} // namespace

/// A key rises with the range and ends in the index, so its rank is the number of smaller keys. To count those takes
/// more comparisons than a sort, but no branch.
void Candidates::putNearestFirst(const Scanned& scanned, std::size_t wanted) {
    const auto indexBits = static_cast<std::uint32_t>(std::bit_ceil(scanned.count) - 1);
    keys_.resize(std::max(keys_.size(), count + kBlock));
    for (std::size_t at = 0; at < count; ++at) {
        const auto range = std::bit_cast<std::uint32_t>(scanned.squaredRange(indices[at]));
        keys_[at] = static_cast<std::int32_t>((range & ~indexBits) | indices[at]);
    }
    std::span keys(keys_.data(), count);
    if (count > kMostRanked) {
        std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(wanted));
        keys = keys.first(wanted);
    }
    for (std::size_t first = 0; first < keys.size(); first += kBlock) {
        std::array<std::int32_t, kBlock> block{};
        std::copy_n(&keys_[first], kBlock, block.begin());
        std::array<std::uint32_t, kBlock> ranks{};
        for (const std::int32_t other : keys) {
            for (std::size_t lane = 0; lane < kBlock; ++lane) {
                ranks[lane] += static_cast<std::uint32_t>(other < block[lane]);
            }
        }
        for (std::size_t lane = 0; lane < std::min(kBlock, keys.size() - first); ++lane) {
            indices[ranks[lane]] = static_cast<std::uint32_t>(block[lane]) & indexBits;
        }
    }
}

} // namespace clearway
