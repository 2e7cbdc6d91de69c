#include "plugin/read/cloud_trial.h"

#include "plugin/base/text.h"

#include <QProcess>
#include <QStandardPaths>

namespace clearway {
namespace {

QString pdalProgram() {
    const QString besideQgis = QStandardPaths::findExecutable("pdal", {QCoreApplication::applicationDirPath()});
    return besideQgis.isEmpty() ? QStandardPaths::findExecutable("pdal") : besideQgis;
}

} // namespace

void tryCloudApart(const QString& path, const CloudHeader& header, const Box& window, const Progress& progress) {
    constexpr int kPoll_ms = 100;
    const QString program = pdalProgram();
    if (!header.isCompressed || program.isEmpty()) {
        return;
    }
    QStringList arguments{"translate", path, "unused", "--writer=writers.null", "--stream"};
    if (header.isReadInPart(window)) {
        arguments << "--reader=readers.copc"
                  << QString("--readers.copc.bounds=([%1,%2],[%3,%4])")
                         .arg(textOf(window.low.x), textOf(window.high.x), textOf(window.low.y), textOf(window.high.y));
    } else {
        arguments << "--reader=readers.las";
    }
    QProcess trial;
    trial.start(program, arguments);
    while (!trial.waitForFinished(kPoll_ms) && trial.state() != QProcess::NotRunning) {
        if (progress.isCancelled()) {
            trial.kill();
        }
    }
    progress.throwIfCancelled();
    // An ordinary error is left to the real reading, which names it.
    if (trial.error() == QProcess::Crashed) {
        refuse(i18n("The point cloud %1 is damaged: PDAL cannot decompress it. Copy or download it again.", path));
    }
}

} // namespace clearway
