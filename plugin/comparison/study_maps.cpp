#include "plugin/comparison/study_maps.h"

#include "core/geometry/overlay.h"
#include "core/study/place_maps.h"
#include "plugin/layers/styles.h"
#include "plugin/study/ruins_layers.h"
#include "plugin/study/run_layers.h"

namespace clearway {
namespace {

using enum FieldType;

/// A replay that is further than this from its record has taken another course.
constexpr double kReplayTolerance_s = 0.01;

struct ThemeText {
    Theme theme;
    /// Of its layers and of its style.
    std::string name;
    QString unit;
};

std::vector<ThemeText> themes() {
    const QString share = i18n("% of replicates");
    return {{Theme::CutOff, "cut_off", i18n("people in a cell")},
            {Theme::Delay, "delay", i18n("s lost per m²")},
            {Theme::PeakDensity, "density", i18n("people per m²")},
            {Theme::FalseSafety, "false_safe", share},
            {Theme::HullChance, "hull_chance", share}};
}

std::string suffixOf(std::size_t layout) {
    return '_' + std::to_string(layout + 1);
}

QString rangeInWords(double low, double high, const QString& unit) {
    const auto bound = [](double value) { return QLocale().toString(value, 'g', 3 - (value < 1 ? 1 : 0)); };
    if (high == kInfinity) {
        return i18n("at least %1 %2", bound(low), unit);
    }
    return low == 0 ? i18n("under %1 %2", bound(high), unit) : i18n("%1 to %2 %3", bound(low), bound(high), unit);
}

QString labelOf(const ThemeText& text, const PlaceBand& band, int index, bool isChange) {
    if (isChange) {
        return band.low > 0 ? i18n("Up: %1", rangeInWords(band.low, band.high, text.unit))
                            : i18n("Down: %1", rangeInWords(-band.high, -band.low, text.unit));
    }
    const QString range = rangeInWords(band.low, band.high, text.unit);
    return text.theme == Theme::PeakDensity ? i18n("Level %1: %2", QString(QChar('A' + index)), range) : range;
}

void writeBands(const SuffixedPackage& package, const ThemeText& text, const std::string& layout,
                std::span<const PlaceBand> bands, bool isChange) {
    std::vector<Category> classes;
    for (int index = 0; const PlaceBand& band : bands) {
        classes.push_back({textOf(index + 1), labelOf(text, band, index, isChange)});
        ++index;
    }
    Table table = package.addLayer(text.name + (isChange ? "_change" : ""), GeometryType::MultiPolygon,
                                   {{"layout", Text}, {"class", Integer}, {"low"}, {"high"}, {"area_m2"}},
                                   styleNamed(isChange ? "change" : text.name, classes, Palette::Ramp));
    for (std::size_t index = 0; index < bands.size(); ++index) {
        if (const PlaceBand& band = bands[index]; !band.shape.empty()) {
            table.add(band.shape, {layout, index + 1, band.low, band.high, area(band.shape)});
        }
    }
}

Shape firstHulls(const Analysis& analysis) {
    Shape shape;
    for (const Hull& hull : analysis.hulls) {
        if (hull.alpha_m == analysis.hullStats.front().alpha_m) {
            shape.push_back(hull.polygon);
        }
    }
    return shape;
}

void writeHullChange(const SuffixedPackage& package, const std::string& layout, const Shape& hulls,
                     const Shape& baseline) {
    const std::vector<Category> changes{{"lost", i18n("No longer perceived clear")},
                                        {"gained", i18n("Newly perceived clear")}};
    Table table =
        package.addLayer("hulls_change", GeometryType::MultiPolygon, {{"layout", Text}, {"class", Text}, {"area_m2"}},
                         styleNamed("change", changes, Palette::Ramp));
    for (const auto& [name, shape] :
         {std::pair{"lost", difference(baseline, hulls)}, {"gained", difference(hulls, baseline)}}) {
        if (!shape.empty()) {
            table.add(shape, {layout, name, area(shape)});
        }
    }
}

} // namespace

void writePlaceMaps(GeoPackage& package, const LayoutStudy& study, const Progress& progress) {
    const std::vector<PlaceTally>& places = study.record.places;
    const std::size_t replicates = study.record.replicates.size();
    for (std::size_t layout = 0; layout < places.size(); ++layout) {
        progress.advance(static_cast<double>(layout) / static_cast<double>(places.size()));
        const SuffixedPackage own{package, suffixOf(layout)};
        const std::string& name = study.plan.layouts[layout].name;
        for (const ThemeText& text : themes()) {
            writeBands(own, text, name, mapOf(text.theme, places[layout], replicates, progress), false);
            if (layout > 0) {
                writeBands(own, text, name,
                           changeMapOf(text.theme, places[layout], places.front(), replicates, progress), true);
            }
        }
    }
}

QStringList writeReplicate(GeoPackage& package, const LayoutStudy& study, const Replicate& replicate,
                           const Resources& resources, const Progress& progress) {
    const StudyPlan& plan = study.plan;
    QStringList warnings;
    Shape baseline;
    replay(plan, replicate.number, resources, progress, [&](std::size_t layout, const RunResult& result) {
        if (layout == 0) {
            writeRuins(package, plan.scene.buildings, study.buildingSources, result.ruins);
            baseline = firstHulls(result.analysis);
        }
        const SuffixedPackage own{package, suffixOf(layout)};
        writeLayoutRun(own, plan.scene, plan.settings, result, progress.part(0, 0));
        if (layout > 0) {
            writeHullChange(own, plan.layouts[layout].name, firstHulls(result.analysis), baseline);
        }
        std::ranges::transform(result.warnings, std::back_inserter(warnings), textOf<std::string>);
        const double recorded_s = replicate.layouts[layout][Group::Everybody][Measure::MeanTime].value_or(0);
        if (std::abs(result.analysis.summary.mean_s - recorded_s) > kReplayTolerance_s) {
            warnings.append(i18n("The maps of replicate %1 differ from its rows of runs, which another build of "
                                 "Clearway or another kind of machine made. The verdict is not affected.",
                                 replicate.number));
        }
    });
    warnings.removeDuplicates();
    return warnings;
}

} // namespace clearway
