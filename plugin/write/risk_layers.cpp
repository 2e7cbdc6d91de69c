#include "plugin/write/risk_layers.h"

#include "plugin/base/text.h"
#include "plugin/write/styles.h"

namespace clearway {
namespace {

using enum FieldType;

constexpr double kAtRisk_pct = 10;

const char* stateOf(const WidthLeft& width) {
    if (width.wasShut) {
        return "narrow";
    }
    if (width.isMostlyShut()) {
        return "shut";
    }
    return width.shut_pct >= kAtRisk_pct ? "at_risk" : "open";
}

double toCentimetre(double length_m) {
    return std::round(100 * length_m) / 100;
}

std::vector<Field> widthFields() {
    return {{"street_id", Integer}, {"src_fid", Integer}, {"before_m"}, {"clear_m"}, {"low_m"},
            {"shut_pct"},           {"state", Text}};
}

Row widthRow(std::size_t street, const Subject& source, const WidthLeft& width) {
    return {street + 1,
            source.fid,
            toCentimetre(width.before_m),
            toCentimetre(width.median_m),
            toCentimetre(width.low_m),
            width.shut_pct,
            stateOf(width)};
}

/// The stretches' axes, joined where one ends as the next begins.
std::vector<Polyline> linesOf(const Carriageway& street) {
    std::vector<Polyline> lines;
    for (const Stretch& stretch : street) {
        if (lines.empty() || distance(lines.back().back(), stretch.axis.from) > 0.01) {
            lines.push_back({stretch.axis.from});
        }
        lines.back().push_back(stretch.axis.to);
    }
    return lines;
}

void writeChances(GeoPackage& package, const Footprints& footprints, const DebrisRisk& risk) {
    Table ground = package.addLayer("debris_chance", GeometryType::MultiPolygon,
                                    {{"low_pct", Integer}, {"high_pct", Integer}}, styleNamed("debris_chance"));
    for (const ChanceBand& band : risk.chance) {
        ground.add(band.shape, {std::lround(band.low_pct), std::lround(band.high_pct)});
    }
    Table buildings = package.addLayer("damage_chance", GeometryType::MultiPolygon,
                                       {{"bldg_id", Integer}, {"src_fid", Integer}, {"fall_pct"}, {"facade_pct"}},
                                       styleNamed("damage_chance"));
    for (std::size_t i = 0; i < risk.buildings.size(); ++i) {
        buildings.add(footprints.buildings[i].footprint,
                      {i + 1, footprints.sources[i].fid, risk.buildings[i].collapse_pct, risk.buildings[i].facade_pct});
    }
}

void writeWidths(GeoPackage& package, const Traced<Carriageway>& streets, const DebrisRisk& risk, double needed_m) {
    const std::vector<Category> states{{"shut", i18n("Under %1 m in half the earthquakes or more", needed_m)},
                                       {"at_risk", i18n("Under %1 m in %2 to 50 %", needed_m, kAtRisk_pct)},
                                       {"open", i18n("Open")},
                                       {"narrow", i18n("Under %1 m even before", needed_m)}};
    Table wholes = package.addLayer("streets", GeometryType::MultiLine, widthFields(), styleNamed("street_risk"));
    Table parts = package.addLayer("stretches", GeometryType::Line, widthFields(),
                                   styleNamed("stretches", states, Palette::Cycle));
    for (std::size_t number = 0; number < streets.parts.size(); ++number) {
        const Carriageway& street = streets.parts[number];
        const Subject& source = streets.sources[number];
        wholes.add(linesOf(street), widthRow(number, source, risk.streets[number].whole));
        for (std::size_t i = 0; i < street.size(); ++i) {
            parts.add(Polyline{street[i].axis.from, street[i].axis.to},
                      widthRow(number, source, risk.streets[number].stretches[i]));
        }
    }
}

} // namespace

void writeRisk(GeoPackage& package, const Footprints& footprints, const Traced<Carriageway>& streets,
               const DebrisRisk& risk, double neededWidth_m) {
    writeChances(package, footprints, risk);
    writeWidths(package, streets, risk, neededWidth_m);
}

} // namespace clearway
