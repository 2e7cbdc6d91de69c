#include "plugin/write/ruins_layers.h"

#include "plugin/schema/names.h"
#include "plugin/write/styles.h"

namespace clearway {
namespace {

using enum FieldType;

void writeBuildings(GeoPackage& package, std::span<const Building> buildings, std::span<const Subject> sources,
                    const Ruins& ruins) {
    Table table = package.addLayer("buildings", GeometryType::MultiPolygon,
                                   {{"bldg_id", Integer},
                                    {"src_fid", Integer},
                                    {"height_m"},
                                    {"damage", Text},
                                    {"dmg_src", Text},
                                    {"fall", Text},
                                    {"struct", Text},
                                    {"struct_src", Text},
                                    {"pga_g"},
                                    {"merged", Integer},
                                    {"tower", Integer}},
                                   styleNamed("buildings"));
    for (std::size_t index = 0; index < buildings.size(); ++index) {
        const Building& building = buildings[index];
        const BuildingDamage& fate = ruins.buildings[index];
        table.add(building.footprint,
                  {index + 1, sources[index].fid, building.height_m, nameIn(kDamageNames, fate.damage),
                   nameIn(kDamageSourceNames, fate.source),
                   fate.mode == FallMode::None ? Value() : nameIn(kFallNames, fate.mode), fate.structure,
                   fate.classAssumed ? "assumed" : "field", building.pga_g, fate.mergedBlock, fate.tower});
    }
}

void writeDebris(GeoPackage& package, const Ruins& ruins) {
    Table table = package.addLayer(
        "debris", GeometryType::MultiPolygon,
        {{"bldg_id", Integer}, {"volume_m3"}, {"top_m"}, {"land_s"}, {"east_m"}, {"north_m"}}, styleNamed("debris"));
    for (const Fragment& fragment : ruins.debris) {
        table.add(Shape{{.outer = fragment.outline}}, {fragment.building + 1, fragment.volume_m3, fragment.top_m,
                                                       fragment.landed_s, fragment.travel.x, fragment.travel.y});
    }
}

void writeRubble(GeoPackage& package, const Ruins& ruins) {
    Table table = package.addLayer("rubble", GeometryType::MultiPolygon, {{"depth_m"}, {"passable", Integer}},
                                   styleNamed("rubble"));
    for (const RubbleBand& band : ruins.rubble) {
        table.add(band.shape, {band.depth_m, band.passable});
    }
}

void writeStrikes(GeoPackage& package, const Ruins& ruins) {
    Table table =
        package.addLayer("strikes", GeometryType::Point,
                         {{"from_id", Integer}, {"struck_id", Integer}, {"imp_kns"}, {"jolt_ms"}, {"caused", Text}},
                         styleNamed("strikes"));
    for (const Strike& strike : ruins.strikes) {
        table.add(strike.place, {strike.from + 1, strike.struck + 1, strike.impulse_kns, strike.jolt_ms,
                                 nameIn(kDamageNames, strike.caused)});
    }
}

} // namespace

void writeRuins(GeoPackage& package, std::span<const Building> buildings, std::span<const Subject> sources,
                const Ruins& ruins) {
    writeBuildings(package, buildings, sources, ruins);
    writeDebris(package, ruins);
    writeRubble(package, ruins);
    writeStrikes(package, ruins);
}

} // namespace clearway
