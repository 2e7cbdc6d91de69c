#include "plugin/report/dossier.h"

#include "plugin/base/map_frame.h"
#include "plugin/present/charts.h"
#include "plugin/present/recommendation.h"
#include "plugin/present/wording.h"
#include "plugin/report/pages.h"
#include "plugin/report/plans.h"
#include "plugin/report/street_table.h"
#include "plugin/report/worst_place.h"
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
constexpr double kUprightChartWidth_mm = 180;
/// A district's width over its height, from which two maps side by side leave a fifth of a page blank.
constexpr double kWideDistrict = 1.3;
/// From here up, two maps one above the other fill a page on its side better than an upright one.
constexpr double kStripOfADistrict = 2.8;
constexpr double kChartLine_mm = 3.6;
constexpr double kPixelsToAMillimetre = 10;

Dossier::Chart writeChart(const Dossier& dossier, const QString& path, double height_mm,
                          const std::function<void(QPainter&, const QRectF&, const ChartLook&)>& paint) {
    const double width_mm = dossier.isUpright ? kUprightChartWidth_mm : kChartWidth_mm;
    const QRectF frame(0, 0, width_mm * kPixelsToAMillimetre, height_mm * kPixelsToAMillimetre);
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

void readSearchSettings(Dossier& dossier) {
    const Result& result = dossier.result;
    const ShownMeasure goal = measureOf(result, result.headline());
    dossier.labels["LAYOUT"] = i18n("Parking layout");
    dossier.settings = {{i18n("What to gain"), goal.title},
                        {i18n("Most bays to remove"), result.info("MOST_BAYS")},
                        {i18n("Least gain that matters"), marginText(result.info("MARGIN").toDouble(), goal)},
                        {i18n("Earthquakes to search"), result.info("REPLICATES")},
                        {i18n("Stretches to try"), result.hasCrowd() ? result.info("TRIALS") : QString()}};
}

void readSettings(Dossier& dossier) {
    const Result& result = dossier.result;
    ComparisonSettings settings;
    Parameters table;
    result.isComparison() ? addComparison(table, settings)
                          : addRun(table, settings.plan.settings, settings.shaking, Runs::One);
    if (result.isSearch()) {
        readSearchSettings(dossier);
    }
    for (const Parameter& row : table.rows) {
        const QgsProcessingParameterDefinition& parameter = *row.definition;
        const QString value = result.info(row.name());
        const bool isField = parameter.type() == "field";
        const bool isMain = !parameter.flags().testFlag(Qgis::ProcessingParameterFlag::Advanced) && !isField;
        const bool isOverruled = row.name() == "PEOPLE" && QStringList{"day", "night"}.contains(result.info("CROWD"));
        const bool isIdle = isOverruled || row.reported == Reported::Never || !result.info(row.replacement).isEmpty() ||
                            (row.name() == "PGA" && !hasOneShaking(result)) || !appliesTo(result, row);
        dossier.labels[row.name()] = parameter.description();
        if ((row.assign || isField) && !value.isEmpty() && !isIdle &&
            (isMain || row.reported == Reported::Always || value != parameter.defaultValue().toString())) {
            dossier.settings.emplace_back(parameter.description(), settingInWords(result, parameter));
        }
    }
}

/// The centre of the square in which most time is lost.
std::optional<QgsPointXY> closeUpOf(const Result& result, int layout) {
    constexpr double kSide_m = 25;
    const QString table = result.isComparison() ? "delay_change" + result.layouts[layout].suffix : "speed_paths";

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

void writeCharts(Dossier& dossier, const QString& folder) {
    const Result& result = dossier.result;
    if (!result.layouts.front().arrivals.empty() && result.hasCrowd()) {
        dossier.arrivals =
            writeChart(dossier, folder + "/charts/arrivals.svg",
                       dossier.isBrief ? 68 : (result.layouts.size() > 4 ? 100 : (result.isComparison() ? 84 : 72)),
                       [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                           paintArrivals(painter, frame, result, look);
                       });
    }
    const auto differencesIn = [&](const QString& measure, const QString& name) {
        constexpr double kTallest_mm = 160;
        return writeChart(dossier, folder + "/charts/" + name + ".svg",
                          std::min(kTallest_mm, kChartLine_mm * (differencesLines(result) + 1)),
                          [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                              paintDifferences(painter, frame, result, measure, look);
                          });
    };
    std::vector<ShownMeasure> measures = result.isComparison() ? measuresOf(result) : std::vector<ShownMeasure>();
    if (dossier.isBrief) {
        // Its last chart may find no room, so that should be one in which nothing is marked.
        std::ranges::stable_partition(measures, [&result](const ShownMeasure& measure) {
            return measure.name == result.headline() || std::ranges::any_of(result.verdict, [&](const VerdictRow& row) {
                       return row.measure == measure.name && !row.call.isEmpty() && row.call != "equivalent";
                   });
        });
    }
    for (const ShownMeasure& measure : measures) {
        if (measure.name == result.headline()) {
            dossier.differences.emplace_back(measure.title, differencesIn(measure.name, "differences"));
        } else if (dossier.isBrief ? isOfAccess(measure.name) : !result.hasCrowd()) {
            dossier.differences.emplace_back(measure.title, differencesIn(measure.name, measure.name));
        }
    }
    if (result.frontier.size() > 1) {
        dossier.frontier = writeChart(dossier, folder + "/charts/frontier.svg", 56,
                                      [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                                          paintFrontier(painter, frame, result, look);
                                      });
    }
}

void addSection(Dossier& dossier, const Plans& plans, const QString& folder) {
    constexpr double kHeight_mm = 45;
    const Result& result = dossier.result;
    const int layout = dossier.streets.layout > 0 ? dossier.streets.layout : dossier.featured;
    const std::optional<WorstPlace> place =
        dossier.streets.rows.empty() || !result.hasMeasure(kByVehicle)
            ? std::nullopt
            : worstPlaceOf(result, plans, dossier.streets.rows.front().name, layout);
    if (!place) {
        return;
    }
    Dossier::Section section{{place->cut.from + plans.origin, place->cut.to + plans.origin}, layout};
    section.isShutByCars = place->isShutByCars;
    section.wasShut = place->before.clear().width_m() < result.info("NEEDED_WIDTH").toDouble();
    section.clear_m = place->after.clear().width_m();
    section.clearWithDesign_m = place->changed.clear().width_m();
    const auto draw = [&](const QString& name, const StreetSection& cut) {
        section.drawings.push_back(writeChart(dossier, folder + "/charts/" + name + ".svg", kHeight_mm,
                                              [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                                                  paintSection(painter, frame, cut,
                                                               result.info("NEEDED_WIDTH").toDouble(), look);
                                              }));
    };
    draw("section_before", place->before);
    draw("section_after", place->after);
    if (layout > 0) {
        draw("section_with_design", place->changed);
    }
    dossier.section = section;
}

void completeBrief(Dossier& dossier, const Plans& plans, const QString& folder) {
    const Box area = bounds(plans.scene.area);
    dossier.ground = area.isEmpty() ? QgsRectangle() : rectangleOf({area.low + plans.origin, area.high + plans.origin});
    dossier.isWide = dossier.ground.width() > kWideDistrict * dossier.ground.height();
    dossier.isUpright = dossier.isWide && dossier.ground.width() < kStripOfADistrict * dossier.ground.height();
    dossier.featured = featuredLayout(dossier.result);
    for (const std::vector<PlanPart>& parts : plans.parts) {
        QMap<QString, int>& counts = dossier.elements.emplace_back();
        std::ranges::for_each(parts, [&counts](const PlanPart& part) { ++counts[textOf(part.element)]; });
    }
    dossier.streets = streetTableOf(dossier.result, plans);
    addSection(dossier, plans, folder);
}

} // namespace

bool hasOneShaking(const Result& result) {
    return !result.info("BUILDINGS").isEmpty() && result.info("FALLEN").isEmpty() &&
           result.info("PGA_RASTER").isEmpty() && result.info("PGA_FIELD").isEmpty();
}

void completeDossier(Dossier& dossier, const Plans& plans, const QString& folder) {
    const Result& result = dossier.result;
    if (dossier.title.isEmpty()) {
        dossier.title = titleOf(result);
    }
    if (dossier.isBrief) {
        completeBrief(dossier, plans, folder);
    }
    readSettings(dossier);
    const PackageReader reader(result.path);
    dossier.sites = reader.rows("sites");
    for (const LayoutResult& layout : result.layouts) {
        dossier.necks.push_back(reader.rows("necks" + layout.suffix));
    }
    const auto isDrawn = [](const Cells& building) { return building["dmg_src"] == "drawn"; };
    // A search keeps no buildings, so it cannot be said that all their damage was stated.
    const bool mayDraw = result.isSearch() ? !result.info("BUILDINGS").isEmpty()
                                           : std::ranges::any_of(reader.rows("buildings", {"dmg_src"}), isDrawn);
    dossier.drawsDamage = mayDraw && result.info("FALLEN").isEmpty();
    dossier.triedKerbs = reader.rows("kerbs");
    std::erase_if(dossier.triedKerbs, [](const Cells& kerb) { return !numberIn(kerb, "delay_s"); });
    if (result.hasCrowd() && !result.isSearch()) {
        dossier.closeUp = closeUpOf(
            result, dossier.isBrief ? dossier.featured : (result.isComparison() ? mostDifferentLayout(result) : 0));
    }
    writeCharts(dossier, folder);
}

} // namespace clearway
