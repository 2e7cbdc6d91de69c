#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"

#include <cpl_conv.h>
#include <cpl_string.h>
#include <gdal.h>
#include <ogr_api.h>
#include <ogr_srs_api.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// GDAL's C++ changes with each minor release, and its C API does not. So these classes stay incomplete: they only
// give a type to the C API's handles, and a std::unique_ptr frees each through that API.
class GDALDataset;
class OGRFeature;
class OGRGeometry;
class OGRLayer;
class OGRSpatialReference;

template <>
struct std::default_delete<GDALDataset> {
    void operator()(GDALDataset* dataset) const { GDALClose(dataset); }
};
template <>
struct std::default_delete<OGRFeature> {
    void operator()(OGRFeature* feature) const { OGR_F_Destroy(feature); }
};
template <>
struct std::default_delete<OGRGeometry> {
    void operator()(OGRGeometry* geometry) const { OGR_G_DestroyGeometry(geometry); }
};
template <>
struct std::default_delete<OGRSpatialReference> {
    void operator()(OGRSpatialReference* crs) const { OSRRelease(crs); }
};

namespace clearway {

/// Takes over a handle that GDAL has made.
template <typename Object>
std::unique_ptr<Object> owned(void* handle) {
    return std::unique_ptr<Object>(static_cast<Object*>(handle));
}

using GdalDataset = std::unique_ptr<GDALDataset>;
using GdalFeature = std::unique_ptr<OGRFeature>;
using GdalGeometry = std::unique_ptr<OGRGeometry>;
using GdalCrs = std::unique_ptr<OGRSpatialReference>;

/// Words or `NAME=VALUE` options, in the form that GDAL takes.
class GdalWords {
public:
    explicit GdalWords(const std::vector<std::string>& words) {
        for (const std::string& word : words) {
            list_ = CSLAddString(list_, word.c_str());
        }
    }
    GdalWords(std::initializer_list<std::string> words) : GdalWords(std::vector(words)) {}
    ~GdalWords() { CSLDestroy(list_); }
    GdalWords(const GdalWords&) = delete;
    GdalWords& operator=(const GdalWords&) = delete;

    /// Null if there are none.
    [[nodiscard]] char** list() const { return list_; }

private:
    char** list_ = nullptr;
};

/// Sets one of GDAL's options for this thread, while it lives.
class GdalSetting {
public:
    GdalSetting(const char* name, const char* value);
    ~GdalSetting();
    GdalSetting(const GdalSetting&) = delete;
    GdalSetting& operator=(const GdalSetting&) = delete;

private:
    const char* name_;
    std::optional<std::string> earlier_;
};

/// A file in memory that GDAL can open by its path, while it lives.
class MemoryFile {
public:
    MemoryFile(std::string_view content, const std::string& ending);
    ~MemoryFile();
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    const std::string path;
};

/// GDAL takes file names in UTF-8 on every system.
inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline void checkWritten(bool succeeded) {
    if (!succeeded) {
        throw InputError(std::string("The output could not be written. See that its disk has room, and that its "
                                     "folder may be written to. GDAL says: ") +
                         CPLGetLastErrorMsg());
    }
}

/// Runs a step of reading, and gives GDAL's message if that failed. QGIS takes a failure for the end of the data.
template <typename Step>
std::optional<std::string> failureIn(const Step& step) {
    CPLErrorReset();
    step();
    return CPLGetLastErrorType() >= CE_Failure ? std::optional<std::string>(CPLGetLastErrorMsg()) : std::nullopt;
}

/// Null for a file that cannot be opened. With no `drivers`, any may open it.
GdalDataset openDataset(const std::string& source, unsigned flags, const GdalWords& drivers = {},
                        const GdalWords& options = {});

inline GdalDataset openVector(const std::filesystem::path& path) {
    return openDataset(utf8Of(path), GDAL_OF_VECTOR);
}

/// Null if it cannot be made.
GdalDataset createVector(const char* driver, const std::filesystem::path& path, const GdalWords& options = {});

/// Runs a statement whose result is not wanted.
void executeSql(GDALDataset* dataset, const std::string& statement);

/// Writes a new file as ogr2ogr would. `selection` is a layer's name, or the options of a query.
void translateVector(GDALDataset* source, const std::vector<std::string>& selection, const std::filesystem::path& to,
                     const std::string& driver, Progress progress = {});

inline GdalGeometry newGeometry(OGRwkbGeometryType type) {
    return owned<OGRGeometry>(OGR_G_CreateGeometry(type));
}

inline GdalGeometry newPoint(double x, double y) {
    GdalGeometry point = newGeometry(wkbPoint);
    OGR_G_SetPoint_2D(point.get(), 0, x, y);
    return point;
}

/// Empty for a field that the feature lacks.
std::string textIn(OGRFeature* feature, const char* field);

/// A GDALProgressFunc, which goes on unless the Progress that it is given is cancelled.
inline int CPL_STDCALL continueUnlessCancelled(double /*fraction*/, const char* /*message*/, void* progress) {
    return static_cast<const Progress*>(progress)->isCancelled() ? 0 : 1;
}

} // namespace clearway
