#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/prepare/ground/private_ground.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

/// Room for a street, from its middle, beyond the last thing that is mapped.
constexpr double kFringe_m = 15;
/// A wider dent in the edge of the mapped land is taken to be land that the extract lacks.
constexpr double kWidestDent_m = 80;
constexpr double kThinning_m = 0.5;

void addCorners(const Shape& shape, std::vector<Vec2>& corners) {
    for (const Polygon& part : shape) {
        corners.insert(corners.end(), part.outer.begin(), part.outer.end());
    }
}

Shape withoutHoles(Shape shape) {
    for (Polygon& part : shape) {
        part.holes.clear();
    }
    return united(shape);
}

std::vector<Shape> sitesIn(const OsmSource& source, const Box& extent) {
    std::vector<Shape> sites;
    for (const OsmElement& element : source.elements) {
        if (Shape site = isOpenSpace(element.tags) ? clipped(siteOf(element), extent) : Shape(); !site.empty()) {
            sites.push_back(std::move(site));
        }
    }
    return sites;
}

/// Bounds that leave out most of the buildings are those of an earlier download, to which more was added.
bool holdsMostBuildings(const Shape& stated, const OsmCity& city) {
    const auto isInside = [&](const OsmBuilding& building) { return intersects(stated, building.shape); };
    const bool isAllStated = difference(rectangle(city.extent), stated).empty();
    return isAllStated || 2 * std::ranges::count_if(city.buildings, isInside) >= std::ssize(city.buildings);
}

Vec2 nearestOnStreets(Vec2 point, const OsmCity& city) {
    Vec2 nearest = point;
    double least_m = kOsmMargin_m;
    for (const OsmStreet& street : city.streets) {
        forEachSegment(street.street.line, [&](const Segment& stretch) {
            if (const Vec2 place = stretch.nearestTo(point); distance(place, point) < least_m) {
                least_m = distance(place, point);
                nearest = place;
            }
        });
    }
    return nearest;
}

Shape corridorsOf(const OsmCity& city) {
    std::vector<Shape> corridors;
    for (const OsmStreet& street : city.streets) {
        const double reach_m = street.street.width_m / 2 + kPublicPavement_m;
        corridors.push_back(buffered(extended(street.street.line, kPublicPavement_m), reach_m, Corners::Sharp));
    }
    return united(corridors);
}

/// The convex outline of these things, out to the streets that serve the outermost.
Shape outlineOf(std::span<const Shape> things, const OsmCity& city) {
    std::vector<Vec2> corners;
    for (const Shape& thing : things) {
        addCorners(thing, corners);
    }
    for (const Polygon& hull : convexHull(corners)) {
        for (const Vec2 corner : hull.outer) {
            corners.push_back(nearestOnStreets(corner, city));
        }
    }
    return buffered(convexHull(corners), kFringe_m, Corners::Sharp);
}

/// The land among the buildings, the sites and the streets between them. Streets alone are no guide, since an extract
/// holds them whole, however far they run.
Shape landAmong(std::vector<Shape> things, const Shape& corridors, const OsmCity& city) {
    for (const OsmBuilding& building : city.buildings) {
        things.push_back(building.shape);
    }
    const Shape outline = outlineOf(things, city);
    things.push_back(intersection(corridors, outline));
    for (Shape& thing : things) {
        thing = buffered(thing, kWidestDent_m / 2);
    }
    const Shape land = withoutHoles(buffered(withoutHoles(united(things)), kFringe_m - kWidestDent_m / 2));
    // Where the mapped things lie far apart, the land between them is all that joins them.
    return land.size() == 1 ? intersection(simplified(land, kFringe_m / 4), outline) : outline;
}

/// The streets beyond the land that run along its edge, or leave it and come back. Without them, the streets that
/// they join would end blind.
Shape streetsAround(const Shape& land, const Shape& corridors) {
    constexpr double kSeam_m = 0.1;
    // A street that only leads away meets the edge over no more than its own width.
    constexpr double kWidestStreet_m = 40;
    std::vector<Shape> links;
    const Shape margin = difference(buffered(land, kOsmMargin_m, Corners::Sharp), land);
    for (const Polygon& part : intersection(corridors, margin)) {
        Shape link = buffered(Shape{part}, kSeam_m, Corners::Sharp);
        if (const Box contact = bounds(intersection(link, land));
            !contact.isEmpty() && length(contact.size()) > kWidestStreet_m) {
            links.push_back(std::move(link));
        }
    }
    return united(links);
}

} // namespace

void addArea(const OsmSource& source, const Shape& statedBounds, OsmCity& city) {
    const std::vector<Shape> sites = sitesIn(source, city.extent);
    const bool isStated = !statedBounds.empty() && holdsMostBuildings(statedBounds, city);
    if (!isStated && city.buildings.empty()) {
        city.area = rectangle(city.extent);
        return;
    }
    const Shape corridors = corridorsOf(city);
    const Shape land = isStated ? statedBounds : landAmong(sites, corridors, city);
    std::vector<Shape> pieces{land, streetsAround(land, corridors)};
    std::ranges::copy_if(sites, std::back_inserter(pieces), [&](const Shape& site) { return intersects(site, land); });
    city.area = clipped(simplified(united(pieces), kThinning_m), city.extent);
}

} // namespace clearway
