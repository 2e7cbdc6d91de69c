#include "plugin/report/data_files.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/io/gdal_support.h"
#include "plugin/present/access_views.h"
#include "plugin/report/plan_files.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/schema/plan_layers.h"
#include "plugin/write/files.h"
#include "plugin/write/styles.h"

#include <QLocale>
#include <QRegularExpression>

namespace clearway {
namespace {

/// With more, the attributes may pass the 2 GB that a shapefile can hold.
constexpr qint64 kMostShapes = 4'000'000;

/// Whether it can name a file. Clearway's own layers' names can, but somebody may have added a layer.
bool isPlainName(const QString& layer) {
    static const QRegularExpression kPlain(QRegularExpression::anchoredPattern("[a-z][a-z0-9_]{0,59}"));
    return kPlain.match(layer).hasMatch();
}

void writeShapefile(GDALDataset* source, const std::vector<std::string>& selection, const QString& stem,
                    const QString& style, const Progress& progress) {
    translateVector(source, selection, pathOf(stem + ".shp"), "ESRI Shapefile", progress);
    if (!style.isEmpty()) {
        writeFile(stem + ".qml", style.toUtf8());
    }
}

/// One shapefile of a layer of every layout, which a field `layout` tells apart.
void writeJoined(const Result& result, const QString& kind, const QString& stem, const Progress& progress) {
    const PackageReader reader(result.path);
    const QString first = kind + result.layouts.front().suffix;
    if (!result.layers.contains(first)) {
        return;
    }
    // Only Clearway's own fields, since somebody may have added one of any name.
    QStringList fields = reader.fields(first);
    fields.erase(std::remove_if(fields.begin(), fields.end(), std::not_fn(isPlainName)), fields.end());
    QStringList parts;
    for (const LayoutResult& layout : result.layouts) {
        parts.append(QStringLiteral("SELECT geom, layout, own.\"%1\" FROM %2_%3 AS own JOIN layouts ON number = %3")
                         .arg(fields.join(R"(", own.")"), kind, textOf(layout.about["number"].toInt())));
    }
    std::vector<std::string> selection{first.toStdString()};
    if (result.isComparison()) {
        selection = {"-sql", parts.join(" UNION ALL ").toStdString(), "-nlt",
                     kind == "street_access" ? "MULTILINESTRING" : "MULTIPOLYGON"};
    }
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    writeShapefile(openVector(pathOf(result.path)).get(), selection, stem, reader.styles()[first], progress);
}

/// A spreadsheet would run text that starts as a formula does, so an apostrophe goes before it.
QString csvCell(const QVariant& value) {
    static const QRegularExpression kFormula(R"(^(\s*[=+\-@]|[\t\r]))");
    if (value.userType() == QMetaType::Double) {
        return QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    QString text = value.toString();
    if (value.userType() != QMetaType::QString) {
        return text;
    }
    if (kFormula.match(text).hasMatch()) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

class Csv {
public:
    template <typename Values>
    void add(const Values& values) {
        bytes_ += transformedTo<QStringList>(values, csvCell).join(',').toUtf8() + "\r\n";
    }

    void write(const QString& path) const { writeFile(path, bytes_); }

private:
    /// Without this mark, Excel does not take the file for UTF-8.
    QByteArray bytes_ = "\xEF\xBB\xBF";
};

/// As the schema calls a layer: `hulls` for `hulls_2`, and `theme` for `delay_change_2`.
QString kindOf(QString layer) {
    static const QRegularExpression kNumber("_[0-9]+$");
    layer.remove(kNumber);
    const bool isTheme = std::ranges::any_of(mapThemes(), [&layer](const MapTheme& theme) {
        return layer == theme.name || layer == theme.name + "_change";
    });
    return isTheme ? "theme" : layer;
}

/// The unit and the meaning, by kind of layer and field.
QMap<QPair<QString, QString>, QStringList> meanings(const Result& result) {
    QMap<QPair<QString, QString>, QStringList> found;
    std::vector<const LayerInfo*> layers{&kPlans};
    for (const QString& algorithm : result.isSearch() ? QStringList{"kerbs"} : QStringList{"simulate", "compare"}) {
        std::ranges::copy(layersOf(algorithm), std::back_inserter(layers));
    }
    for (const LayerInfo* layer : layers) {
        for (const FieldInfo& field : layer->fields) {
            found[{textOf(layer->name), field.name}] = QStringList{field.unit(), i18n(field.meaning)};
        }
    }
    return found;
}

} // namespace

void copyPackage(const QString& from, const QString& to) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    QDir().mkpath(QFileInfo(to).path());
    const GdalDataset source = openVector(pathOf(from));
    checkWritten(source != nullptr);
    CPLErrorReset();
    const QString command = "VACUUM INTO '" + QString(to).replace('\'', "''") + '\'';
    executeSql(source.get(), command.toStdString());
    checkWritten(CPLGetLastErrorType() < CE_Failure && QFileInfo(to).size() > 0);
}

void writeShapefiles(const Result& result, const QDir& folder, Log& log, const Progress& progress) {
    const PackageReader reader(result.path);
    const QMap<QString, QString> styles = reader.styles();
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const GdalDataset source = openVector(pathOf(result.path));
    folder.mkpath("shapefiles");
    const QDir target(folder.filePath("shapefiles"));
    for (double done = 0; const QString& layer : result.layers) {
        progress.advance(done++ / static_cast<double>(result.layers.size()));
        if (!reader.hasGeometry(layer)) {
            continue;
        }
        if (isPlainName(layer) && reader.count(layer) <= kMostShapes) {
            writeShapefile(source.get(), {layer.toStdString()}, target.filePath(layer), styles[layer], progress);
        } else {
            log.warn(i18n("The layer %1 has too many features for a shapefile, or no name for one. It is in the "
                          "report's GeoPackage.",
                          layer));
        }
    }
    if (result.isComparison() && result.hasCrowd()) {
        writeJoined(result, "hulls", target.filePath("hulls"), progress);
    }
}

void writeJoinedShapefiles(const Result& result, const QDir& folder, const Progress& progress) {
    folder.mkpath("shapefiles");
    writeJoined(result, "hulls", folder.filePath("shapefiles/hulls"), progress);
    writeJoined(result, "street_access", folder.filePath("shapefiles/streets"), progress);
    writeJoined(result, buildingAccessOf(result), folder.filePath("shapefiles/building_access"), progress);
}

void writeBayShapefiles(const QDir& folder, const Progress& progress) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const QString plans = folder.filePath(kPlansPackage);
    const auto write = [&](const QString& name, const char* filter) {
        // A search may have a layer `bays` of their own, whose shapefile keeps its name.
        if (!folder.exists("shapefiles/" + name + ".shp")) {
            writeShapefile(openVector(pathOf(plans)).get(), {"-where", filter, kPlans.name},
                           folder.filePath("shapefiles/" + name), textOf(styleNamed(kPlans.name)), progress);
        }
    };
    write("bays", "element IN ('bay', 'new_bay')");
    if (std::ranges::any_of(PackageReader(plans).rows(textOf(kPlans.name), {"element"}),
                            [](const Cells& part) { return part["element"] == "given_up"; })) {
        write("bays_given_up", "element = 'given_up'");
    }
}

void writeTables(const Result& result, bool isBrief, const QDir& folder, const Progress& progress) {
    const PackageReader reader(result.path);
    for (double done = 0; const QString& layer : result.layers) {
        progress.advance(done++ / static_cast<double>(result.layers.size()));
        const bool isTable =
            isBrief ? !reader.hasGeometry(layer) && kindOf(layer) == layer && reader.count(layer) > 0
                    : !reader.hasGeometry(layer) ||
                          QStringList{"people", "sites", "necks", "street_access", "changes", "kerbs"}.contains(
                              kindOf(layer));
        if (!isTable || !isPlainName(layer) || layer == "study_data") {
            continue;
        }
        const QStringList fields = reader.fields(layer);
        Csv csv;
        csv.add(fields);
        reader.forEachRow(layer, [&](const Cells& row) {
            progress.throwIfCancelled();
            csv.add(transformed(fields, [&row](const QString& field) { return row[field]; }));
        });
        csv.write(folder.filePath("tables/" + layer + ".csv"));
    }
}

void writeDictionary(const Result& result, const QDir& folder) {
    const PackageReader reader(result.path);
    const QMap<QPair<QString, QString>, QStringList> known = meanings(result);
    Csv csv;
    csv.add(QStringList{"layer", "field", "unit", "meaning"});
    const auto describe = [&](const QString& name, const QString& kind, const QStringList& fields) {
        for (const QString& field : fields) {
            const QStringList ofLayout = field == "layout" ? known.value({"layouts", field}) : QStringList{"", ""};
            csv.add(QStringList{name, field} + known.value({kind, field}, ofLayout));
        }
    };
    const auto isOnlyAShapefile = [&](const QString& name) {
        return folder.exists("shapefiles/" + name + ".shp") && !result.layers.contains(name);
    };
    for (const QString& layer : result.layers) {
        describe(layer, kindOf(layer), reader.fields(layer));
    }
    for (const auto& [name, kind] : {std::pair<QString, QString>{"hulls", "hulls"},
                                     {"streets", "street_access"},
                                     {"building_access", buildingAccessOf(result)}}) {
        if (isOnlyAShapefile(name)) {
            describe(name, kind,
                     (result.isComparison() ? QStringList{"layout"} : QStringList()) +
                         reader.fields(kind + result.layouts.front().suffix));
        }
    }
    for (const char* name : {"bays", "bays_given_up"}) {
        if (isOnlyAShapefile(name)) {
            describe(name, textOf(kPlans.name), transformedTo<QStringList>(kPlans.fields, &FieldInfo::name));
        }
    }
    csv.write(folder.filePath("fields.csv"));
}

} // namespace clearway
