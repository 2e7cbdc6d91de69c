#include "core/base/quantile.h"
#include "core/geometry/overlay.h"
#include "core/prepare/osm/building_use.h"
#include "core/prepare/osm/osm_parts.h"

namespace clearway {
namespace {

constexpr double kLeastBuilding_m2 = 1;
/// Kiosks, sheds and garages have one storey, whatever the town around them.
constexpr double kLargestShed_m2 = 40;

OsmBuilding buildingOf(const OsmElement& element, const Box& extent) {
    const bool isShed = area(element.shape) < kLargestShed_m2 || isRoofOnly(element.tags) ||
                        element.tags.is("building", {"garage", "garages", "shed", "kiosk", "hut", "toilets"});
    return {labelOf(element, {"building", "building:part"}), clipped(element.shape, extent),
            chooseHeight(heightEvidenceOf(element.tags), isShed ? kStoreyHeight_m : kAssumedHeight_m),
            useOf(element.tags)};
}

/// The mean height of the parts that stand on an outline, which keeps their volume. `parts` come tallest first.
void takeHeightOfParts(OsmBuilding& building, std::span<const OsmBuilding> parts, const ShapeSet& partShapes) {
    Shape uncovered = building.shape;
    double volume_m3 = 0;
    HeightSource source = HeightSource::Field;
    for (const std::uint32_t number : partShapes.near(bounds(building.shape))) {
        const OsmBuilding& part = parts[number];
        if (part.height.source != HeightSource::Assumed && intersects(uncovered, part.shape)) {
            const double before_m2 = area(uncovered);
            uncovered = difference(uncovered, part.shape);
            volume_m3 += (before_m2 - area(uncovered)) * part.height.height_m;
            source = std::max(source, part.height.source);
        }
    }
    if (const double covered_m2 = area(building.shape) - area(uncovered); covered_m2 > area(building.shape) / 4) {
        building.height = {volume_m3 / covered_m2, source};
    }
}

/// Parts lie within an outline, and counting both would double the rubble. One with no outline is a building.
void addLoneParts(std::span<const OsmBuilding> parts, OsmCity& city, const Progress& progress) {
    const ShapeSet outlines = shapesOf(city.buildings);
    std::vector<OsmBuilding> lone;
    std::ranges::copy_if(parts, std::back_inserter(lone),
                         [&](const OsmBuilding& part) { return !outlines.contains(interiorPoint(part.shape)); });
    const ShapeSet loneShapes = shapesOf(lone);
    for (std::size_t number = 0; number < lone.size(); ++number) {
        progress.throwIfCancelled();
        Shape own = outlines.cutFrom(lone[number].shape);
        for (const std::uint32_t taller : loneShapes.near(bounds(own))) {
            own = taller < number ? difference(own, lone[taller].shape) : own;
        }
        city.buildings.push_back({lone[number].label, std::move(own), lone[number].height, lone[number].use});
    }
}

/// Three storeys are a poor guess in a city centre, and the neighbours' median is a better one.
void assumeHeightsOfNeighbours(std::vector<OsmBuilding>& buildings, const Progress& progress) {
    constexpr double kNeighbourhood_m = 150;
    constexpr double kLargeBuilding_m2 = 1000;
    constexpr std::size_t kEnoughNeighbours = 5;
    constexpr double kTallestGuess_m = 8 * kStoreyHeight_m;
    const ShapeSet shapes = shapesOf(buildings);
    for (OsmBuilding& building : buildings) {
        progress.throwIfCancelled();
        if (building.height.source != HeightSource::Assumed || building.height.height_m < kAssumedHeight_m) {
            continue;
        }
        // Kiosks say nothing of a block.
        const double least_m2 = std::min(area(building.shape), kLargeBuilding_m2) / 4;
        std::vector<double> known;
        for (const std::uint32_t number : shapes.near(bounds(building.shape).grown(kNeighbourhood_m))) {
            const OsmBuilding& neighbour = buildings[number];
            if (neighbour.height.source != HeightSource::Assumed && area(neighbour.shape) > least_m2) {
                known.push_back(neighbour.height.height_m);
            }
        }
        if (known.size() >= kEnoughNeighbours) {
            building.height.height_m = std::min(nearestRank(known, 0.5), kTallestGuess_m);
        }
    }
}

ShapeSet bridgesIn(const OsmSource& source, const Box& extent) {
    std::vector<Shape> decks;
    for (const OsmElement& element : source.elements) {
        if (element.tags.has("bridge") || element.tags["man_made"] == "bridge") {
            decks.push_back(element.tags.has("bridge") ? surfaceOf(element, extent) : clipped(element.shape, extent));
        }
    }
    return ShapeSet(std::move(decks));
}

bool liesUnderground(const OsmBuilding& building, const OsmTags& tags, const ShapeSet& bridges) {
    return isUnderground(tags) &&
           !(mayOnlyBeSpanned(tags) && (building.use == Use::Home || touches(bridges, building.shape)));
}

} // namespace

void addBuildings(const OsmSource& source, OsmCity& city) {
    std::vector<OsmBuilding> parts;
    std::vector<OsmBuilding> groundedParts;
    std::vector<Shape> passages;
    const ShapeSet bridges = bridgesIn(source, city.extent);
    source.forEach([&](const OsmElement& element) {
        const OsmTags& tags = element.tags;
        if (source.network->isOpenPassage(element)) {
            passages.push_back(surfaceOf(element, city.extent));
        }
        if (!tags.has("building") && !tags.has("building:part")) {
            return;
        }
        OsmBuilding building = buildingOf(element, city.extent);
        if (building.shape.empty()) {
            return;
        }
        if (liesUnderground(building, tags, bridges)) {
            if (tags.has("building")) {
                city.underground.push_back(element.id);
            }
            return;
        }
        if (tags.has("building")) {
            (isRoofOnly(tags) ? city.roofs : city.buildings).push_back(std::move(building));
            return;
        }
        if (!isRoofOnly(tags)) {
            groundedParts.push_back(building);
        }
        parts.push_back(std::move(building));
    });
    for (std::vector<OsmBuilding>* list : {&parts, &groundedParts}) {
        std::ranges::stable_sort(*list, std::greater{}, [](const OsmBuilding& part) { return part.height.height_m; });
    }
    addLoneParts(groundedParts, city, source.progress);

    const ShapeSet partShapes = shapesOf(parts);
    const ShapeSet openings(std::move(passages));
    for (OsmBuilding& building : city.buildings) {
        source.progress.throwIfCancelled();
        if (building.height.source == HeightSource::Assumed) {
            takeHeightOfParts(building, parts, partShapes);
        }
        const bool hadShape = !building.shape.empty();
        building.shape = withoutScraps(openings.cutFrom(building.shape), kLeastBuilding_m2);
        if (hadShape && building.shape.empty()) {
            city.tooSmall.push_back(building.label.id);
        }
    }
    std::erase_if(city.buildings, [](const OsmBuilding& building) { return building.shape.empty(); });
    assumeHeightsOfNeighbours(city.buildings, source.progress);
}

} // namespace clearway
