#pragma once

#include "plugin/base/text.h"
#include "plugin/io/open_files.h"

#include <QDir>

/// What an output file and a report's folder share. Each function refuses with an InputError.
namespace clearway {

/// Makes its folder too.
inline void writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        refuse(i18n("The output could not be written: %1", file.errorString()));
    }
}

inline void requireFolderOf(const QString& output) {
    if (const QString folder = QFileInfo(output).path(); !QFileInfo(folder).isDir()) {
        refuse(i18n("The output's folder, %1, does not exist. Make it, or choose another.", folder));
    }
}

/// SQLite keeps a GeoPackage's latest changes in a journal beside it.
inline void requireEmptyJournal(const QString& output) {
    if (QFileInfo(output + "-wal").size() > 0) {
        refuse(i18n("The output %1 is open, with changes that are not yet in the file. Close it, or choose another.",
                    output));
    }
}

/// Asked before the work, since on Windows the last step would fail.
inline void requireClosed(const QString& output) {
    if (isHeldOpen(pathOf(output))) {
        refuse(i18n(
            "The output %1 is open, so it cannot be replaced. Remove it from the map, close it wherever else it is "
            "open, or choose another.",
            output));
    }
}

} // namespace clearway
