#pragma once

#include "core/prepare/osm/osm_tags.h"

/// The tags that limit a street's cars, and those that tell of its carriageway.
namespace clearway {

/// Parking is staggered, or allowed on either side but not on both.
bool hasOneRow(const OsmTags& tags);
/// The cars that one kerb of the whole way holds, in either parking scheme.
std::optional<int> kerbCapacityOf(const OsmTags& tags, Side side);
/// The cars that a car park or a space holds.
std::optional<int> bayCapacityOf(const OsmTags& tags);
bool isOneWay(const OsmTags& tags);
/// A driveway, an aisle or the like, which makes no junction with a street.
bool isDriveway(const OsmTags& tags);
/// An `area:highway` on which cars drive or park.
bool isCarriagewaySurface(const OsmTags& tags);

} // namespace clearway
