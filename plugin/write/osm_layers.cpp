#include "plugin/write/osm_layers.h"

namespace clearway {
namespace {

Value textOrNull(std::string_view text) {
    return text.empty() ? Value() : Value(std::string(text));
}

Field textField(const char* name) {
    return {name, FieldType::Text};
}

std::vector<Field> labelled(std::vector<Field> fields) {
    fields.insert(fields.end(), {textField("name"), textField("kind"), textField("osm_id")});
    return fields;
}

Row labelled(Row row, const OsmLabel& label) {
    row.insert(row.end(), {textOrNull(label.name), textOrNull(label.kind), textOrNull(label.id)});
    return row;
}

double toCentimetres(double metres) {
    return std::round(metres * 100) / 100;
}

void writeBuildings(std::span<const OsmBuilding> buildings, Table table) {
    for (const OsmBuilding& building : buildings) {
        table.add(building.shape,
                  labelled({toCentimetres(building.height.height_m), textOrNull(nameOf(building.height.source))},
                           building.label));
    }
}

void writeStreets(std::span<const OsmStreet> streets, GeoPackage& package, const std::string& style) {
    Table table = package.addLayer("streets", GeometryType::Line,
                                   labelled({{"width_m"},
                                             textField("width_src"),
                                             textField("park_left"),
                                             textField("park_right"),
                                             textField("pos_left"),
                                             textField("pos_right"),
                                             {"occupancy"},
                                             {"gap_every", FieldType::Integer}}),
                                   style);
    const auto positionOf = [](const Kerb& kerb) {
        return hasCars(kerb.parking) ? textOrNull(nameOf(kerb.position)) : Value();
    };
    for (const auto& [label, street, isWidthMapped] : streets) {
        table.add(street.line,
                  labelled({toCentimetres(street.width_m), isWidthMapped ? "mapped" : "estimated",
                            textOrNull(nameOf(street.left.parking)), textOrNull(nameOf(street.right.parking)),
                            positionOf(street.left), positionOf(street.right), Value(), Value()},
                           label));
    }
}

} // namespace

void writeCity(const OsmCity& city, GeoPackage& package, std::string (*styleNamed)(const std::string&)) {
    const auto addPolygons = [&](const char* name, std::vector<Field> fields, const char* style) {
        return package.addLayer(name, GeometryType::MultiPolygon, labelled(std::move(fields)), styleNamed(style));
    };
    const std::vector<Field> heightFields{{"height_m"}, textField("height_src")};
    writeBuildings(city.buildings, addPolygons("buildings", heightFields, "heights"));
    writeBuildings(city.roofs, addPolygons("roofs", heightFields, "roofs"));
    writeStreets(city.streets, package, styleNamed("streets"));

    Table bays = addPolygons("bays", {textField("park"), {"occupancy"}}, "bays");
    for (const OsmBay& bay : city.bays) {
        bays.add(bay.shape, labelled({textOrNull(nameOf(bay.parking)), Value()}, bay.label));
    }
    Table obstacles = addPolygons("obstacles", {{"height_m"}}, "obstacles");
    for (const OsmObstacle& obstacle : city.obstacles) {
        obstacles.add(obstacle.shape, labelled({obstacle.height_m}, obstacle.label));
    }
    Table openSpaces = addPolygons("open_spaces", {{"area_m2"}}, "open_spaces");
    for (const OsmOpenSpace& space : city.openSpaces) {
        openSpaces.add(space.shape, labelled({std::round(area(space.shape))}, space.label));
    }
    package.addLayer("area", GeometryType::MultiPolygon, {textField("credit")}, styleNamed("area"))
        .add(rectangle(city.extent), {kOsmCredit});
}

} // namespace clearway
