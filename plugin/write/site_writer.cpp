#include "plugin/write/site_writer.h"

#include "core/geometry/overlay.h"
#include "plugin/schema/ground_layer.h"
#include "plugin/schema/site_layers.h"
#include "plugin/write/layer_writer.h"

namespace clearway {
namespace {

/// Rounded to this, a polygon stays valid in map coordinates.
constexpr double kGrid_m = 0.001;

} // namespace

void writeGround(const Shape& privateGround, const Shape& steps, GeoPackage& package) {
    LayerWriter layer({package}, kGround);
    for (const Polygon& part : snapped(privateGround, kGrid_m)) {
        layer.add(Shape{part}, "private");
    }
    for (const Polygon& part : snapped(steps, kGrid_m)) {
        layer.add(Shape{part}, "steps");
    }
}

void writeCity(const OsmCity& city, GeoPackage& package) {
    LayerWriter({package}, kOsmBuildings, styleNamed("heights")).addAll(city.buildings, &OsmBuilding::shape);
    LayerWriter({package}, kOsmRoofs).addAll(city.roofs, &OsmBuilding::shape);
    LayerWriter({package}, kOsmStreets).addAll(city.streets, [](const OsmStreet& it) { return it.street.line; });
    LayerWriter({package}, kOsmBays).addAll(city.bays, &OsmBay::shape);
    LayerWriter({package}, kOsmObstacles).addAll(city.obstacles, &OsmObstacle::shape);
    LayerWriter({package}, kOsmOpenSpaces).addAll(city.openSpaces, &OsmOpenSpace::shape);
    writeGround(city.privateGround, city.steps, package);
    LayerWriter({package}, kOsmArea).add(city.area, kOsmCredit);
}

} // namespace clearway
