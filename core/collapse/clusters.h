#pragma once

#include "core/geometry/vec2.h"

#include <span>
#include <vector>

namespace clearway {

/// Groups the boxes that overlap, directly or through others, into at most `most` each. Members ascend.
std::vector<std::vector<std::size_t>> clustersOf(std::span<const Box> boxes, std::size_t most);

} // namespace clearway
