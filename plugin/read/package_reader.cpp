#include "plugin/read/package_reader.h"

#include "plugin/base/text.h"
#include "plugin/io/gdal_support.h"

#include <QFileInfo>

namespace clearway {
namespace {

QVariant cellOf(OGRFeature* row, int field) {
    if (OGR_F_IsFieldSetAndNotNull(row, field) == 0) {
        return {};
    }
    switch (OGR_Fld_GetType(OGR_F_GetFieldDefnRef(row, field))) {
    case OFTInteger:
    case OFTInteger64:
        return static_cast<qlonglong>(OGR_F_GetFieldAsInteger64(row, field));
    case OFTReal:
        return OGR_F_GetFieldAsDouble(row, field);
    default:
        return QString::fromUtf8(OGR_F_GetFieldAsString(row, field));
    }
}

} // namespace

std::optional<double> numberIn(const Cells& cells, const QString& field) {
    bool isNumber = false;
    const double number = cells.value(field).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

PackageReader::PackageReader(const QString& path) : path_(path) {
    if (!QFileInfo(path).isFile()) {
        refuse(i18n("There is no file %1.", path));
    }
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    dataset_ = openDataset(path.toStdString(), GDAL_OF_VECTOR, {"GPKG"});
    if (!dataset_) {
        refuse(i18n("%1 is no GeoPackage, or it is damaged. Choose the file that simulate or compare wrote.", path));
    }
}

OGRLayer* PackageReader::find(const QString& layer) const {
    return static_cast<OGRLayer*>(GDALDatasetGetLayerByName(dataset_.get(), layer.toUtf8().constData()));
}

QStringList PackageReader::layers() const {
    QStringList names;
    for (int layer = 0; layer < GDALDatasetGetLayerCount(dataset_.get()); ++layer) {
        names.append(QString::fromUtf8(OGR_L_GetName(GDALDatasetGetLayer(dataset_.get(), layer))));
    }
    names.removeAll("layer_styles");
    return names;
}

bool PackageReader::hasGeometry(const QString& layer) const {
    OGRLayer* found = find(layer);
    return found != nullptr && OGR_L_GetGeomType(found) != wkbNone;
}

qint64 PackageReader::count(const QString& layer) const {
    OGRLayer* found = find(layer);
    return found != nullptr ? OGR_L_GetFeatureCount(found, TRUE) : 0;
}

QStringList PackageReader::fields(const QString& layer) const {
    QStringList names;
    if (OGRLayer* found = find(layer)) {
        OGRFeatureDefnH definition = OGR_L_GetLayerDefn(found);
        for (int field = 0; field < OGR_FD_GetFieldCount(definition); ++field) {
            names.append(QString::fromUtf8(OGR_Fld_GetNameRef(OGR_FD_GetFieldDefn(definition, field))));
        }
    }
    return names;
}

void PackageReader::forEachRow(const QString& layer, const std::function<void(const Cells&)>& visit,
                               const QStringList& only) const {
    OGRLayer* found = find(layer);
    if (found == nullptr) {
        return;
    }
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const QStringList names = fields(layer);
    CPLErrorReset();
    OGR_L_ResetReading(found);
    while (const GdalFeature row = owned<OGRFeature>(OGR_L_GetNextFeature(found))) {
        Cells cells;
        for (int field = 0; field < names.size(); ++field) {
            if (only.isEmpty() || only.contains(names[field])) {
                cells.insert(names[field], cellOf(row.get(), field));
            }
        }
        visit(cells);
    }
    if (CPLGetLastErrorType() >= CE_Failure) {
        refuse(i18n("The table %1 of %2 is damaged (%3). Run the study again.", layer, path_, CPLGetLastErrorMsg()));
    }
}

std::vector<Cells> PackageReader::rows(const QString& layer, const QStringList& only) const {
    std::vector<Cells> all;
    forEachRow(layer, [&all](const Cells& cells) { all.push_back(cells); }, only);
    return all;
}

std::vector<std::pair<QString, QString>> PackageReader::entries(const QString& table) const {
    std::vector<std::pair<QString, QString>> all;
    forEachRow(table, [&all](const Cells& row) { all.emplace_back(row["key"].toString(), row["value"].toString()); });
    return all;
}

QMap<QString, QString> PackageReader::styles() const {
    QMap<QString, QString> styles;
    for (const Cells& row : rows("layer_styles")) {
        if (row["useAsDefault"].toBool()) {
            styles[row["f_table_name"].toString()] = row["styleQML"].toString();
        }
    }
    return styles;
}

} // namespace clearway
