#include "plugin/write/study_writer.h"

#include "plugin/schema/comparison_layers.h"
#include "plugin/schema/layer_plan.h"

#include <QLocale>

namespace clearway {
namespace {

void writeVerdict(LayerWriter<JudgementRow> table, std::span<const GroupText> groups, const StudyPlan& plan,
                  const Conclusions& conclusions) {
    for (const GroupText& of : groups) {
        if (conclusions.verdicts.contains(of.group)) {
            for (const Judgement& row : conclusions.verdicts.at(of.group).judgements()) {
                if (row.mean || (plan.settings.walks && measureNamed(row.measure).isAlwaysListed)) {
                    table.add({row, plan, conclusions.designs[row.design], of.name});
                }
            }
        }
    }
}

void writeRuns(LayerWriter<RunRow> table, std::span<const GroupText> groups, const StudyPlan& plan,
               const StudyRecord& record) {
    for (const ReplicateRecord& replicate : record.replicates) {
        for (std::size_t design = 0; design < plan.designs.size(); ++design) {
            for (const GroupText& of : groups) {
                if (replicate.designs[design].summaries.contains(of.group)) {
                    table.add({plan.designs[design].name, replicate.number, replicate.designs[design], of});
                }
            }
        }
    }
}

QString rangeInWords(double low, double high, const QString& unit) {
    const auto bound = [](double value) { return QLocale().toString(value, 'g', 3 - (value < 1 ? 1 : 0)); };
    if (high == kInfinity) {
        return i18n("at least %1 %2", bound(low), unit);
    }
    return low == 0 ? i18n("under %1 %2", bound(high), unit) : i18n("%1 to %2 %3", bound(low), bound(high), unit);
}

QString labelOf(const PlaceMap& map, std::size_t index, const QString& unit) {
    const PlaceBand& band = map.bands[index];
    const QString range =
        band.low >= 0 ? rangeInWords(band.low, band.high, unit) : rangeInWords(-band.high, -band.low, unit);
    if (map.isChange) {
        return band.low > 0 ? i18n("Up: %1", range) : i18n("Down: %1", range);
    }
    return map.theme == Theme::PeakDensity ? i18n("Level %1: %2", std::string(1, "ABCDEF"[index]), range) : range;
}

} // namespace

Destination forLayout(GeoPackage& package, std::size_t design) {
    return {package, '_' + std::to_string(design + 1)};
}

void writeVerdictTables(GeoPackage& package, const StudyPlan& plan, const StudyRecord& record,
                        const Conclusions& conclusions, const QStringList& sentences) {
    const std::span<const GroupText> groups(kGroupTexts);
    LayerWriter layouts({package}, kLayouts);
    writeVerdict({{package}, kVerdict}, groups.first(1), plan, conclusions);
    writeRuns({{package}, kRuns}, groups.first(1), plan, record);
    LayerWriter arrivals({package}, kArrivals);
    for (std::size_t design = 0; const DesignOverview& overview : conclusions.designs) {
        layouts.add({conclusions.verdicts.at({}).of(design, plan.headline), plan, overview, "",
                     sentences.at(static_cast<int>(design))});
        for (const ArrivalPoint& point : overview.arrivals) {
            arrivals.add({point, plan.designs[design].name});
        }
        ++design;
    }
    writeVerdict({{package}, kGroupVerdict}, groups.subspan(1), plan, conclusions);
    writeRuns({{package}, kGroupRuns}, groups.subspan(1), plan, record);
}

void writePlaceMap(GeoPackage& package, const StudyPlan& plan, const PlaceMap& map) {
    const std::vector<MapTheme> themes = mapThemes();
    const MapTheme& theme = *std::ranges::find(themes, map.theme, &MapTheme::theme);
    const std::string name = theme.name.toStdString();
    std::vector<Category> classes(map.bands.size());
    for (std::size_t index = 0; index < map.bands.size(); ++index) {
        classes[index] = {textOf(index + 1), labelOf(map, index, theme.unit)};
    }
    LayerWriter table(forLayout(package, map.design), kTheme,
                      styleNamed(map.isChange ? "change" : name, classes, Palette::Ramp),
                      name + (map.isChange ? "_change" : ""));
    for (std::size_t index = 0; index < map.bands.size(); ++index) {
        if (const PlaceBand& band = map.bands[index]; !band.shape.empty()) {
            table.add(band.shape, {plan.designs[map.design].name, index, band});
        }
    }
}

void writeHullChange(const Destination& to, const std::string& layout, const HullChange& change) {
    const std::vector<Category> classes{{"lost", i18n("No longer perceived clear")},
                                        {"gained", i18n("Newly perceived clear")}};
    LayerWriter table(to, kHullsChange, styleNamed("change", classes, Palette::Ramp));
    for (const HullChangeRow& row : {HullChangeRow{layout, "lost", change.lost}, {layout, "gained", change.gained}}) {
        if (!row.shape.empty()) {
            table.add(row.shape, row);
        }
    }
}

} // namespace clearway
