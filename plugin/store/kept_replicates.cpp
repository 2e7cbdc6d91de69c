#include "plugin/store/kept_replicates.h"

#include "plugin/store/archive.h"
#include "plugin/store/layout_study.h"

#include <QSaveFile>

namespace clearway {
namespace {

constexpr int kFingerprintDigits = 24;

} // namespace

KeptReplicates::KeptReplicates(const QString& output, const QString& fingerprint)
    : folder_(output + ".replicates"), stem_(fingerprint.left(kFingerprintDigits)) {}

QString KeptReplicates::fileOf(std::uint64_t number) const {
    return folder_.filePath(stem_ + '-' + textOf(number));
}

std::optional<StudyRecord> KeptReplicates::find(std::uint64_t number) const {
    QFile file(fileOf(number));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    try {
        StudyRecord record = recordFrom(unpacked(file.readAll()));
        const bool isThatOne = record.replicates.size() == 1 && record.replicates.front().number == number;
        return isThatOne ? std::optional(std::move(record)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool KeptReplicates::keep(const StudyRecord& record) const {
    const QByteArray bytes = packed(bytesOf(record));
    QSaveFile file(fileOf(record.replicates.front().number));
    return folder_.mkpath(folder_.path()) && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() &&
           file.commit();
}

void KeptReplicates::discard(std::span<const ReplicateRecord> replicates) const {
    for (const ReplicateRecord& replicate : replicates) {
        QFile::remove(fileOf(replicate.number));
    }
    QDir().rmdir(folder_.path());
}

} // namespace clearway
