#include "plugin/report/brief.h"

#include "plugin/present/charts.h"
#include "plugin/present/wording.h"
#include "plugin/report/pages.h"
#include "plugin/report/report_folder.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/schema/run_parameters.h"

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
        return value + ' ' + measureOf(result, result.headline()).differenceUnit;
    }
    return parameter.name() == "HEADLINE" ? measureOf(result, value).title : value;
}

void readSettings(Brief& brief) {
    const Result& result = brief.result;
    ComparisonSettings settings;
    Parameters table;
    result.isComparison() ? addComparison(table, settings)
                          : addRun(table, settings.plan.settings, settings.shaking, Runs::One);
    for (const Parameter& row : table.rows) {
        const QgsProcessingParameterDefinition& parameter = *row.definition;
        const QString value = result.info(row.name());
        const bool isField = parameter.type() == "field";
        const bool isMain = !parameter.flags().testFlag(Qgis::ProcessingParameterFlag::Advanced) && !isField;
        const bool isIdle = row.reported == Reported::Never || !result.info(row.replacement).isEmpty() ||
                            (row.name() == "PGA" && !hasOneShaking(result));
        brief.labels[row.name()] = parameter.description();
        if ((row.assign || isField) && !value.isEmpty() && !isIdle &&
            (isMain || row.reported == Reported::Always || value != parameter.defaultValue().toString())) {
            brief.settings.emplace_back(parameter.description(), settingInWords(result, parameter));
        }
    }
}

/// Seconds, by the square in which they are lost.
class LostTime {
public:
    void add(const QgsRectangle& place, double seconds) {
        squares_[{std::lround(place.center().x() / kSide_m), std::lround(place.center().y() / kSide_m)}] += seconds;
    }

    [[nodiscard]] std::optional<QgsPointXY> worst() const {
        const auto found = std::ranges::max_element(squares_, {}, &Squares::value_type::second);
        if (found == squares_.end()) {
            return std::nullopt;
        }
        return QgsPointXY(kSide_m * static_cast<double>(found->first.first),
                          kSide_m * static_cast<double>(found->first.second));
    }

private:
    using Squares = std::map<std::pair<long, long>, double>;
    static constexpr double kSide_m = 25;
    Squares squares_;
};

std::optional<QgsPointXY> closeUpOf(const Result& result) {
    const QString table =
        result.isComparison() ? "delay_change" + result.layouts[mostDifferentLayout(result)].suffix : "speed_paths";
    QgsVectorLayer::LayerOptions options;
    options.loadDefaultStyle = false;
    const QgsVectorLayer layer(sourceOf({table, {}}, result.path), table, "ogr", options);
    QgsFeatureRequest request;
    if (!result.isComparison()) {
        request.setFilterExpression("speed_ms < 0.7");
    }
    LostTime lost;
    QgsFeatureIterator features = layer.getFeatures(request);
    for (QgsFeature feature; features.nextFeature(feature);) {
        const auto number = [&feature](const char* field) { return feature.attribute(field).toDouble(); };
        for (const QgsGeometry& part : feature.geometry().asGeometryCollection()) {
            // Of a class of change, the bound nearer to zero is never open.
            lost.add(part.boundingBox(), result.isComparison()
                                             ? part.area() * (number("low") > 0 ? number("low") : -number("high"))
                                             : number("end_s") - number("start_s"));
        }
    }
    return lost.worst();
}

} // namespace

bool hasOneShaking(const Result& result) {
    return !result.info("BUILDINGS").isEmpty() && result.info("FALLEN").isEmpty() &&
           result.info("PGA_RASTER").isEmpty() && result.info("PGA_FIELD").isEmpty();
}

void completeBrief(Brief& brief, const QString& folder) {
    const Result& result = brief.result;
    if (brief.title.isEmpty()) {
        brief.title = result.isComparison() ? i18n("Parking and the walk to safety after an earthquake")
                                            : i18n("The walk to safety after an earthquake");
    }
    readSettings(brief);
    brief.sites = PackageReader(result.path).rows("sites");
    for (const Cells& building : PackageReader(result.path).rows("buildings", {"dmg_src"})) {
        brief.drawsDamage = brief.drawsDamage || building["dmg_src"] == "drawn";
    }
    brief.drawsDamage = brief.drawsDamage && result.info("FALLEN").isEmpty();
    brief.closeUp = closeUpOf(result);
    brief.arrivals =
        writeChart(folder + "/charts/arrivals.svg", result.layouts.size() > 4 ? 100 : (result.isComparison() ? 84 : 72),
                   [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                       paintArrivals(painter, frame, result, look);
                   });
    if (result.isComparison()) {
        constexpr double kTallest_mm = 160;
        brief.differences = writeChart(folder + "/charts/differences.svg",
                                       std::min(kTallest_mm, kChartLine_mm * (differencesLines(result) + 1)),
                                       [&](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                                           paintDifferences(painter, frame, result, result.headline(), look);
                                       });
    }
}

} // namespace clearway
