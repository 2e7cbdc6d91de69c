#include "core/geometry/overlay.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

constexpr double kPavement_m = 2;

/// The outline of a bridge does not say who may use it. The ways on it do.
bool carriesOnlyClosedWays(const OsmElement& bridge, std::span<const OsmElement> elements) {
    const Box box = bounds(bridge.shape);
    bool carriesAny = false;
    for (const OsmElement& way : elements) {
        if (way.tags.has("bridge") && (way.tags.has("highway") || way.tags.has("railway")) &&
            intersects(surfaceOf(way, box), bridge.shape)) {
            if (isPublicWay(way)) {
                return false;
            }
            carriesAny = true;
        }
    }
    return carriesAny;
}

} // namespace

ShapeSet decksOver(const ShapeSet& obstacles, const OsmSource& source, const Box& extent) {
    const auto isNear = [&](const Polyline& line) { return !obstacles.near(bounds(line)).empty(); };
    std::vector<Shape> decks;
    for (const OsmElement& element : source.elements) {
        source.progress.throwIfCancelled();
        const OsmTags& tags = element.tags;
        const bool isStructure = tags.is("man_made", {"pier", "bridge", "breakwater", "quay"});
        if (!(isStructure || isPublicWay(element)) || std::ranges::none_of(element.lines, isNear)) {
            continue;
        }
        if (!isStructure || element.shape.empty()) {
            const Shape deck = surfaceOf(element, extent);
            const bool hasPavements = tags.has("bridge") && isStreet(element);
            decks.push_back(hasPavements ? buffered(deck, kPavement_m, Corners::Sharp) : deck);
        } else if (tags["man_made"] != "bridge" || !carriesOnlyClosedWays(element, source.elements)) {
            decks.push_back(clipped(element.shape, extent));
        }
    }
    return ShapeSet(std::move(decks));
}

} // namespace clearway
