#pragma once

#include "core/base/progress.h"
#include "core/city/use.h"
#include "core/prepare/osm/osm_tags.h"

#include <span>

namespace clearway {

inline constexpr double kOsmMargin_m = 100;
/// A larger study area is a region, and not a district.
inline constexpr double kWidestOsmExtent_m = 20'000;

/// Where a feature came from, and what OpenStreetMap calls it.
struct OsmLabel {
    std::string id;
    std::string kind;
    std::string name;
};

struct OsmBuilding {
    OsmLabel label;
    Shape shape;
    ChosenHeight height;
    /// Empty where the tags do not say.
    std::optional<Use> use;
};

enum class WidthSource : std::uint8_t { Estimate, Tag, Kerbs, Surface };

struct OsmStreet {
    OsmLabel label;
    Street street;
    WidthSource widthSource = WidthSource::Estimate;
};

struct OsmBay {
    OsmLabel label;
    Shape shape;
    Parking parking = Parking::Unknown;
    std::optional<int> capacity;
    Address address;
};

struct OsmObstacle {
    OsmLabel label;
    Shape shape;
    /// Empty for what can be seen across or through.
    std::optional<double> height_m;
};

struct OsmOpenSpace {
    OsmLabel label;
    Shape shape;
};

/// A city as someone on foot meets it.
struct OsmCity {
    /// All is clipped to it.
    Box extent;
    /// The part of the extent that the data covers.
    Shape area;
    /// With their passages cut out.
    std::vector<OsmBuilding> buildings;
    /// Canopies and raised buildings, under which people walk.
    std::vector<OsmBuilding> roofs;
    /// The ids of buildings that are left out because they lie underground, and because next to nothing is left of
    /// them.
    std::vector<std::string> underground;
    std::vector<std::string> tooSmall;
    /// Cut at crossings and bus stops, where the kerb is marked as free of parking.
    std::vector<OsmStreet> streets;
    std::vector<OsmBay> bays;
    /// Open at gates, bridges and piers.
    std::vector<OsmObstacle> obstacles;
    /// Each has a name of its own, and can be walked to from the streets.
    std::vector<OsmOpenSpace> openSpaces;
    /// With stiles and turnstiles.
    Shape steps;
    /// It runs on under buildings, and does not overlap the steps.
    Shape privateGround;
};

/// Whether `cityOf` has any use for an element with these tags.
bool isOfUseInCity(const OsmTags& tags);

/// Clips all to the extent, which by default is the buildings' and a margin. `statedBounds` is the land that the
/// file claims to cover, if it says.
OsmCity cityOf(std::span<const OsmElement> elements, std::optional<Box> extent, const Shape& statedBounds = {},
               const Progress& progress = {});

} // namespace clearway
