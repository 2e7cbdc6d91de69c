#include "plugin/write/risk_writer.h"

#include "plugin/schema/tool_layers.h"
#include "plugin/write/layer_writer.h"

namespace clearway {

void writeRisk(GeoPackage& package, const Footprints& footprints, const Traced<Carriageway>& streets,
               const DebrisRisk& risk, double neededWidth_m) {
    LayerWriter({package}, kDebrisChance).addAll(risk.chance, &ChanceBand::shape);
    LayerWriter buildings({package}, kDamageChance);
    for (std::size_t i = 0; i < risk.buildings.size(); ++i) {
        buildings.add(footprints.buildings[i].footprint, {i, footprints.sources[i].fid, risk.buildings[i]});
    }

    const std::vector<Category> states{{"shut", i18n("Under %1 m in half the earthquakes or more", neededWidth_m)},
                                       {"at_risk", i18n("Under %1 m in %2 to 50 %", neededWidth_m, kAtRisk_pct)},
                                       {"open", i18n("Open")},
                                       {"narrow", i18n("Under %1 m even before", neededWidth_m)}};
    LayerWriter wholes({package}, kStreetWidths, styleNamed("street_risk"));
    LayerWriter parts({package}, kStretchWidths, styleNamed("stretches", states, Palette::Cycle));
    for (std::size_t number = 0; number < streets.parts.size(); ++number) {
        const Carriageway& street = streets.parts[number];
        const Subject& source = streets.sources[number];
        wholes.add(linesOf(street), {number, source.fid, risk.streets[number].whole});
        for (std::size_t i = 0; i < street.size(); ++i) {
            parts.add(Polyline{street[i].axis.from, street[i].axis.to},
                      {number, source.fid, risk.streets[number].stretches[i]});
        }
    }
}

} // namespace clearway
