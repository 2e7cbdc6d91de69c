#pragma once

#include "core/geometry/shape_set.h"
#include "core/prepare/osm/osm_city.h"
#include "core/prepare/osm/osm_network.h"

/// The steps of `cityOf`, in their order. Each adds to the city, and relies on those before it.
namespace clearway {

/// Narrower ways are mapped, but an opening must let a wheelchair through.
inline constexpr double kNarrowestOpening_m = 1.2;
/// Assumed where no width is mapped.
inline constexpr double kGate_m = 2;

struct OsmSource {
    std::span<const OsmElement> elements;
    Progress progress;
    const OsmNetwork* network = nullptr;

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
void addArea(const OsmSource& source, const Shape& statedBounds, OsmCity& city);
void addWater(const OsmSource& source, OsmCity& city);
void addRailwaysAndMotorways(const OsmSource& source, OsmCity& city);
void addFences(const OsmSource& source, OsmCity& city);
void addOpenSpaces(const OsmSource& source, OsmCity& city);
void addSteps(const OsmSource& source, OsmCity& city);
void addPrivateGround(const OsmSource& source, OsmCity& city);

/// The kind is the value of the first of these keys.
OsmLabel labelOf(const OsmElement& element, std::initializer_list<std::string_view> kindKeys);
Shape clipped(const Shape& shape, const Box& box);
std::vector<Polyline> clippedLines(const OsmElement& element, const Box& box);
/// As mapped or else estimated, and never too narrow for a wheelchair.
double wayWidth_m(const OsmTags& tags);
/// The ground that a way covers within the box, and a little beyond its ends so that it cuts through what it ends on.
Shape surfaceOf(const OsmElement& way, const Box& box);
/// The ground that a fence, a stream or a track covers.
Shape strip(const std::vector<Polyline>& lines, double width_m);
/// The ground of a park or an assembly point, which may be mapped as a node.
Shape siteOf(const OsmElement& element);
/// Bridges, piers, fords and all other public ways near these obstacles, since a way that is mapped across can be
/// walked.
ShapeSet decksOver(const ShapeSet& obstacles, const OsmSource& source, const Box& extent);
Shape withoutScraps(Shape shape, double least_m2);
bool touches(const ShapeSet& others, const Shape& shape);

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
