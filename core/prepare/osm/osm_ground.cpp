#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/prepare/ground/private_ground.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"

#include <set>

namespace clearway {
namespace {

constexpr double kLeastPrivate_m2 = 2;

bool isPublicPlace(const OsmElement& element) {
    const OsmTags& tags = element.tags;
    const bool isCarPark = tags.is("amenity", {"parking", "parking_space"}) &&
                           !tags.is("parking", {"multi-storey", "rooftop", "garage_boxes", "sheds"});
    // With no name and no word on access, these are mostly in somebody's yard.
    const bool isPublicGarden = tags.is("leisure", {"garden", "playground"}) && tags["garden:type"] != "residential" &&
                                (tags.has("name") || tags.has("access"));
    const bool isPaved = tags["amenity"] == "marketplace" || tags["railway"] == "platform" ||
                         tags.is("man_made", {"pier", "quay", "bridge"}) || tags["highway"] == "pedestrian" ||
                         tags.is("area:highway", {"footway", "pedestrian", "path"});
    const bool isGreen = isPublicGarden || tags.is("leisure", {"park", "common", "dog_park"});
    // A pedestrian street that closes on itself is a loop round a block, unless it is marked as an area.
    const bool isLoop = tags.has("highway") && !element.isArea;
    return isOpenSpace(tags) || ((isCarPark || isPaved || isGreen) && !isLoop && !tags.has("building") &&
                                 isOnGroundFloor(tags) && footAccessOf(tags) == FootAccess::Public);
}

/// A way that has no pavements. A driveway leads to a house, unless people on foot are invited.
bool isPublicPath(const OsmElement& way, const OsmNetwork& network) {
    const OsmTags& tags = way.tags;
    if (tags.is("service", {"driveway", "drive-through"}) && !tags.is("foot", {"yes", "designated", "permissive"})) {
        return false;
    }
    if (isPassage(way)) {
        return network.isOpenPassage(way) && (isPublicWay(way) || footAccessOf(tags) == FootAccess::Public);
    }
    return isPublicWay(way) && (!isStreet(way) || tags["highway"] == "service");
}

std::vector<Shape> publicCarriagewaysOf(const OsmSource& source, const OsmCity& city) {
    std::set<std::string_view> leftOut;
    std::vector<Shape> carriageways;
    for (const OsmElement& way : source.elements) {
        if (way.tags.has("highway") && (!isPublicWay(way) || way.tags["highway"] == "service")) {
            leftOut.insert(way.id);
        } else if (way.tags["highway"] == "pedestrian" && !way.isArea) {
            carriageways.push_back(surfaceOf(way, city.extent));
        }
    }
    for (const OsmStreet& street : city.streets) {
        if (!leftOut.contains(street.label.id)) {
            carriageways.push_back(buffered(street.street.line, street.street.width_m / 2, Corners::Sharp));
        }
    }
    return carriageways;
}

/// Paths, but for those that can be reached only through a gate that is private or locked.
Shape publicPathsOf(const OsmSource& source, const Box& extent, const ShapeSet& pavedGround) {
    constexpr double kAroundGate_m = 3;
    std::vector<Shape> surfaces;
    std::vector<Shape> shutGates;
    for (const OsmElement& way : source.elements) {
        source.progress.throwIfCancelled();
        if (!way.tags.has("highway") || !isPublicPath(way, *source.network)) {
            continue;
        }
        Shape& surface = surfaces.emplace_back(surfaceOf(way, extent));
        for (const OsmElement* gate : source.network->gatesOn(way)) {
            if (accessThrough(gate->tags) != FootAccess::Public && !way.isArea) {
                const double reach_m = std::max(kAroundGate_m, wayWidth_m(way.tags));
                surface = difference(surface, disc(gate->point.value(), reach_m, 8));
                shutGates.push_back(disc(gate->point.value(), reach_m + 1, 8));
            }
        }
    }
    const ShapeSet gates(std::move(shutGates));
    Shape paths = united(surfaces);
    std::erase_if(paths, [&](const Polygon& part) { return touches(gates, {part}) && !touches(pavedGround, {part}); });
    return paths;
}

std::vector<Shape> frontagesOf(const OsmCity& city) {
    std::vector<Shape> frontages;
    frontages.reserve(city.buildings.size() + city.obstacles.size());
    for (const OsmBuilding& building : city.buildings) {
        frontages.push_back(building.shape);
    }
    // These stand at the kerb, with the pavement behind them.
    const std::set<std::string_view> roadside{"guard_rail", "railing", "jersey_barrier", "cable_barrier"};
    for (const OsmObstacle& obstacle : city.obstacles) {
        if (!roadside.contains(obstacle.label.kind)) {
            frontages.push_back(obstacle.shape);
        }
    }
    return frontages;
}

} // namespace

void addPrivateGround(const OsmSource& source, OsmCity& city) {
    GroundEvidence evidence{
        .area = city.area, .carriageways = publicCarriagewaysOf(source, city), .frontages = frontagesOf(city)};
    for (const OsmElement& element : source.elements) {
        if (!element.shape.empty() && isPublicPlace(element)) {
            evidence.publicPlaces.push_back(clipped(element.shape, city.extent));
        }
    }
    for (const OsmOpenSpace& site : city.openSpaces) {
        if (site.label.kind == "assembly_point") {
            evidence.publicPlaces.push_back(site.shape);
        }
    }
    std::vector<Shape> paved = evidence.carriageways;
    paved.insert(paved.end(), evidence.publicPlaces.begin(), evidence.publicPlaces.end());
    evidence.publicPlaces.push_back(publicPathsOf(source, city.extent, ShapeSet(std::move(paved))));
    city.privateGround =
        withoutScraps(difference(privateGroundOf(evidence, source.progress), city.steps), kLeastPrivate_m2);
}

} // namespace clearway
