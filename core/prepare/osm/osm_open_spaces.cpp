#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"

#include <set>

namespace clearway {
namespace {

/// Room for some hundreds of people. A mapped assembly point counts whatever its size.
constexpr double kLeastOpenSpace_m2 = 400;
constexpr double kNarrowestOpenSpace_m = 3;
constexpr double kAssemblyPointRadius_m = 5;
/// Half the narrowest gap that counts as a way in.
constexpr double kBodyRadius_m = 0.35;

ShapeSet barriersOf(const OsmCity& city, const Progress& progress) {
    std::vector<Shape> barriers;
    const auto addAll = [&](const auto& features) {
        for (const auto& feature : features) {
            progress.throwIfCancelled();
            barriers.push_back(buffered(feature.shape, kBodyRadius_m, Corners::Sharp));
        }
    };
    addAll(city.buildings);
    addAll(city.obstacles);
    return ShapeSet(std::move(barriers));
}

/// The free ground that holds a through street. Courtyards, islands and locked gardens are not part of it.
ShapeIndex streetSpaceOf(const OsmCity& city, const ShapeSet& barriers) {
    std::vector<Shape> pieces;
    for (Polygon& piece : barriers.cutFrom(city.area)) {
        pieces.push_back({std::move(piece)});
    }
    if (pieces.empty()) {
        return {};
    }
    const Shape& largest = *std::ranges::max_element(pieces, {}, [](const Shape& piece) { return area(piece); });
    Shape reached;
    for (const Shape& piece : pieces) {
        const Box box = bounds(piece);
        const auto runsThrough = [&](const OsmStreet& street) {
            const Vec2 start = street.street.line.front();
            return box.contains(start) && street.label.kind != "service" && contains(piece, start);
        };
        if (&piece == &largest ||
            (area(piece) > kLeastOpenSpace_m2 && std::ranges::any_of(city.streets, runsThrough))) {
            reached.push_back(piece.front());
        }
    }
    return ShapeIndex(reached);
}

std::vector<OsmOpenSpace> candidatesIn(const OsmSource& source, const OsmCity& city) {
    std::vector<OsmOpenSpace> candidates;
    for (const OsmElement& element : source.elements) {
        if (!isOpenSpace(element.tags)) {
            continue;
        }
        OsmOpenSpace space{labelOf(element, {"leisure", "place", "landuse"}), siteOf(element)};
        if (isEarthquakeAssemblyPoint(element.tags)) {
            space.label.kind = "assembly_point";
        }
        if (space.shape = intersection(space.shape, city.area); !space.shape.empty()) {
            candidates.push_back(std::move(space));
        }
    }
    // Where two overlap, an assembly point keeps the ground, and otherwise the larger.
    std::ranges::stable_sort(candidates, std::greater{}, [](const OsmOpenSpace& space) {
        return std::pair(space.label.kind == "assembly_point", area(space.shape));
    });
    return candidates;
}

Shape withoutStrips(const Shape& shape) {
    const Shape core = buffered(shape, -kNarrowestOpenSpace_m / 2, Corners::Sharp);
    return intersection(buffered(core, kNarrowestOpenSpace_m / 2 - 0.01, Corners::Sharp), shape);
}

/// People are sent to a site by its name.
std::string uniqueName(const OsmLabel& label, std::set<std::string>& used) {
    std::string kind = "Unnamed " + label.kind;
    std::ranges::replace(kind, '_', ' ');
    const std::string stem = label.name.empty() ? kind : label.name;
    std::string name = stem;
    for (int number = 2; !used.insert(name).second; ++number) {
        name = stem + " " + std::to_string(number);
    }
    return name;
}

} // namespace

Shape siteOf(const OsmElement& element) {
    return element.point && isEarthquakeAssemblyPoint(element.tags) ? disc(*element.point, kAssemblyPointRadius_m)
                                                                    : element.shape;
}

void addOpenSpaces(const OsmSource& source, OsmCity& city) {
    const std::vector<OsmOpenSpace> candidates = candidatesIn(source, city);
    if (candidates.empty()) {
        return;
    }
    const ShapeSet barriers = barriersOf(city, source.progress);
    const ShapeIndex streetSpace = streetSpaceOf(city, barriers);
    const ShapeSet candidateShapes = shapesOf(candidates);
    std::set<std::string> names;
    for (std::size_t number = 0; number < candidates.size(); ++number) {
        source.progress.advance(static_cast<double>(number) / static_cast<double>(candidates.size()));
        OsmOpenSpace space = candidates[number];
        for (const std::uint32_t other : candidateShapes.near(bounds(space.shape))) {
            space.shape = other < number ? difference(space.shape, candidates[other].shape) : space.shape;
        }
        const double least_m2 = space.label.kind == "assembly_point" ? 1 : kLeastOpenSpace_m2;
        space.shape = withoutScraps(withoutStrips(barriers.cutFrom(space.shape)), least_m2);
        std::erase_if(space.shape, [&](const Polygon& part) { return !streetSpace.contains(interiorPoint({part})); });
        if (!space.shape.empty()) {
            space.label.name = uniqueName(space.label, names);
            city.openSpaces.push_back(std::move(space));
        }
    }
}

} // namespace clearway
