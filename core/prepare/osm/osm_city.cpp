#include "core/prepare/osm/osm_city.h"

#include "core/base/errors.h"
#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

constexpr double kOvershoot_m = 0.75;
/// Narrower ways are mapped, but an opening must let a wheelchair through.
constexpr double kNarrowestOpening_m = 1.2;

Box extentOfBuildings(std::span<const OsmElement> elements) {
    Box extent;
    for (const OsmElement& element : elements) {
        if (element.tags.has("building") && !isUnderground(element.tags)) {
            extent.add(bounds(element.shape));
        }
    }
    if (extent.isEmpty()) {
        throw InputError("The file has no buildings for the study area to follow. Export it with its buildings and "
                         "their nodes, or give an EXTENT.");
    }
    return extent.grown(kOsmMargin_m);
}

} // namespace

bool isOfUseInCity(const OsmTags& tags) {
    const bool isNoMereFurniture =
        !tags.is("highway", {"street_lamp", "give_way", "stop"}) && !tags.is("natural", {"tree", "stone"});
    return isNoMereFurniture &&
           (!tags.firstOf({"building", "building:part", "highway", "barrier", "natural", "waterway", "leisure", "place",
                           "landuse", "man_made", "emergency", "entrance", "crossing"})
                 .empty() ||
            tags.is("amenity", {"parking", "parking_space", "fountain"}) || tags.has("area:highway"));
}

OsmCity cityOf(std::span<const OsmElement> elements, std::optional<Box> extent, const Progress& progress) {
    OsmCity city{.extent = extent ? *extent : extentOfBuildings(elements)};
    const double across_m = std::max(city.extent.size().x, city.extent.size().y);
    if (across_m > kWidestOsmExtent_m) {
        throw InputError("The study area would be " + std::to_string(std::llround(across_m / 1e3)) +
                         " km across, and the limit is " + std::to_string(std::lround(kWidestOsmExtent_m / 1e3)) +
                         " km. Give the EXTENT of the district that you study.");
    }
    addBuildings({elements, progress.part(0, 0.2, "Shaping buildings")}, city);
    addStreets({elements, progress.part(0.2, 0.3, "Shaping streets")}, city);
    addBays({elements, progress.part(0.3, 0.35)}, city);
    addWater({elements, progress.part(0.35, 0.5, "Shaping water and fences")}, city);
    addFences({elements, progress.part(0.5, 0.6)}, city);
    addOpenSpaces({elements, progress.part(0.6, 1, "Finding open spaces")}, city);
    return city;
}

OsmLabel labelOf(const OsmElement& element, std::initializer_list<std::string_view> kindKeys) {
    return {element.id, std::string(element.tags.firstOf(kindKeys)), std::string(element.tags["name"])};
}

Shape clipped(const Shape& shape, const Box& box) {
    const Box own = bounds(shape);
    if (!box.overlaps(own)) {
        return {};
    }
    return box.contains(own.low) && box.contains(own.high) ? shape : intersection(shape, rectangle(box));
}

std::vector<Polyline> clippedLines(const OsmElement& element, const Box& box) {
    std::vector<Polyline> lines;
    for (const Polyline& line : element.lines) {
        std::ranges::move(clipped(line, box), std::back_inserter(lines));
    }
    return lines;
}

Shape surfaceOf(const OsmElement& way, const Box& box) {
    if (way.isArea) {
        return clipped(way.shape, box);
    }
    const double width_m = std::max(mappedWidth_m(way.tags).value_or(estimatedWidth_m(way.tags)), kNarrowestOpening_m);
    std::vector<Shape> stretches;
    for (const Polyline& line : clippedLines(way, box)) {
        stretches.push_back(buffered(extended(line, kOvershoot_m), width_m / 2, Corners::Sharp));
    }
    return united(stretches);
}

Shape withoutScraps(Shape shape, double least_m2) {
    std::erase_if(shape, [&](const Polygon& part) { return area(part) < least_m2; });
    return shape;
}

} // namespace clearway
