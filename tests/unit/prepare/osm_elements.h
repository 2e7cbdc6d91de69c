#pragma once

#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_city.h"
#include "tests/unit/support/shapes.h"

/// Makes the elements of an extract, and asks the city that comes of them.
namespace clearway::testing {

inline OsmElement osmNode(Vec2 point, OsmTags tags) {
    return {.tags = std::move(tags), .point = point};
}

inline OsmElement osmWay(Polyline line, OsmTags tags) {
    return {.tags = std::move(tags), .lines = {std::move(line)}};
}

inline OsmElement osmPlot(const Shape& shape, OsmTags tags) {
    return {.tags = std::move(tags), .lines = {closedLine(shape[0].outer)}, .shape = shape};
}

inline OsmElement osmHouse(double x0, double y0, double x1, double y1) {
    return osmPlot(box(x0, y0, x1, y1), {{"building", "yes"}});
}

inline OsmTags with(OsmTags tags, std::initializer_list<std::pair<const char*, const char*>> more) {
    for (const auto& [key, value] : more) {
        tags.set(key, value);
    }
    return tags;
}

/// Of an extract that covers all of the study area.
inline OsmCity osmTown(std::vector<OsmElement> elements) {
    for (std::size_t i = 0; i < elements.size(); ++i) {
        elements[i].id = "w" + std::to_string(i);
    }
    const Box extent{{-100, -100}, {200, 200}};
    return cityOf(elements, extent, rectangle(extent));
}

inline bool isSolid(const OsmCity& town, Vec2 point) {
    const auto holds = [&](const auto& feature) { return contains(feature.shape, point); };
    return std::ranges::any_of(town.buildings, holds) || std::ranges::any_of(town.obstacles, holds);
}

} // namespace clearway::testing
