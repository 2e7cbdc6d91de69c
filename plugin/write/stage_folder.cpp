#include "plugin/write/stage_folder.h"

#include "plugin/base/text.h"

#include <QRandomGenerator>

namespace clearway {
namespace {

constexpr int kNameLength = 6;
const QString kPrefix = ".clearway-";
const QString kLockEnding = ".lock";

/// A lock is free once its process has gone, however old it is. That of another machine never is.
bool take(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

void clearAbandoned(const QDir& parent) {
    const QString pattern = kPrefix + QString(kNameLength, '?');
    for (const QString& name :
         parent.entryList({pattern, pattern + kLockEnding}, QDir::AllEntries | QDir::Hidden | QDir::NoSymLinks)) {
        const QFileInfo folder(parent.filePath(name.left(pattern.size())));
        if (QLockFile lock(folder.filePath() + kLockEnding); take(lock) && folder.isDir() && !folder.isSymLink()) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

QString newName() {
    constexpr int kBase = 36;
    return kPrefix + QString::number(QRandomGenerator::system()->generate64(), kBase)
                         .rightJustified(kNameLength, '0')
                         .right(kNameLength);
}

} // namespace

StageFolder::StageFolder(const QDir& parent, const QString& output)
    : folder_(parent.absoluteFilePath(newName())), lock_(folder_.path() + kLockEnding) {
    clearAbandoned(parent);
    if (!take(lock_) || !parent.mkdir(folder_.path())) {
        refuse(
            i18n("The output %1 could not be written. See that its folder may be written to, and has room.", output));
    }
}

StageFolder::~StageFolder() {
    folder_.removeRecursively();
}

} // namespace clearway
