#include "plugin/report/report_folder.h"

#include "plugin/base/text.h"
#include "plugin/write/files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QMap>

#include <ranges>

namespace clearway {
namespace {

/// In the format of sha256sum.
constexpr const char* kListName = "contents.sha256";
constexpr const char* kListHeading = "# The files of this report, as Clearway wrote them.";

bool isThere(const QString& path) {
    return QFileInfo::exists(path) || QFileInfo(path).isSymLink();
}

QString hashOf(const QString& path, const Progress& progress) {
    constexpr qint64 kChunk = 1 << 20;
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray bytes = file.read(kChunk); !bytes.isEmpty(); bytes = file.read(kChunk)) {
            progress.throwIfCancelled();
            hash.addData(bytes);
        }
    }
    return QString::fromLatin1(hash.result().toHex());
}

/// What is left of an earlier report: each file's hash, and none for the list itself.
QMap<QString, QString> earlierFiles(const QDir& folder) {
    QFile list(folder.filePath(kListName));
    if (!list.open(QIODevice::ReadOnly) || list.readLine().trimmed() != kListHeading) {
        return {};
    }
    QMap<QString, QString> hashes{{kListName, {}}};
    for (const QString& line : QString::fromUtf8(list.readAll()).split('\n')) {
        const QString name = line.section("  ", 1).trimmed();
        if (QDir::isRelativePath(name) && !name.contains("..") && QFileInfo(folder.filePath(name)).isFile()) {
            hashes.insert(name, line.section("  ", 0, 0));
        }
    }
    return hashes;
}

/// Writes the list, and returns the files with it.
QStringList listFiles(const QDir& folder, const Progress& progress) {
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        names.append(folder.relativeFilePath(files.next()));
    }
    names.sort();
    QString text = QString(kListHeading) + '\n';
    for (const QString& name : std::as_const(names)) {
        text += hashOf(folder.filePath(name), progress) + "  " + name + '\n';
    }
    writeFile(folder.filePath(kListName), text.toUtf8());
    return names << kListName;
}

/// Renames that are taken back, with the folders made for them, unless they are kept.
class Moves {
public:
    Moves() = default;
    Moves(const Moves&) = delete;
    Moves& operator=(const Moves&) = delete;

    ~Moves() {
        for (const auto& [from, to] : done_ | std::views::reverse) {
            QDir().rename(to, from);
        }
        for (const QString& folder : made_ | std::views::reverse) {
            QDir().rmdir(folder);
        }
    }

    void move(const QString& from, const QString& to) {
        makeFolder(QFileInfo(to).path());
        std::error_code failure;
        std::filesystem::rename(pathOf(from), pathOf(to), failure);
        if (failure) {
            refuse(i18n("%1 could not be put in place (%2). Close it wherever it is open, or choose another folder.",
                        QFileInfo(to).fileName(), failure.message()));
        }
        done_.emplace_back(from, to);
    }

    void keep() {
        done_.clear();
        made_.clear();
    }

private:
    void makeFolder(const QString& path) {
        if (!isThere(path)) {
            makeFolder(QFileInfo(path).path());
            QDir().mkdir(path);
            made_.push_back(path);
        }
    }

    std::vector<std::pair<QString, QString>> done_;
    std::vector<QString> made_;
};

QString unusedFolder(const QDir& parent) {
    int number = 1;
    while (isThere(parent.filePath("earlier-" + textOf(number)))) {
        ++number;
    }
    return parent.filePath("earlier-" + textOf(number));
}

/// On the same disk as the folder, so that its files can be renamed into it.
QDir placeOfStage(const QString& path) {
    const QFileInfo folder(path);
    if (isThere(path) && !folder.isDir()) {
        refuse(i18n("The output %1 is a file, but must be a folder.", path));
    }
    requireFolderOf(path);
    return folder.isDir() ? path : folder.path();
}

} // namespace

ReportFolder::ReportFolder(const QString& path) : target_(path), stage_(placeOfStage(QDir::cleanPath(path)), path) {
    if (!QDir().mkpath(draft().path())) {
        refuse(i18n("The output %1 could not be written. See that its disk has room.", path));
    }
}

void ReportFolder::checkFree(const QStringList& files) const {
    const QMap<QString, QString> earlier = earlierFiles(target_);
    for (const QString& name : files) {
        const QString path = target_.filePath(name);
        if (isThere(path) && !earlier.contains(name)) {
            refuse(i18n("The output holds %1, which Clearway did not write, and it would be lost. Move it, or choose "
                        "another folder.",
                        path));
        }
        requireEmptyJournal(path);
        requireClosed(path);
    }
}

QString ReportFolder::publish(const Progress& progress) const {
    const QStringList files = listFiles(draft(), progress);
    checkFree(files);
    const QMap<QString, QString> earlier = earlierFiles(target_);
    const QStringList earlierNames = earlier.keys();
    const bool isEdited = std::ranges::any_of(earlierNames, [&](const QString& name) {
        return name != kListName && hashOf(target_.filePath(name), progress) != earlier[name];
    });
    const QDir shelf(isEdited ? unusedFolder(target_) : stage_.folder().filePath("old"));
    progress.throwIfCancelled();
    Moves moves;
    for (const QString& name : earlierNames) {
        moves.move(target_.filePath(name), shelf.filePath(name));
    }
    for (const QString& name : files) {
        moves.move(draft().filePath(name), target_.filePath(name));
    }
    moves.keep();
    return isEdited ? shelf.path() : QString();
}

} // namespace clearway
