#include "plugin/read/package_reader.h"

#include "plugin/base/text.h"

#include <ogrsf_frmts.h>

#include <QFileInfo>

#include <array>

namespace clearway {
namespace {

QVariant cellOf(const OGRFeature& row, int field) {
    if (!row.IsFieldSetAndNotNull(field)) {
        return {};
    }
    switch (row.GetFieldDefnRef(field)->GetType()) {
    case OFTInteger:
    case OFTInteger64:
        return static_cast<qlonglong>(row.GetFieldAsInteger64(field));
    case OFTReal:
        return row.GetFieldAsDouble(field);
    default:
        return QString::fromUtf8(row.GetFieldAsString(field));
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
    const std::array<const char*, 2> drivers{"GPKG", nullptr};
    dataset_ = GDALDatasetUniquePtr(GDALDataset::Open(path.toUtf8().constData(), GDAL_OF_VECTOR, drivers.data()));
    if (!dataset_) {
        refuse(i18n("%1 is no GeoPackage, or it is damaged. Choose the file that simulate or compare wrote.", path));
    }
}

OGRLayer* PackageReader::find(const QString& layer) const {
    return dataset_->GetLayerByName(layer.toUtf8().constData());
}

QStringList PackageReader::layers() const {
    QStringList names;
    for (OGRLayer* layer : dataset_->GetLayers()) {
        names.append(QString::fromUtf8(layer->GetName()));
    }
    names.removeAll("layer_styles");
    return names;
}

bool PackageReader::hasGeometry(const QString& layer) const {
    OGRLayer* found = find(layer);
    return found != nullptr && found->GetGeomType() != wkbNone;
}

qint64 PackageReader::count(const QString& layer) const {
    OGRLayer* found = find(layer);
    return found != nullptr ? found->GetFeatureCount() : 0;
}

QStringList PackageReader::fields(const QString& layer) const {
    QStringList names;
    if (OGRLayer* found = find(layer)) {
        const OGRFeatureDefn* definition = found->GetLayerDefn();
        for (int field = 0; field < definition->GetFieldCount(); ++field) {
            names.append(QString::fromUtf8(definition->GetFieldDefn(field)->GetNameRef()));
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
    for (const auto& row : *found) {
        Cells cells;
        for (int field = 0; field < names.size(); ++field) {
            if (only.isEmpty() || only.contains(names[field])) {
                cells.insert(names[field], cellOf(*row, field));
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
