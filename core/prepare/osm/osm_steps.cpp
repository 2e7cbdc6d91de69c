#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"
#include "core/prepare/osm/osm_passage.h"

namespace clearway {
namespace {

constexpr double kLeastSteps_m2 = 0.5;
/// A stile's patch is this much wider than its gap in the fence.
constexpr double kStileOverlap_m = 0.5;
constexpr double kThinning_m = 0.1;

bool isFlightOfSteps(const OsmElement& element) {
    const OsmTags& tags = element.tags;
    const bool hasRamp = tags["ramp:wheelchair"] == "yes" || tags["ramp"] == "wheelchair" ||
                         tags.is("wheelchair", {"yes", "designated"});
    return tags["highway"] == "steps" && !hasRamp && isGroundWay(element);
}

ShapeSet carriagewaysOf(const OsmCity& city) {
    std::vector<Shape> carriageways;
    carriageways.reserve(city.streets.size());
    for (const OsmStreet& street : city.streets) {
        carriageways.push_back(buffered(street.street.line, street.street.width_m / 2, Corners::Sharp));
    }
    return ShapeSet(std::move(carriageways));
}

/// Steps are drawn up to the middle of the way that they lead to, and may have a ramp beside them. Neither is theirs.
ShapeSet stepFreeWaysOf(const OsmSource& source, const OsmCity& city) {
    constexpr double kWheelchairLane_m = 1.5;
    std::vector<Shape> ways;
    for (const OsmElement& way : source.elements) {
        if (!way.isArea && way.tags["highway"] != "steps" && isPublicWay(way) && !isRaised(way.tags)) {
            for (const Polyline& line : clippedLines(way, city.extent)) {
                ways.push_back(buffered(line, kWheelchairLane_m / 2, Corners::Sharp));
            }
        }
    }
    return ShapeSet(std::move(ways));
}

Shape flightOf(const OsmElement& steps, const PassageWalls& walls, const Box& extent) {
    if (steps.isArea) {
        return clipped(steps.shape, extent);
    }
    const double width_m = wayWidth_m(steps.tags);
    std::vector<Shape> pieces;
    for (const Polyline& line : clippedLines(steps, extent)) {
        pieces.push_back(buffered(line, width_m / 2, Corners::Sharp));
        forEachSegment(line, [&](const Segment& stretch) { pieces.push_back(walls.spanning(stretch, width_m)); });
    }
    return united(pieces);
}

Shape patchAt(Vec2 stile, const OsmTags& tags, const OsmNetwork& network, const PassageWalls& walls) {
    const double side_m = std::max(mappedWidth_m(tags).value_or(kGate_m), kNarrowestOpening_m) + kStileOverlap_m;
    const std::vector<const OsmElement*> ways = network.waysAt(stile);
    if (!ways.empty()) {
        return walls.spanning(stretchAround(stile, *ways.front(), side_m), side_m);
    }
    // On neither a way nor a fence, it is in a station below or in a hall.
    return walls.touches(stile, side_m) ? rectangle(boxAround(stile, side_m / 2)) : Shape();
}

} // namespace

void addSteps(const OsmSource& source, OsmCity& city) {
    const PassageWalls walls(city);
    const ShapeSet carriageways = carriagewaysOf(city);
    const ShapeSet stepFree = stepFreeWaysOf(source, city);
    std::vector<Shape> pieces;
    source.forEach([&](const OsmElement& element) {
        const OsmTags& tags = element.tags;
        if (isFlightOfSteps(element)) {
            const Shape whole = carriageways.cutFrom(flightOf(element, walls, city.extent));
            const Shape own = withoutScraps(stepFree.cutFrom(whole), kLeastSteps_m2);
            // A step or two between close ways must not vanish.
            pieces.push_back(own.empty() && !isRaised(tags) ? whole : own);
        } else if (element.point && isStile(tags) && isOnGroundFloor(tags) && tags.rank("layer") == 0) {
            pieces.push_back(patchAt(*element.point, tags, *source.network, walls));
        }
    });
    city.steps = withoutScraps(intersection(simplified(united(pieces), kThinning_m), city.area), kLeastSteps_m2);
}

} // namespace clearway
