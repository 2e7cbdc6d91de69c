#include "plugin/report/brief_files.h"

#include "plugin/io/geopackage.h"
#include "plugin/present/recommendation.h"
#include "plugin/report/chapters.h"
#include "plugin/write/files.h"

#include <QRegularExpression>

namespace clearway {

void writeSlimResult(const Result& result, const QString& path, const Progress& progress) {
    // A single run reads its arrivals from its people.
    static const QRegularExpression kShown("^(people|walkable|(sites|necks|hulls|barriers|buildings|rubble|access|"
                                           "access_chance|street_access|delay|delay_change)(_[0-9]+)?)$");
    const PackageReader reader(result.path);
    const QMap<QString, QString> styles = reader.styles();
    GeoPackage package(pathOf(path), {}, {}, progress);
    for (const QString& layer : result.layers) {
        if (reader.hasGeometry(layer) ? kShown.match(layer).hasMatch() : layer != "study_data") {
            package.copyLayer(pathOf(result.path), layer.toStdString(), layer.toStdString(),
                              styles[layer].toStdString());
        }
    }
    package.close();
}

void writeReadme(const Dossier& dossier, const QDir& folder) {
    const Result& result = dossier.result;
    const std::vector<std::pair<const char*, QString>> files{
        {"report.pdf", i18n("The report. Start here.")},
        {"project.qgz",
         i18n("A QGIS project with the maps, in which the report is a print layout that can be edited.")},
        {"drawings", i18n("A DXF drawing of each design, in metres.")},
        {"shapefiles/bays.shp", i18n("The parking bays. The field layout names the design.")},
        {"shapefiles/bays_given_up.shp", i18n("The bays of the first design that another one gives up.")},
        {"shapefiles/changes.shp", i18n("The bays to give up, in order.")},
        {"shapefiles/streets.shp", i18n("How much of each street stays open to vehicles and to wheelchairs.")},
        {"shapefiles/building_access.shp", i18n("Whether each building can be reached, and left.")},
        {"shapefiles/hulls.shp", i18n("The safe egress hulls: where people found the way clear.")},
        {"tables", i18n("The figures, for a spreadsheet. run_info.csv has every setting, assumption and warning.")},
        {"fields.csv", i18n("The unit and the meaning of every field.")},
        {"charts", i18n("The charts and sections, as SVG.")},
        {"data", i18n("The layers that the project shows.")},
        {"contents.sha256", i18n("A checksum of each file.")}};
    QStringList lines{dossier.title.simplified(),
                      {},
                      result.isSearch() ? result.sentences.value(0) : recommendationOf(result).sentence,
                      {}};
    for (const auto& [name, about] : files) {
        if (folder.exists(name) || name == files.back().first) {
            lines << name << "    " + about;
        }
    }
    lines << QString() << i18n("Coordinates are in %1.", result.info("crs")) << creditsOf(dossier) << QString();
    writeFile(folder.filePath("README.txt"), lines.join("\r\n").toUtf8());
}

} // namespace clearway
