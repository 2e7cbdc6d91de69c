#include "plugin/write/study_maps.h"

#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/geometry/overlay.h"
#include "core/study/place_maps.h"
#include "plugin/write/ruins_layers.h"
#include "plugin/write/run_layers.h"
#include "plugin/write/styles.h"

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

/// One theme in one layout.
struct PlaceMap {
    ThemeText text;
    std::size_t layout = 0;
    bool isChange = false;
    std::vector<PlaceBand> bands;
};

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

void writeBands(const SuffixedPackage& package, const PlaceMap& map, const std::string& layout) {
    const auto& [text, number, isChange, bands] = map;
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
                     const Shape& baseline, const Progress& progress) {
    const std::vector<Category> changes{{"lost", i18n("No longer perceived clear")},
                                        {"gained", i18n("Newly perceived clear")}};
    Table table =
        package.addLayer("hulls_change", GeometryType::MultiPolygon, {{"layout", Text}, {"class", Text}, {"area_m2"}},
                         styleNamed("change", changes, Palette::Ramp));
    Shape lost;
    Shape gained;
    const auto subtract = [](Shape& rest, const Shape& whole, const Shape& part) {
        return [&](const Progress& own) {
            const InterruptibleOverlay interruptible(own);
            rest = difference(whole, part);
        };
    };
    together({subtract(lost, baseline, hulls), subtract(gained, hulls, baseline)}, progress);
    for (const auto& [name, shape] : {std::pair{"lost", lost}, {"gained", gained}}) {
        if (!shape.empty()) {
            table.add(shape, {layout, name, area(shape)});
        }
    }
}

std::vector<PlaceMap> placeMapsOf(const StudyRecord& record, const Progress& progress) {
    const std::vector<PlaceTally>& places = record.places;
    const std::size_t replicates = record.replicates.size();
    const std::vector<ThemeText> texts = themes();
    std::vector<PlaceMap> maps;
    double done = 0;
    for (std::size_t layout = 0; layout < places.size(); ++layout) {
        for (const ThemeText& text : texts) {
            progress.advance(done++ / static_cast<double>(places.size() * texts.size()));
            maps.push_back({text, layout, false, mapOf(text.theme, places[layout], replicates, progress)});
            if (layout > 0) {
                maps.push_back({text, layout, true,
                                changeMapOf(text.theme, places[layout], places.front(), replicates, progress)});
            }
        }
    }
    return maps;
}

QStringList writeReplicate(GeoPackage& package, const LayoutStudy& study, const Replicate& replicate,
                           const SpillMaker& spill, const Progress& progress) {
    const StudyPlan& plan = study.plan;
    QStringList warnings;
    Shape baseline;
    replay(plan, replicate.number, spill, progress, [&](std::size_t layout, RunResult& result, const Progress& rest) {
        const SuffixedPackage own{package, suffixOf(layout)};
        analyseAndWrite(own, plan.scene, plan.settings, result, rest.part(0, 0.9));
        if (layout == 0) {
            writeRuins(package, plan.scene.buildings, study.buildingSources, result.ruins);
            baseline = firstHulls(result.analysis);
        } else {
            writeHullChange(own, plan.layouts[layout].name, firstHulls(result.analysis), baseline, rest.part(0.9, 1));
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

} // namespace

QStringList writeMaps(GeoPackage& package, const LayoutStudy& study, const Replicate& typical,
                      const Resources& resources, const Progress& progress) {
    QStringList warnings;
    std::vector<PlaceMap> maps;
    withThreads(resources.threads, [&] {
        together(
            {[&](const Progress& own) { warnings = writeReplicate(package, study, typical, resources.spill, own); },
             [&](const Progress& own) { maps = placeMapsOf(study.record, own); }},
            progress);
    });
    for (const PlaceMap& map : maps) {
        writeBands({package, suffixOf(map.layout)}, map, study.plan.layouts[map.layout].name);
    }
    return warnings;
}

} // namespace clearway
