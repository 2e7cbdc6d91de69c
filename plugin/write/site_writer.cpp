#include "plugin/write/site_writer.h"

#include "plugin/schema/site_layers.h"
#include "plugin/write/layer_writer.h"

namespace clearway {

void writeCity(const OsmCity& city, GeoPackage& package) {
    LayerWriter({package}, kOsmBuildings, styleNamed("heights")).addAll(city.buildings, &OsmBuilding::shape);
    LayerWriter({package}, kOsmRoofs).addAll(city.roofs, &OsmBuilding::shape);
    LayerWriter({package}, kOsmStreets).addAll(city.streets, [](const OsmStreet& it) { return it.street.line; });
    LayerWriter({package}, kOsmBays).addAll(city.bays, &OsmBay::shape);
    LayerWriter({package}, kOsmObstacles).addAll(city.obstacles, &OsmObstacle::shape);
    LayerWriter({package}, kOsmOpenSpaces).addAll(city.openSpaces, &OsmOpenSpace::shape);
    LayerWriter({package}, kOsmArea).add(rectangle(city.extent), kOsmCredit);
}

} // namespace clearway
