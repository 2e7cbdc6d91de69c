#include "plugin/io/gdal_support.h"

#include <cpl_vsi.h>
#include <gdal_utils.h>

namespace clearway {

GdalSetting::GdalSetting(const char* name, const char* value) : name_(name) {
    if (const char* earlier = CPLGetThreadLocalConfigOption(name, nullptr)) {
        earlier_ = earlier;
    }
    CPLSetThreadLocalConfigOption(name, value);
}

GdalSetting::~GdalSetting() {
    CPLSetThreadLocalConfigOption(name_, earlier_ ? earlier_->c_str() : nullptr);
}

MemoryFile::MemoryFile(std::string_view content, const std::string& ending)
    : path(CPLSPrintf("/vsimem/clearway_%p.", static_cast<void*>(this)) + ending) {
    VSILFILE* file = VSIFOpenL(path.c_str(), "wb");
    VSIFWriteL(content.data(), 1, content.size(), file);
    VSIFCloseL(file);
}

MemoryFile::~MemoryFile() {
    VSIUnlink(path.c_str());
}

GdalDataset openDataset(const std::string& source, unsigned flags, const GdalWords& drivers, const GdalWords& options) {
    return owned<GDALDataset>(GDALOpenEx(source.c_str(), flags, drivers.list(), options.list(), nullptr));
}

GdalDataset createVector(const char* driver, const std::filesystem::path& path, const GdalWords& options) {
    if (GDALGetDriverByName(driver) == nullptr) {
        GDALAllRegister();
    }
    return owned<GDALDataset>(
        GDALCreate(GDALGetDriverByName(driver), utf8Of(path).c_str(), 0, 0, 0, GDT_Unknown, options.list()));
}

void executeSql(GDALDataset* dataset, const std::string& statement) {
    if (OGRLayerH result = GDALDatasetExecuteSQL(dataset, statement.c_str(), nullptr, nullptr)) {
        GDALDatasetReleaseResultSet(dataset, result);
    }
}

void translateVector(GDALDataset* source, const std::vector<std::string>& selection, const std::filesystem::path& to,
                     const std::string& driver, Progress progress) {
    checkWritten(source != nullptr);
    std::vector<std::string> words{"-f", driver};
    words.insert(words.end(), selection.begin(), selection.end());
    if (driver == "ESRI Shapefile") {
        words.insert(words.end(), {"-lco", "ENCODING=UTF-8"});
    }
    GDALVectorTranslateOptions* options = GDALVectorTranslateOptionsNew(GdalWords(words).list(), nullptr);
    GDALVectorTranslateOptionsSetProgress(options, continueUnlessCancelled, &progress);
    GDALDatasetH handle = source;
    GDALDatasetH written = GDALVectorTranslate(utf8Of(to).c_str(), nullptr, 1, &handle, options, nullptr);
    GDALVectorTranslateOptionsFree(options);
    if (written != nullptr) {
        CPLErrorReset();
        GDALClose(written);
    }
    progress.throwIfCancelled();
    checkWritten(written != nullptr && CPLGetLastErrorType() < CE_Failure);
}

std::string textIn(OGRFeature* feature, const char* field) {
    const int index = OGR_F_GetFieldIndex(feature, field);
    return index >= 0 ? OGR_F_GetFieldAsString(feature, index) : "";
}

} // namespace clearway
