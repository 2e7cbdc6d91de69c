#pragma once

#include "core/city/street.h"
#include "plugin/read/vector_input.h"

namespace clearway {

/// Fills in what a bay's own fields leave open from CurbLR's `location` and `regulations`, where the layer has them.
void addCurbLrProperties(const VectorInput& input, const Feature& feature, Bay& bay);

} // namespace clearway
