#pragma once

#include "plugin/read/scene_parts.h"

namespace clearway {

/// A layout's cars, and whatever else its field `element` names. `stallSources` gets the feature of each stall.
Design designOf(const Source& source, const Scene& scene, Assignment assignment, std::vector<Subject>& stallSources,
                Log& log);

} // namespace clearway
