#pragma once

#include "core/city/design.h"

#include <span>

namespace clearway {

/// Neighbouring stalls that a city would keep or clear together, as indexes into their design.
using KerbStretch = std::vector<std::size_t>;

/// Puts each stall in one stretch: a row, or a part of a long one.
std::vector<KerbStretch> kerbStretchesOf(std::span<const Stall> stalls);

} // namespace clearway
