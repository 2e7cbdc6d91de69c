#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

constexpr double kLeastWater_m2 = 1;
/// Assumed where no width is mapped.
constexpr double kRiver_m = 10;
constexpr double kStream_m = 2;

bool isWater(const OsmTags& tags) {
    return tags.is("natural", {"water", "wetland"}) || tags.is("waterway", {"riverbank", "dock"}) ||
           tags.is("landuse", {"reservoir", "basin"}) || tags["leisure"] == "swimming_pool" ||
           tags["amenity"] == "fountain";
}

/// An extract's coastline ends at the edge of its data, short of the margin around it. These lines lead such ends on
/// to the nearest edge of the extent.
std::vector<Polyline> withEndsLedOut(std::vector<Polyline> coast, const Box& extent) {
    std::vector<Vec2> ends;
    for (const Polyline& line : coast) {
        ends.insert(ends.end(), {line.front(), line.back()});
    }
    for (const Vec2 end : ends) {
        const Vec2 edge = nearestOnOutline(rectangle(extent.grown(1)), end);
        if (distance(end, edge) < 3 * kOsmMargin_m && std::ranges::count(ends, end) == 1) {
            coast.push_back({end, edge});
        }
    }
    return coast;
}

/// OpenStreetMap has no polygon for the sea, only a coastline with the land on its left.
Shape seaOf(std::span<const OsmElement> elements, const Box& extent) {
    constexpr double kShore_m = 0.2;
    constexpr double kSureShare = 0.9;
    std::vector<Polyline> coast;
    for (const OsmElement& element : elements) {
        if (element.tags["natural"] == "coastline") {
            std::ranges::move(clippedLines(element, extent), std::back_inserter(coast));
        }
    }
    // Where the file holds too little of the coast to enclose the sea, the shore itself still stops people.
    Shape sea = clipped(strip(coast, 2 * kShore_m), extent);
    const Shape divide = strip(withEndsLedOut(coast, extent), kShore_m);
    for (const Polygon& piece : coast.empty() ? Shape{} : difference(rectangle(extent), divide)) {
        const ShapeIndex inside(Shape{piece});
        double seaward_m = 0;
        double landward_m = 0;
        for (const Polyline& line : coast) {
            forEachSegment(line, [&](const Segment& stretch) {
                const Vec2 inland = leftOf(unit(stretch.to - stretch.from)) * kShore_m;
                seaward_m += inside.contains(stretch.at(0.5) - inland) ? distance(stretch.from, stretch.to) : 0;
                landward_m += inside.contains(stretch.at(0.5) + inland) ? distance(stretch.from, stretch.to) : 0;
            });
        }
        if (seaward_m > kSureShare * (seaward_m + landward_m)) {
            sea.push_back(piece);
        }
    }
    return united(sea);
}

Shape waterOf(const OsmElement& element, const Box& extent) {
    const OsmTags& tags = element.tags;
    if (isWater(tags)) {
        return clipped(element.shape, extent);
    }
    if (!tags.is("waterway", {"river", "canal", "stream"})) {
        return {};
    }
    const double width_m = mappedWidth_m(tags).value_or(tags["waterway"] == "stream" ? kStream_m : kRiver_m);
    return clipped(strip(clippedLines(element, extent), width_m), extent);
}

} // namespace

void addWater(const OsmSource& source, OsmCity& city) {
    std::vector<OsmObstacle> waters{{{"", "sea", ""}, seaOf(source.elements, city.extent)}};
    source.forEach([&](const OsmElement& element) {
        const bool isInTheOpen = isOnGroundFloor(element.tags) && !element.tags.has("covered");
        if (Shape shape = waterOf(element, city.extent); !shape.empty() && isInTheOpen) {
            waters.push_back({{element.id, "water", std::string(element.tags["name"])}, std::move(shape)});
        }
    });
    const ShapeSet decks = decksOver(shapesOf(waters), source, city.extent);
    const ShapeSet buildings = shapesOf(city.buildings);
    for (OsmObstacle& water : waters) {
        source.progress.throwIfCancelled();
        water.shape = withoutScraps(buildings.cutFrom(decks.cutFrom(water.shape)), kLeastWater_m2);
        if (!water.shape.empty()) {
            city.obstacles.push_back(std::move(water));
        }
    }
}

} // namespace clearway
