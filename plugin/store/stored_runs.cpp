#include "plugin/store/stored_runs.h"

#include "core/base/ranges.h"
#include "plugin/store/archive.h"
#include "plugin/store/layout_study.h"

#include <QCryptographicHash>

namespace clearway {

QString RunKey::text() const {
    return "run." + textOf(replicate) + '.' + design;
}

std::optional<RunKey> RunKey::of(const QString& text) {
    const QStringList parts = text.split('.');
    bool isNumber = false;
    const RunKey key{parts.value(2), parts.value(1).toULongLong(&isNumber)};
    return parts.size() == 3 && parts[0] == "run" && isNumber ? std::optional(key) : std::nullopt;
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
}

UnpairedRun runFrom(const RunKey& key, const QByteArray& bytes) {
    ReplicateRuns runs = runsFrom(unpacked(bytes));
    if (runs.number != key.replicate || runs.designs.size() != 1 || !runs.designs[0].crowds.contains(Variant::None)) {
        refuse(i18n("Its table study_data is damaged. Run it again."));
    }
    return std::move(runs.designs[0]);
}

} // namespace clearway
