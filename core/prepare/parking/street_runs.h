#pragma once

#include "core/city/street.h"

#include <span>

namespace clearway {

/// Streets that continue one another and are alike. A map cuts a street wherever a tag changes, and a row of cars
/// must not break there, since each break is a gap that people can walk through.
struct StreetRun {
    Street street;
    struct Source {
        /// Its place among the streets that were joined.
        std::size_t index = 0;
        /// The run goes against it, so that their left and right are swapped.
        bool isReversed = false;
    };
    /// For each segment of the line, the street that it came from.
    std::vector<Source> sources;
};

std::vector<StreetRun> joinedIntoRuns(std::span<const Street> streets);

} // namespace clearway
