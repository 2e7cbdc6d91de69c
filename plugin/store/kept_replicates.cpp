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

std::optional<ReplicateRuns> KeptReplicates::find(std::uint64_t number) const {
    QFile file(fileOf(number));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    try {
        ReplicateRuns runs = runsFrom(unpacked(file.readAll()));
        return runs.number == number ? std::optional(std::move(runs)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool KeptReplicates::keep(const ReplicateRuns& runs) const {
    const QByteArray bytes = packed(bytesOf(runs));
    QSaveFile file(fileOf(runs.number));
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
