#include "plugin/report/brief.h"

#include "plugin/present/charts.h"
#include "plugin/present/wording.h"
#include "plugin/report/pages.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/schema/run_parameters.h"
#include "plugin/write/files.h"

#include <qgsvectorlayer.h>

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <map>

namespace clearway {
namespace {

constexpr double kChartWidth_mm = 128;
constexpr double kChartLine_mm = 3.6;
constexpr double kPixelsToAMillimetre = 10;

Brief::Chart writeChart(const QString& path, double height_mm,
                        const std::function<void(QPainter&, const QRectF&, const ChartLook&)>& paint) {
    const QRectF frame(0, 0, kChartWidth_mm * kPixelsToAMillimetre, height_mm * kPixelsToAMillimetre);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(frame.size().toSize());
    svg.setViewBox(frame);
    ChartLook look{reportFont()};
    look.font.setPixelSize(30);
    QPainter painter(&svg);
    paint(painter, frame, look);
    painter.end();
    writeFile(path, buffer.data());
    return {path, height_mm};
}

QString settingInWords(const Result& result, const QgsProcessingParameterDefinition& parameter) {
    QString value = result.info(parameter.name());
    if (parameter.type() == "boolean") {
        return parseFlag(value) == true ? i18n("yes") : i18n("no");
    }
    if (parameter.type() == "string" && !value.contains(';')) {
        value.replace(',', ", ");
    }
    if (parameter.name() == "MARGIN") {
        return marginText(value.toDouble(), measureOf(result, result.headline()));
    }
    return parameter.name() == "HEADLINE" ? measureOf(result, value).title : value;
}

/// Whether a setting can have had any effect on a result that lacks the crowd, the hulls or the vehicle.
bool appliesTo(const Result& result, const Parameter& row) {
    const QString name = row.name();
    if (QStringList{"VEHICLE", "NEEDED_WIDTH", "HOSE_M"}.contains(name)) {
        return result.hasMeasure(kByVehicle);
    }
    if (name == "ALPHAS" && result.isSearch()) {
        return false;
    }
    if (name == "WHEELCHAIR_SLOPE" || name == "WHEELCHAIR_DEPTH") {
        return result.hasCrowd() || result.hasMeasure(kByWheelchair);
    }
    const bool isOfTheCrowd =
        row.part == Part::Crowd || (row.part == Part::Run && name != "SEED") || name == "DEADLINE";
    return result.hasCrowd() || !isOfTheCrowd;
}

void readSearchSettings(Brief& brief) {
    const Result& result = brief.result;
    const ShownMeasure goal = measureOf(result, result.headline());
    brief.labels["LAYOUT"] = i18n("Parking layout");
    brief.settings = {{i18n("What to gain"), goal.title},
                      {i18n("Most bays to remove"), result.info("MOST_BAYS")},
                      {i18n("Least gain that matters"), marginText(result.info("MARGIN").toDouble(), goal)},
                      {i18n("Earthquakes to search"), result.info("REPLICATES")},
                      {i18n("Stretches to try"), result.hasCrowd() ? result.info("TRIALS") : QString()}};
}

void readSettings(Brief& brief) {
    const Result& result = brief.result;
    ComparisonSettings settings;
    Parameters table;
    result.isComparison() ? addComparison(table, settings)
                          : addRun(table, settings.plan.settings, settings.shaking, Runs::One);
    if (result.isSearch()) {
        readSearchSettings(brief);
    }
    for (const Parameter& row : table.rows) {
        const QgsProcessingParameterDefinition& parameter = *row.definition;
        const QString value = result.info(row.name());
        const bool isField = parameter.type() == "field";
        const bool isMain = !parameter.flags().testFlag(Qgis::ProcessingParameterFlag::Advanced) && !isField;
        const bool isOverruled = row.name() == "PEOPLE" && QStringList{"day", "night"}.contains(result.info("CROWD"));
        const bool isIdle = isOverruled || row.reported == Reported::Never || !result.info(row.replacement).isEmpty() ||
                            (row.name() == "PGA" && !hasOneShaking(result)) || !appliesTo(result, row);
        brief.labels[row.name()] = parameter.description();
        if ((row.assign || isField) && !value.isEmpty() && !isIdle &&
            (isMain || row.reported == Reported::Always || value != parameter.defaultValue().toString())) {
            brief.settings.emplace_back(parameter.description(), settingInWords(result, parameter));
        }
    }
}

/// The centre of the square in which most time is lost.
std::optional<QgsPointXY> closeUpOf(const Result& result) {
    constexpr double kSide_m = 25;
    const QString table =
        result.isComparison() ? "delay_change" + result.layouts[mostDifferentLayout(result)].suffix : "speed_paths";

    const QgsVectorLayer layer(sourceOf({table, {}}, result.path), table, "ogr", QgsVectorLayer::LayerOptions(false));
    QgsFeatureRequest request;
    if (!result.isComparison()) {
        request.setFilterExpression("speed_ms < 0.7");
    }
    std::map<std::pair<double, double>, double> lost_s;
    QgsFeatureIterator features = layer.getFeatures(request);
    for (QgsFeature feature; features.nextFeature(feature);) {
        const auto number = [&feature](const char* field) { return feature.attribute(field).toDouble(); };
        for (const QgsGeometry& part : feature.geometry().asGeometryCollection()) {
            const QgsPointXY place = part.boundingBox().center();
            // A class of change counts as its bound nearer to zero, since the other may be open.
            lost_s[{kSide_m * std::round(place.x() / kSide_m), kSide_m * std::round(place.y() / kSide_m)}] +=
                result.isComparison() ? part.area() * (number("low") > 0 ? number("low") : -number("high"))
                                      : number("end_s") - number("start_s");
        }
    }
    const auto worst = std::ranges::max_element(lost_s, {}, [](const auto& square) { return square.second; });
    return worst == lost_s.end() ? std::nullopt : std::optional(QgsPointXY(worst->first.first, worst->first.second));
}

QString titleOf(const Result& result) {
    if (result.isSearch()) {
        return i18n("The parking bays that matter after an earthquake");
    }
    if (isOfAccess(result.headline())) {
        return i18n("Street design and access after an earthquake");
    }
    return result.isComparison() ? i18n("Parking and the walk to safety after an earthquake")
                                 : i18n("The walk to safety after an earthquake");
}

void writeCharts(Brief& brief, const QString& folder) {
    const Result& result = brief.result;
    if (!result.layouts.front().arrivals.empty() && result.hasCrowd()) {
        brief.arrivals = writeChart(folder + "/charts/arrivals.svg",
                                    result.layouts.size() > 4 ? 100 : (result.isComparison() ? 84 : 72),
                                    [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                                        paintArrivals(painter, frame, result, look);
                                    });
    }
    const auto differencesIn = [&](const QString& measure, const QString& name) {
        constexpr double kTallest_mm = 160;
        return writeChart(folder + "/charts/" + name + ".svg",
                          std::min(kTallest_mm, kChartLine_mm * (differencesLines(result) + 1)),
                          [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                              paintDifferences(painter, frame, result, measure, look);
                          });
    };
    for (const ShownMeasure& measure : result.isComparison() ? measuresOf(result) : std::vector<ShownMeasure>()) {
        if (measure.name == result.headline()) {
            brief.differences.emplace_back(measure.title, differencesIn(measure.name, "differences"));
        } else if (!result.hasCrowd()) {
            brief.differences.emplace_back(measure.title, differencesIn(measure.name, measure.name));
        }
    }
    if (result.frontier.size() > 1) {
        brief.frontier = writeChart(folder + "/charts/frontier.svg", 56,
                                    [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                                        paintFrontier(painter, frame, result, look);
                                    });
    }
}

} // namespace

bool hasOneShaking(const Result& result) {
    return !result.info("BUILDINGS").isEmpty() && result.info("FALLEN").isEmpty() &&
           result.info("PGA_RASTER").isEmpty() && result.info("PGA_FIELD").isEmpty();
}

void completeBrief(Brief& brief, const QString& folder) {
    const Result& result = brief.result;
    if (brief.title.isEmpty()) {
        brief.title = titleOf(result);
    }
    readSettings(brief);
    const PackageReader reader(result.path);
    brief.sites = reader.rows("sites");
    for (const LayoutResult& layout : result.layouts) {
        brief.necks.push_back(reader.rows("necks" + layout.suffix));
    }
    const auto isDrawn = [](const Cells& building) { return building["dmg_src"] == "drawn"; };
    // A search keeps no buildings, so it cannot be said that all their damage was stated.
    const bool mayDraw = result.isSearch() ? !result.info("BUILDINGS").isEmpty()
                                           : std::ranges::any_of(reader.rows("buildings", {"dmg_src"}), isDrawn);
    brief.drawsDamage = mayDraw && result.info("FALLEN").isEmpty();
    brief.triedKerbs = reader.rows("kerbs");
    std::erase_if(brief.triedKerbs, [](const Cells& kerb) { return !numberIn(kerb, "delay_s"); });
    if (result.hasCrowd() && !result.isSearch()) {
        brief.closeUp = closeUpOf(result);
    }
    writeCharts(brief, folder);
}

} // namespace clearway
