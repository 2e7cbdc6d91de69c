#include "plugin/io/geopackage.h"

#include "plugin/io/gdal_support.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

namespace clearway {
namespace {

/// Before its name, a layer's description says this, so that a later run knows what it may replace. Metadata of the
/// whole file would not do: QGIS copies that to a file beside it.
constexpr const char* kOwnMark = "Written by Clearway as ";
constexpr const char* kStylesTable = "layer_styles";

OGRwkbGeometryType ogrTypeOf(GeometryType type) {
    constexpr std::array kTypes{wkbNone,        wkbPoint,         wkbLineString, wkbMultiLineString,
                                wkbLineStringM, wkbLineString25D, wkbPolygon,    wkbMultiPolygon};
    return kTypes.at(static_cast<std::size_t>(type));
}

void createField(OGRLayerH layer, const Field& field) {
    constexpr std::array kTypes{OFTInteger64, OFTReal, OFTString, OFTInteger, OFTDate, OFTDateTime};
    OGRFieldDefnH definition = OGR_Fld_Create(field.name.c_str(), kTypes.at(static_cast<std::size_t>(field.type)));
    if (field.type == FieldType::Boolean) {
        OGR_Fld_SetSubType(definition, OFSTBoolean);
    }
    const OGRErr outcome = OGR_L_CreateField(layer, definition, TRUE);
    OGR_Fld_Destroy(definition);
    checkWritten(outcome == OGRERR_NONE);
}

std::string descriptionOption(const std::string& layer) {
    return std::string("DESCRIPTION=") + kOwnMark + layer;
}

/// Fields that are carried over from an input may be called `fid` or `geom`.
std::string unusedName(std::string name, const std::vector<Field>& fields) {
    while (
        std::ranges::any_of(fields, [&name](const Field& field) { return EQUAL(field.name.c_str(), name.c_str()); })) {
        name += '_';
    }
    return name;
}

bool isDatabase(const std::filesystem::path& path) {
    constexpr std::string_view kSignature = "SQLite format 3";
    std::string start(kSignature.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == kSignature;
}

template <typename Number>
void append(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

std::string bytesOf(OGRFeature* row) {
    std::string bytes;
    append(bytes, OGR_F_GetFID(row));
    for (int field = 0; field < OGR_F_GetFieldCount(row); ++field) {
        if (OGR_F_IsFieldSetAndNotNull(row, field) == 0) {
            bytes += '-';
        } else if (OGR_Fld_GetType(OGR_F_GetFieldDefnRef(row, field)) == OFTReal) {
            append(bytes, OGR_F_GetFieldAsDouble(row, field));
        } else {
            bytes += OGR_F_GetFieldAsString(row, field);
        }
        bytes += '\0';
    }
    if (OGRGeometryH geometry = OGR_F_GetGeometryRef(row)) {
        const std::size_t start = bytes.size();
        bytes.resize(start + OGR_G_WkbSizeEx(geometry));
        OGR_G_ExportToIsoWkb(geometry, wkbNDR, reinterpret_cast<unsigned char*>(&bytes[start]));
    }
    return bytes;
}

void readLayer(OGRLayerH layer, const ByteReader& read) {
    OGRFeatureDefnH definition = OGR_L_GetLayerDefn(layer);
    for (int field = 0; field < OGR_FD_GetFieldCount(definition); ++field) {
        read(OGR_Fld_GetNameRef(OGR_FD_GetFieldDefn(definition, field)));
    }
    OGR_L_ResetReading(layer);
    while (const GdalFeature row = owned<OGRFeature>(OGR_L_GetNextFeature(layer))) {
        read(bytesOf(row.get()));
    }
}

bool readLayersOf(GDALDataset* dataset, std::span<const std::string> names, const ByteReader& read) {
    return std::ranges::all_of(names, [&](const std::string& name) {
        OGRLayerH layer = GDALDatasetGetLayerByName(dataset, name.c_str());
        return layer != nullptr && !failureIn([&] { readLayer(layer, read); });
    });
}

} // namespace

GeoPackage::GeoPackage(const std::filesystem::path& path, std::string crsWkt, Vec2 origin, Progress progress)
    : crsWkt_(std::move(crsWkt)), origin_(origin), progress_(std::move(progress)) {
    GdalDataset created = createVector("GPKG", path);
    checkWritten(created != nullptr && GDALDatasetStartTransaction(created.get(), FALSE) == OGRERR_NONE);
    dataset_ = created.release();
}

GeoPackage::~GeoPackage() {
    if (dataset_ != nullptr) {
        const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
        GDALDatasetRollbackTransaction(dataset_);
        GDALClose(dataset_);
    }
}

Table GeoPackage::addLayer(const std::string& name, GeometryType type, const std::vector<Field>& fields,
                           std::string style) {
    const GdalCrs crs =
        owned<OGRSpatialReference>(type == GeometryType::None ? nullptr : OSRNewSpatialReference(crsWkt_.c_str()));
    if (crs) {
        OSRSetAxisMappingStrategy(crs.get(), OAMS_TRADITIONAL_GIS_ORDER);
    }
    const std::string geometryColumn = unusedName("geom", fields);
    const GdalWords options{"FID=" + unusedName(name == kStylesTable ? "id" : "fid", fields),
                            "GEOMETRY_NAME=" + geometryColumn, descriptionOption(name)};
    OGRLayerH layer = GDALDatasetCreateLayer(dataset_, name.c_str(), crs.get(), ogrTypeOf(type), options.list());
    checkWritten(layer != nullptr);
    for (const Field& field : fields) {
        createField(layer, field);
    }
    // GDAL makes a table only when it is first used, so one that stays empty would lose its place in the file.
    OGR_L_ResetReading(layer);
    layers_.push_back({name, type == GeometryType::None ? "" : geometryColumn, std::move(style)});
    return {static_cast<OGRLayer*>(layer), type, origin_, progress_};
}

void GeoPackage::copyLayer(const std::filesystem::path& from, const std::string& source, const std::string& name,
                           std::string style) {
    progress_.throwIfCancelled();
    const GdalDataset other = openVector(from);
    OGRLayerH original = other ? GDALDatasetGetLayerByName(other.get(), source.c_str()) : nullptr;
    checkWritten(original != nullptr);
    // GDAL copies in transactions of its own, and within ours it would leave the layer empty.
    checkWritten(GDALDatasetCommitTransaction(dataset_) == OGRERR_NONE);
    OGRLayerH copy = GDALDatasetCopyLayer(dataset_, original, name.c_str(), GdalWords{descriptionOption(name)}.list());
    checkWritten(copy != nullptr && GDALDatasetStartTransaction(dataset_, FALSE) == OGRERR_NONE);
    layers_.push_back({name, OGR_L_GetGeometryColumn(copy), std::move(style)});
}

void GeoPackage::readBack(std::span<const std::string> names, const ByteReader& read) {
    progress_.throwIfCancelled();
    checkWritten(readLayersOf(dataset_, names, read));
}

void GeoPackage::writeStyles() {
    using enum FieldType;
    Table styles = addLayer(kStylesTable, GeometryType::None,
                            {{"f_table_catalog", Text},
                             {"f_table_schema", Text},
                             {"f_table_name", Text},
                             {"f_geometry_column", Text},
                             {"styleName", Text},
                             {"styleQML", Text},
                             {"styleSLD", Text},
                             {"useAsDefault", Boolean},
                             {"description", Text},
                             {"owner", Text},
                             {"ui", Text},
                             {"update_time", DateTime}});
    for (const Layer& layer : layers_) {
        if (!layer.style.empty()) {
            styles.add({"", "", layer.name, layer.geometryColumn, layer.name, layer.style, "", true, "Clearway", "",
                        Value(), Value()});
        }
    }
}

void GeoPackage::close() {
    writeStyles();
    checkWritten(GDALDatasetCommitTransaction(dataset_) == OGRERR_NONE);
    CPLErrorReset();
    GDALClose(std::exchange(dataset_, nullptr));
    checkWritten(CPLGetLastErrorType() < CE_Failure);
}

bool readLayers(const std::filesystem::path& path, std::span<const std::string> names, const ByteReader& read) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const GdalDataset dataset = openVector(path);
    return dataset && readLayersOf(dataset.get(), names, read);
}

std::vector<std::string> layerNames(const std::filesystem::path& path) {
    std::vector<std::string> names;
    if (const GdalDataset dataset = openVector(path)) {
        for (int layer = 0; layer < GDALDatasetGetLayerCount(dataset.get()); ++layer) {
            names.emplace_back(OGR_L_GetName(GDALDatasetGetLayer(dataset.get(), layer)));
        }
    }
    return names;
}

std::vector<std::string> foreignLayers(const std::filesystem::path& path) {
    if (!isDatabase(path)) {
        return {};
    }
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const GdalDataset dataset = openDataset(utf8Of(path), GDAL_OF_VECTOR | GDAL_OF_RASTER, {"GPKG"});
    // Any table but the format's own counts: also rasters, and projects that QGIS has saved there.
    const std::string query = std::string("SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
                                          "AND name NOT GLOB 'gpkg_*' AND name NOT GLOB 'rtree_*' "
                                          "AND name NOT GLOB 'sqlite_*' AND name NOT IN "
                                          "(SELECT table_name FROM gpkg_contents WHERE description = '") +
                              kOwnMark + "' || table_name)";
    OGRLayerH tables = dataset ? GDALDatasetExecuteSQL(dataset.get(), query.c_str(), nullptr, nullptr) : nullptr;
    if (tables == nullptr) {
        throw InputError("The output " + utf8Of(path) +
                         " is a database that cannot be read, so it is not replaced. Choose another file.");
    }
    std::vector<std::string> names;
    while (const GdalFeature table = owned<OGRFeature>(OGR_L_GetNextFeature(tables))) {
        names.emplace_back(OGR_F_GetFieldAsString(table.get(), 0));
    }
    GDALDatasetReleaseResultSet(dataset.get(), tables);
    return names;
}

} // namespace clearway
