#pragma once

#include "plugin/processing/algorithm.h"

#include <array>

namespace clearway {

std::unique_ptr<Algorithm> makeHulls();

/// All that the provider offers.
inline constexpr std::array kAlgorithms{
    &makeHulls,
};

} // namespace clearway
