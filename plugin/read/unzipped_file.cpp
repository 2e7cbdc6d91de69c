#include "plugin/read/unzipped_file.h"

#include "plugin/base/text.h"
#include "plugin/io/gdal_support.h"

namespace clearway {

UnzippedFile::UnzippedFile(QString path) : path_(std::move(path)) {
    if (unzippedName(path_) == path_) {
        return;
    }
    // GDAL would leave a note of the size beside the user's file.
    const GdalSetting noNote("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
    bool isCopied = copy_.open();
    copy_.close();
    const auto failure = failureIn([&] {
        isCopied = isCopied && CPLCopyFile(qUtf8Printable(copy_.fileName()), qUtf8Printable("/vsigzip/" + path_)) == 0;
    });
    if (failure || !isCopied) {
        refuse(i18n("%1 cannot be unpacked. See that it exists and is whole, and download it again if need be. %2",
                    path_, failure.value_or("")));
    }
    path_ = copy_.fileName();
}

QString unzippedName(const QString& path) {
    return path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path;
}

} // namespace clearway
