#pragma once

#include "core/city/use.h"
#include "core/prepare/osm/osm_tags.h"

namespace clearway {

/// From the tags of the outline itself. Empty where they say only that it is a building.
std::optional<Use> useOf(const OsmTags& tags);

} // namespace clearway
