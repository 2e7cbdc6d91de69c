#include "plugin/store/stored_runs.h"

#include "core/base/ranges.h"
#include "plugin/store/archive.h"
#include "plugin/store/layout_study.h"

#include <QCryptographicHash>

namespace clearway {
namespace {

/// A result is not to grow by gigabytes, on disk and in memory, for a layout that may never be added.
constexpr std::uint64_t kRoomForRuins_bytes = 100'000'000;

} // namespace

QString RunKey::text() const {
    return design.isEmpty() ? "ruins." + textOf(replicate) : "run." + textOf(replicate) + '.' + design;
}

std::optional<RunKey> RunKey::of(const QString& text) {
    const QStringList parts = text.split('.');
    bool isNumber = false;
    const RunKey key{parts.value(2), parts.value(1).toULongLong(&isNumber)};
    return isNumber && key.text() == text ? std::optional(key) : std::nullopt;
}

QStringList designKeysOf(const QString& basis, std::span<const Design> designs) {
    return transformedTo<QStringList>(designs, [&basis](Design design) {
        design.name.clear();
        const QByteArray sum = QCryptographicHash::hash(basis.toLatin1() + bytesOf(design), QCryptographicHash::Sha256);
        return QString::fromLatin1(sum.toHex());
    });
}

void store(const ReplicateRuns& runs, const QStringList& designKeys, StoredRuns& stored) {
    for (std::size_t design = 0; const QString& key : designKeys) {
        stored[{key, runs.number}] = packed(bytesOf(ReplicateRuns{runs.number, {runs.designs.at(design++)}}));
    }
    if (runs.ruins) {
        const QByteArray bytes = packed(bytesOf(ReplicateRuns{.number = runs.number, .ruins = runs.ruins}));
        // Each is judged alone, so that merged parts hold the same ones as a whole study.
        if (runs.number < kRoomForRuins_bytes / static_cast<std::uint64_t>(bytes.size())) {
            stored[{.replicate = runs.number}] = bytes;
        }
    }
}

UnpairedRun runFrom(const RunKey& key, const QByteArray& bytes) {
    ReplicateRuns runs = runsFrom(unpacked(bytes));
    if (runs.number != key.replicate || runs.designs.size() != 1 || !runs.designs[0].crowds.contains(Variant::None)) {
        refuse(i18n("Its table study_data is damaged. Run it again."));
    }
    return std::move(runs.designs[0]);
}

KeptRuins keptRuinsFrom(const RunKey& key, const QByteArray& bytes, std::size_t buildings) {
    ReplicateRuns runs = runsFrom(unpacked(bytes));
    if (runs.number != key.replicate || !runs.ruins || !isSound(*runs.ruins, buildings)) {
        refuse(i18n("Its table study_data is damaged. Run it again."));
    }
    return std::move(*runs.ruins);
}

} // namespace clearway
