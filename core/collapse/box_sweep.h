#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace clearway {

/// A box with a height interval, and the number of what it holds.
struct UprightBox {
    float west = 0;
    float east = 0;
    float south = 0;
    float north = 0;
    float bottom = 0;
    float top = 0;
    std::uint32_t number = 0;
};

using NumberPair = std::pair<std::uint32_t, std::uint32_t>;

/// The numbers of each two boxes that overlap, once, in no set order. It sorts the boxes from west to east, which is
/// quickest where they nearly are so already.
void findOverlaps(std::span<UprightBox> boxes, std::vector<NumberPair>& pairs);

} // namespace clearway
