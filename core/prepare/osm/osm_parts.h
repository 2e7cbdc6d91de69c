#pragma once

#include "core/geometry/shape_set.h"
#include "core/prepare/osm/osm_city.h"

/// The steps of `cityOf`, in their order. Each adds to the city, and relies on those before it.
namespace clearway {

struct OsmSource {
    std::span<const OsmElement> elements;
    Progress progress;

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (std::size_t i = 0; i < elements.size(); ++i) {
            progress.advance(static_cast<double>(i) / static_cast<double>(elements.size()));
            visit(elements[i]);
        }
    }
};

void addBuildings(const OsmSource& source, OsmCity& city);
void addStreets(const OsmSource& source, OsmCity& city);
void addBays(const OsmSource& source, OsmCity& city);
void addWater(const OsmSource& source, OsmCity& city);
void addFences(const OsmSource& source, OsmCity& city);
void addOpenSpaces(const OsmSource& source, OsmCity& city);

/// The kind is the value of the first of these keys.
OsmLabel labelOf(const OsmElement& element, std::initializer_list<std::string_view> kindKeys);
Shape clipped(const Shape& shape, const Box& box);
std::vector<Polyline> clippedLines(const OsmElement& element, const Box& box);
/// The ground that a way covers within the box, and a little beyond its ends so that it cuts through what it ends on.
Shape surfaceOf(const OsmElement& way, const Box& box);
Shape withoutScraps(Shape shape, double least_m2);

template <typename Feature>
ShapeSet shapesOf(const std::vector<Feature>& features) {
    std::vector<Shape> shapes;
    shapes.reserve(features.size());
    for (const Feature& feature : features) {
        shapes.push_back(feature.shape);
    }
    return ShapeSet(std::move(shapes));
}

} // namespace clearway
