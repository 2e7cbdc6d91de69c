#include "core/prepare/osm/osm_city.h"

#include "core/base/errors.h"
#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

constexpr double kOvershoot_m = 0.75;

Box extentOfBuildings(std::span<const OsmElement> elements) {
    Box extent;
    for (const OsmElement& element : elements) {
        if (element.tags.has("building") && (!isUnderground(element.tags) || mayOnlyBeSpanned(element.tags))) {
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
                           "landuse", "man_made", "emergency", "entrance", "crossing", "railway", "embankment"})
                 .empty() ||
            tags.is("amenity", {"parking", "parking_space", "fountain", "marketplace"}) || tags.has("area:highway"));
}

OsmCity cityOf(std::span<const OsmElement> elements, std::optional<Box> extent, const Shape& statedBounds,
               const Progress& progress) {
    OsmCity city{.extent = extent ? *extent : extentOfBuildings(elements)};
    const double across_m = std::max(city.extent.size().x, city.extent.size().y);
    if (across_m > kWidestOsmExtent_m) {
        throw InputError("The study area would be " + std::to_string(std::llround(across_m / 1e3)) +
                         " km across, and the limit is " + std::to_string(std::lround(kWidestOsmExtent_m / 1e3)) +
                         " km. Give the EXTENT of the district that you study.");
    }
    const OsmNetwork network(elements);
    const auto source = [&](Progress part) { return OsmSource{elements, std::move(part), &network}; };
    addBuildings(source(progress.part(0, 0.15, "Shaping buildings")), city);
    addStreets(source(progress.part(0.15, 0.2, "Shaping streets")), city);
    addBays(source(progress.part(0.2, 0.22)), city);
    addArea(source(progress.part(0.22, 0.25)), statedBounds, city);
    addWater(source(progress.part(0.25, 0.3, "Shaping water and fences")), city);
    addRailwaysAndMotorways(source(progress.part(0.3, 0.35)), city);
    addFences(source(progress.part(0.35, 0.4)), city);
    addOpenSpaces(source(progress.part(0.4, 0.6, "Finding open spaces")), city);
    addSteps(source(progress.part(0.6, 0.65, "Finding steps and private ground")), city);
    addPrivateGround(source(progress.part(0.65, 1)), city);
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

double wayWidth_m(const OsmTags& tags) {
    return std::max(mappedWidth_m(tags).value_or(estimatedWidth_m(tags)), kNarrowestOpening_m);
}

Shape surfaceOf(const OsmElement& way, const Box& box) {
    if (way.isArea) {
        return clipped(way.shape, box);
    }
    const double width_m = wayWidth_m(way.tags);
    std::vector<Shape> stretches;
    for (const Polyline& line : clippedLines(way, box)) {
        stretches.push_back(buffered(extended(line, kOvershoot_m), width_m / 2, Corners::Sharp));
    }
    return united(stretches);
}

Shape strip(const std::vector<Polyline>& lines, double width_m) {
    std::vector<Shape> stretches;
    stretches.reserve(lines.size());
    for (const Polyline& line : lines) {
        // Lengthened, so that fences that meet at a corner or end at a wall leave no slit.
        stretches.push_back(buffered(extended(line, std::min(width_m / 2, 0.15)), width_m / 2, Corners::Sharp));
    }
    return united(stretches);
}

bool touches(const ShapeSet& others, const Shape& shape) {
    return std::ranges::any_of(others.near(bounds(shape)),
                               [&](std::uint32_t number) { return intersects(others.shapes()[number], shape); });
}

Shape withoutScraps(Shape shape, double least_m2) {
    std::erase_if(shape, [&](const Polygon& part) { return area(part) < least_m2; });
    return shape;
}

} // namespace clearway
