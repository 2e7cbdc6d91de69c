#pragma once

#include "core/base/errors.h"

#include <cpl_error.h>

#include <filesystem>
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

} // namespace clearway
