#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"

#include <gdal_priv.h>

#include <filesystem>
#include <optional>
#include <string>

namespace clearway {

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

/// Null for a file that cannot be opened.
inline GDALDatasetUniquePtr openVector(const std::filesystem::path& path) {
    return GDALDatasetUniquePtr(GDALDataset::Open(utf8Of(path).c_str(), GDAL_OF_VECTOR));
}

/// Writes a new file as ogr2ogr would. `selection` is a layer's name, or the options of a query.
void translateVector(GDALDataset* source, const std::vector<std::string>& selection, const std::filesystem::path& to,
                     const std::string& driver, Progress progress = {});

/// A GDALProgressFunc, which goes on unless the Progress that it is given is cancelled.
inline int CPL_STDCALL continueUnlessCancelled(double /*fraction*/, const char* /*message*/, void* progress) {
    return static_cast<const Progress*>(progress)->isCancelled() ? 0 : 1;
}

} // namespace clearway
