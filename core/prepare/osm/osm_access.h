#pragma once

#include "core/prepare/osm/osm_tags.h"

/// What OpenStreetMap's tags say of who may pass, and on which level.
namespace clearway {

enum class FootAccess : std::uint8_t { Public, Private, Forbidden };

/// From `locked`, then `foot`, then `access`.
FootAccess footAccessOf(const OsmTags& tags);

/// Not indoors, on a roof, in a tunnel or on another floor. `layer` alone only says what passes over what.
bool isOnGroundFloor(const OsmTags& tags);
/// A bridge, or something that lies on one.
bool isRaised(const OsmTags& tags);
bool isMotorwayOrSlipRoad(const OsmTags& tags);
/// A way on the ground or on a bridge, along which anybody may walk.
bool isPublicWay(const OsmElement& element);

/// A place at which a fence may be passed, if it is not shut.
bool isGate(const OsmTags& tags);
/// As `footAccessOf`, but people walk round a boom or a bollard that bars only the traffic.
FootAccess accessThrough(const OsmTags& gate);
/// A stile, a turnstile or the like, which walkers pass and wheelchairs do not.
bool isStile(const OsmTags& tags);

/// An assembly point that is meant for earthquakes, or for no hazard in particular.
bool isEarthquakeAssemblyPoint(const OsmTags& tags);
/// Such a point, a park or a square, that is open to all.
bool isOpenSpace(const OsmTags& tags);

} // namespace clearway
