#include "plugin/write/output.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/io/gdal_support.h"
#include "plugin/read/vector_input.h"
#include "plugin/write/files.h"
#include "plugin/write/stage_folder.h"

#include <qgsproject.h>
#include <qgsvectorfilewriter.h>
#include <qgsvectorlayer.h>

#include <QDir>
#include <QFileInfo>

namespace clearway {
namespace {

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(pathOf(one), pathOf(other), missing);
}

QString withEnding(const QString& path, const QString& ending) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + '.' + ending);
}

QList<QgsVectorLayer*> layersShowing(const QString& path, const QgsProject* project) {
    QList<QgsVectorLayer*> found;
    if (project != nullptr) {
        std::ranges::copy_if(project->layers<QgsVectorLayer*>(), std::back_inserter(found),
                             [&path](const QgsVectorLayer* layer) { return isSameFile(fileOf(*layer), path); });
    }
    return found;
}

/// The algorithm that wrote a GeoPackage, by the first of these layers that it holds. `merge` writes what `compare`
/// does.
QString makerOf(const std::vector<std::string>& layers) {
    constexpr std::array<std::pair<const char*, const char*>, 12> kMakers{{{"open_spaces", "osm"},
                                                                           {"kerbs", "kerbs"},
                                                                           {"runs", "compare"},
                                                                           {"people", "simulate"},
                                                                           {"debris_chance", "collapse"},
                                                                           {"cars", "parking"},
                                                                           {"problems", "check"},
                                                                           {"approach", "approach"},
                                                                           {"hulls", "hulls"},
                                                                           {"ground", "ground"},
                                                                           {"buildings", "heights"},
                                                                           {"paths", "pathmetrics"}}};
    const auto* const found =
        std::ranges::find_if(kMakers, [&](const auto& it) { return std::ranges::count(layers, it.first) > 0; });
    return found == kMakers.data() + kMakers.size() ? "" : found->second;
}

[[noreturn]] void refuseReplacing(const QString& path, const std::string& cause) {
    refuse(i18n("The output %1 could not be replaced (%2). Close it wherever it is open, or choose another file.", path,
                cause));
}

void moveFiles(const QDir& from, const QDir& to) {
    for (const QString& name : from.entryList(QDir::Files | QDir::Hidden)) {
        std::error_code failure;
        std::filesystem::rename(pathOf(from.filePath(name)), pathOf(to.filePath(name)), failure);
        if (failure) {
            refuseReplacing(to.filePath(name), failure.message());
        }
    }
}

} // namespace

QStringList Output::layerFormats() {
    return {"gpkg", "shp", "geojson", "fgb"};
}

Output::Output(const QString& path, const QStringList& formats, QStringList inputFiles, const QgsProject* project,
               QString algorithm)
    : path_(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : QFileInfo(path).absoluteFilePath()),
      format_(QFileInfo(path_).suffix().toLower()), inputFiles_(std::move(inputFiles)),
      algorithm_(std::move(algorithm)) {
    // A folder has no format, and its algorithm guards it.
    if (formats.isEmpty()) {
        return;
    }
    const QFileInfo file(path_);
    for (const QString& input : std::as_const(inputFiles_)) {
        if (isSameFile(input, path_) || (format_ == "shp" && isSameFile(input, withEnding(path_, "dbf")))) {
            refuse(i18n("The output %1 is also an input. Choose another file.", path_));
        }
    }
    if (!formats.contains(format_) || file.isDir()) {
        refuse(i18n("The output %1 must be a file that ends in .%2.", path, formats.join(i18n(" or ."))));
    }
    requireFolderOf(path_);
    if (!QFileInfo(file.path()).isWritable() || (file.exists() && !file.isWritable())) {
        refuse(i18n("The output %1 may not be written. Choose another file or folder.", path_));
    }
    for (const QgsVectorLayer* layer : layersShowing(path_, project)) {
        if (layer->isEditable()) {
            refuse(i18n("The output %1 is being edited, as the layer %2. Stop editing, or choose another file.", path_,
                        layer->name()));
        }
    }
    checkReplaceable();
}

void Output::checkReplaceable() const {
    const auto foreign = transformedTo<QStringList>(foreignLayers(pathOf(path_)), textOf<std::string>);
    if (!foreign.isEmpty()) {
        refuse(i18n("The output %1 holds layers that Clearway did not write (%2), and they would be lost. Choose "
                    "another file.",
                    path_, foreign.join(", ")));
    }
    if (QFileInfo::exists(path_)) {
        const QString maker = format_ == "gpkg" ? makerOf(layerNames(pathOf(path_))) : QString();
        if (!maker.isEmpty() && maker != (algorithm_ == "merge" ? "compare" : algorithm_)) {
            refuse(
                i18n("The output %1 was written by \"%2\", and any edits in it would be lost with it. Choose another "
                     "file, or delete that one.",
                     path_, maker));
        }
        requireEmptyJournal(path_);
        if (format_ != "gpkg") {
            requireClosed(path_);
        }
    }
}

bool Output::sharesStemWithInput() const {
    return std::ranges::any_of(inputFiles_, [this](const QString& input) {
        return isSameFile(input, withEnding(path_, QFileInfo(input).suffix()));
    });
}

void Output::write(const MapFrame& frame, const Progress& progress,
                   const std::function<void(GeoPackage&)>& fill) const {
    publish(progress, [&](const QString& staged) {
        const QString draft = format_ == "gpkg" ? staged : withEnding(staged, "gpkg");
        GeoPackage package(pathOf(draft), frame.crsWkt(), frame.origin(), progress);
        fill(package);
        package.close();
        if (draft != staged) {
            convert(draft, package.layers().front().name, package.layers().front().style, staged);
            QFile::remove(draft);
        }
    });
}

void Output::copy(const QString& package, const std::string& layer, const std::string& style) const {
    publish({}, [&](const QString& staged) { convert(package, layer, style, staged); });
}

void Output::convert(const QString& package, const std::string& layer, const std::string& style,
                     const QString& staged) const {
    translateVector(openVector(pathOf(package)).get(), {layer}, pathOf(staged),
                    QgsVectorFileWriter::driverForExtension(format_).toStdString());
    // An input of the same name would take this style for its own.
    if (!style.empty() && !sharesStemWithInput()) {
        writeFile(withEnding(staged, "qml"), QByteArray::fromStdString(style));
    }
}

void Output::publish(const Progress& progress, const std::function<void(const QString&)>& make) const {
    const QFileInfo target(path_);
    const StageFolder stage(target.dir(), path_);
    make(stage.folder().filePath(target.fileName()));
    checkReplaceable();
    progress.throwIfCancelled();
    if (format_ == "gpkg" && isHeldOpen(pathOf(path_))) {
        if (const auto failure = overwriteDatabase(pathOf(path_), pathOf(stage.folder().filePath(target.fileName())))) {
            refuseReplacing(path_, *failure);
        }
        return;
    }
    moveFiles(stage.folder(), target.dir());
    // The old file's journal and indexes would be taken for the new one's.
    const QStringList stale =
        format_ == "shp" ? QStringList{withEnding(path_, "qix"), withEnding(path_, "sbn"), withEnding(path_, "sbx")}
                         : QStringList{path_ + "-wal", path_ + "-shm"};
    for (const QString& file : stale) {
        QFile::remove(file);
    }
}

void Output::reloadLayers(const QgsProject* project) const {
    for (QgsVectorLayer* layer : layersShowing(path_, project)) {
        layer->reload();
        layer->updateExtents();
        layer->triggerRepaint();
    }
}

} // namespace clearway
