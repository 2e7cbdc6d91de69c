#pragma once

#include "core/base/progress.h"
#include "plugin/write/stage_folder.h"

#include <QDir>

namespace clearway {

/// The folder of a report. The files are made aside and then moved in, all or none. It keeps a list of what it wrote,
/// with hashes, and replaces or removes no other file.
class ReportFolder {
public:
    /// Refuses a folder that cannot be written.
    explicit ReportFolder(const QString& path);

    /// Where to make the files.
    [[nodiscard]] QDir draft() const { return stage_.folder().filePath("new"); }

    /// Refuses if one of these is in the folder, and is not of an earlier report.
    void checkFree(const QStringList& files) const;

    /// An earlier report is replaced. Where somebody has changed it, it moves whole into a folder, which is returned.
    QString publish(const Progress& progress) const;

private:
    QDir target_;
    StageFolder stage_;
};

} // namespace clearway
