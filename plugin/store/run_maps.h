#pragma once

#include "core/geometry/shape.h"

#include <cstdint>
#include <string>

namespace clearway {

/// What a result notes of one layout's run in its typical replicate, so that a later one may copy that run's layers.
struct RunMaps {
    /// As designKeysOf gives it.
    std::string design;
    std::uint64_t replicate = 0;
    /// Their names, and how each ends in this result.
    std::vector<std::string> layers;
    std::string suffix;
    /// Of the layers as they were written. It tells whether the user has changed them since.
    std::string digest;
    /// All that the rest of a result needs of the run.
    Shape firstHulls;
    double meanTime_s = 0;
};

} // namespace clearway
