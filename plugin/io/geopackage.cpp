#include "plugin/io/geopackage.h"

#include "plugin/io/gdal_support.h"

#include <gdal_priv.h>
#include <gdal_utils.h>
#include <ogrsf_frmts.h>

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

void createField(OGRLayer& layer, const Field& field) {
    constexpr std::array kTypes{OFTInteger64, OFTReal, OFTString, OFTInteger, OFTDate, OFTDateTime};
    OGRFieldDefn definition(field.name.c_str(), kTypes.at(static_cast<std::size_t>(field.type)));
    if (field.type == FieldType::Boolean) {
        definition.SetSubType(OFSTBoolean);
    }
    checkWritten(layer.CreateField(&definition) == OGRERR_NONE);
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

} // namespace

GeoPackage::GeoPackage(const std::filesystem::path& path, std::string crsWkt, Vec2 origin, Progress progress)
    : crsWkt_(std::move(crsWkt)), origin_(origin), progress_(std::move(progress)) {
    if (GDALGetDriverByName("GPKG") == nullptr) {
        GDALAllRegister();
    }
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName("GPKG");
    GDALDatasetUniquePtr created(driver->Create(utf8Of(path).c_str(), 0, 0, 0, GDT_Unknown, nullptr));
    checkWritten(created != nullptr && created->StartTransaction() == OGRERR_NONE);
    dataset_ = created.release();
}

GeoPackage::~GeoPackage() {
    if (dataset_ != nullptr) {
        const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
        dataset_->RollbackTransaction();
        GDALClose(dataset_);
    }
}

Table GeoPackage::addLayer(const std::string& name, GeometryType type, const std::vector<Field>& fields,
                           std::string style) {
    OGRSpatialReference crs(crsWkt_.c_str());
    crs.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const std::string geometryColumn = unusedName("geom", fields);
    CPLStringList options;
    options.SetNameValue("FID", unusedName(name == kStylesTable ? "id" : "fid", fields).c_str());
    options.SetNameValue("GEOMETRY_NAME", geometryColumn.c_str());
    options.SetNameValue("DESCRIPTION", (kOwnMark + name).c_str());
    OGRLayer* layer = dataset_->CreateLayer(name.c_str(), type == GeometryType::None ? nullptr : &crs, ogrTypeOf(type),
                                            options.List());
    checkWritten(layer != nullptr);
    for (const Field& field : fields) {
        createField(*layer, field);
    }
    // GDAL makes a table only when it is first used, so one that stays empty would lose its place in the file.
    layer->ResetReading();
    layers_.push_back({name, type == GeometryType::None ? "" : geometryColumn, std::move(style)});
    return {layer, type, origin_, progress_};
}

void GeoPackage::copyLayer(const std::filesystem::path& from, const std::string& name, std::string style) {
    progress_.throwIfCancelled();
    const GDALDatasetUniquePtr source = openVector(from);
    checkWritten(source != nullptr && source->GetLayerByName(name.c_str()) != nullptr);
    CPLStringList options;
    options.SetNameValue("DESCRIPTION", (kOwnMark + name).c_str());
    // GDAL copies in transactions of its own, and within ours it would leave the layer empty.
    checkWritten(dataset_->CommitTransaction() == OGRERR_NONE);
    OGRLayer* copy = dataset_->CopyLayer(source->GetLayerByName(name.c_str()), name.c_str(), options.List());
    checkWritten(copy != nullptr && dataset_->StartTransaction() == OGRERR_NONE);
    layers_.push_back({name, copy->GetGeometryColumn(), std::move(style)});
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
    checkWritten(dataset_->CommitTransaction() == OGRERR_NONE);
    CPLErrorReset();
    GDALClose(std::exchange(dataset_, nullptr));
    checkWritten(CPLGetLastErrorType() < CE_Failure);
}

std::vector<std::string> layerNames(const std::filesystem::path& path) {
    std::vector<std::string> names;
    if (const GDALDatasetUniquePtr dataset = openVector(path)) {
        for (OGRLayer* layer : dataset->GetLayers()) {
            names.emplace_back(layer->GetName());
        }
    }
    return names;
}

std::vector<std::string> foreignLayers(const std::filesystem::path& path) {
    if (!isDatabase(path)) {
        return {};
    }
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const std::array<const char*, 2> drivers{"GPKG", nullptr};
    const GDALDatasetUniquePtr dataset(
        GDALDataset::Open(utf8Of(path).c_str(), GDAL_OF_VECTOR | GDAL_OF_RASTER, drivers.data()));
    // Any table but the format's own counts: also rasters, and projects that QGIS has saved there.
    const std::string query = std::string("SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
                                          "AND name NOT GLOB 'gpkg_*' AND name NOT GLOB 'rtree_*' "
                                          "AND name NOT GLOB 'sqlite_*' AND name NOT IN "
                                          "(SELECT table_name FROM gpkg_contents WHERE description = '") +
                              kOwnMark + "' || table_name)";
    OGRLayer* tables = dataset ? dataset->ExecuteSQL(query.c_str(), nullptr, nullptr) : nullptr;
    if (tables == nullptr) {
        throw InputError("The output " + utf8Of(path) +
                         " is a database that cannot be read, so it is not replaced. Choose another file.");
    }
    std::vector<std::string> names;
    for (const auto& table : *tables) {
        names.emplace_back(table->GetFieldAsString(0));
    }
    dataset->ReleaseResultSet(tables);
    return names;
}

void translateVector(GDALDataset* source, const std::vector<std::string>& selection, const std::filesystem::path& to,
                     const std::string& driver, Progress progress) {
    checkWritten(source != nullptr);
    CPLStringList words;
    words.AddString("-f").AddString(driver.c_str());
    for (const std::string& word : selection) {
        words.AddString(word.c_str());
    }
    if (driver == "ESRI Shapefile") {
        words.AddString("-lco").AddString("ENCODING=UTF-8");
    }
    GDALVectorTranslateOptions* options = GDALVectorTranslateOptionsNew(words.List(), nullptr);
    GDALVectorTranslateOptionsSetProgress(options, continueUnlessCancelled, &progress);
    GDALDatasetH handle = GDALDataset::ToHandle(source);
    GDALDatasetH written = GDALVectorTranslate(utf8Of(to).c_str(), nullptr, 1, &handle, options, nullptr);
    GDALVectorTranslateOptionsFree(options);
    if (written != nullptr) {
        CPLErrorReset();
        GDALClose(written);
    }
    progress.throwIfCancelled();
    checkWritten(written != nullptr && CPLGetLastErrorType() < CE_Failure);
}

} // namespace clearway
