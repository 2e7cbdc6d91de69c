#include "core/geometry/overlay.h"
#include "core/prepare/ground/private_ground.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

/// With its ballast, and wide enough to leave no lane between two tracks.
constexpr double kTrack_m = 5;
constexpr double kLeastPiece_m2 = 10;

bool runsOnTheGround(const OsmTags& tags) {
    return isOnGroundFloor(tags) && !tags.has("bridge") && !tags.has("tunnel");
}

bool isRailway(const OsmTags& tags) {
    return tags.is("railway", {"rail", "narrow_gauge", "light_rail", "subway", "funicular", "preserved"}) &&
           !tags.has("embedded") && !tags.has("highway");
}

/// The town's streets at ground level, and this much beside them.
ShapeSet streetsWith(double verge_m, const OsmSource& source, const Box& extent) {
    std::vector<Shape> streets;
    for (const OsmElement& way : source.elements) {
        if (way.tags.has("highway") && way.tags["highway"] != "service" && isStreet(way) && isPublicWay(way) &&
            !isRaised(way.tags)) {
            streets.push_back(buffered(surfaceOf(way, extent), verge_m, Corners::Sharp));
        }
    }
    return ShapeSet(std::move(streets));
}

/// A level crossing may be mapped without its path.
ShapeSet levelCrossingsOf(const OsmSource& source) {
    std::vector<Shape> crossings;
    for (const OsmElement& node : source.elements) {
        if (node.point && node.tags.is("railway", {"level_crossing", "crossing"}) &&
            footAccessOf(node.tags) == FootAccess::Public && source.network->waysAt(*node.point).empty()) {
            crossings.push_back(disc(*node.point, 0.7 * kTrack_m, 8));
        }
    }
    return ShapeSet(std::move(crossings));
}

std::vector<OsmObstacle> linesOfTraffic(const OsmSource& source, const Box& extent) {
    std::vector<OsmObstacle> found;
    source.forEach([&](const OsmElement& way) {
        const OsmTags& tags = way.tags;
        if ((isRailway(tags) || isMotorwayOrSlipRoad(tags)) && !way.isArea && runsOnTheGround(tags)) {
            const double width_m = isRailway(tags) ? kTrack_m : wayWidth_m(tags);
            if (Shape shape = clipped(strip(clippedLines(way, extent), width_m), extent); !shape.empty()) {
                found.push_back({labelOf(way, {"railway", "highway"}), std::move(shape)});
            }
        }
    });
    return found;
}

} // namespace

void addRailwaysAndMotorways(const OsmSource& source, OsmCity& city) {
    // Light rail this near to a kerb runs in the street as a tram does, often between its two halves.
    constexpr double kTramway_m = 8;
    std::vector<OsmObstacle> lines = linesOfTraffic(source, city.extent);
    if (lines.empty()) {
        return;
    }
    const ShapeSet decks = decksOver(shapesOf(lines), source, city.extent);
    const ShapeSet crossings = levelCrossingsOf(source);
    const ShapeSet streets = streetsWith(kPublicPavement_m, source, city.extent);
    const ShapeSet tramways = streetsWith(kTramway_m, source, city.extent);
    for (OsmObstacle& line : lines) {
        source.progress.throwIfCancelled();
        const Shape offStreet = (line.label.kind == "light_rail" ? tramways : streets).cutFrom(line.shape);
        line.shape = withoutScraps(crossings.cutFrom(decks.cutFrom(offStreet)), kLeastPiece_m2);
        line.label.kind = line.label.kind.starts_with("motorway") ? "motorway" : "railway";
        if (!line.shape.empty()) {
            city.obstacles.push_back(std::move(line));
        }
    }
}

} // namespace clearway
