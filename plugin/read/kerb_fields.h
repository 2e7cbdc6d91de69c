#pragma once

#include "core/city/street.h"
#include "plugin/read/vector_input.h"

/// Reads streets and bays with the fields that say how they are parked. A value that cannot be read is an error.
namespace clearway {

std::vector<Street> readStreets(const VectorInput& input, const Column& width, const MapFrame& frame, Log& log,
                                const Progress& progress);
std::vector<Bay> readBays(const VectorInput& input, const MapFrame& frame, Log& log, const Progress& progress);

} // namespace clearway
