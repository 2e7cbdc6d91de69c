#pragma once

#include <QTemporaryFile>

namespace clearway {

/// A file by its own path, or a temporary copy of what a `.gz` file holds.
class UnzippedFile {
public:
    /// Refuses one that cannot be unpacked whole.
    explicit UnzippedFile(QString path);

    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
    QTemporaryFile copy_;
};

/// Without `.gz`.
QString unzippedName(const QString& path);

} // namespace clearway
