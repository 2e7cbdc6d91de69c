#include "plugin/store/spill_file.h"

#include "plugin/base/text.h"

#include <qgsprocessingutils.h>

#include <QTemporaryDir>

#include <fstream>

namespace clearway {
namespace {

struct SpillFile {
    QTemporaryDir folder{QgsProcessingUtils::tempFolder() + "/clearway-XXXXXX"};
    std::fstream stream;
};

} // namespace

std::shared_ptr<std::iostream> makeSpillFile() {
    const auto file = std::make_shared<SpillFile>();
    if (file->folder.isValid()) {
        file->stream.open(pathOf(file->folder.filePath("samples")),
                          std::ios::in | std::ios::out | std::ios::binary | std::ios::trunc);
    }
    return file->stream.is_open() ? std::shared_ptr<std::iostream>(file, &file->stream) : nullptr;
}

} // namespace clearway
