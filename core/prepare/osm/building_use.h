#pragma once

#include "core/city/use.h"
#include "core/prepare/osm/osm_tags.h"

namespace clearway {

/// Of a word in lower case: one of kUseNames, a kind of building as OpenStreetMap calls it, or a plural of either.
std::optional<Use> useCalled(std::string_view word);

/// From the tags of the outline itself. Empty where they say only that it is a building.
std::optional<Use> useOf(const OsmTags& tags);

} // namespace clearway
