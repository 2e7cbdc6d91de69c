#pragma once

#include "core/study/unpaired_runs.h"

#include <QStringList>

/// A study's unpaired runs as its result holds them: packed, each under a key that stands for all that it depends on.
namespace clearway {

struct RunKey {
    /// As designKeysOf gives it. Empty for the replicate's ruins, which all designs share.
    QString design;
    std::uint64_t replicate = 0;

    /// Its key in `study_data`, and back. Empty for that of any other row.
    [[nodiscard]] QString text() const;
    static std::optional<RunKey> of(const QString& text);

    friend bool operator<(const RunKey& a, const RunKey& b) {
        return std::tie(a.replicate, a.design) < std::tie(b.replicate, b.design);
    }
};

using StoredRuns = std::map<RunKey, QByteArray>;

/// For each design, a hash of the study's basis and of the design's content. Its name and its place play no part.
QStringList designKeysOf(const QString& basis, std::span<const Design> designs);

/// Stores the ruins too, in as many of the first replicates as a fixed room holds.
void store(const ReplicateRuns& runs, const QStringList& designKeys, StoredRuns& stored);

/// Throws InputError for bytes that are damaged, or that are not of that key's replicate.
UnpairedRun runFrom(const RunKey& key, const QByteArray& bytes);
/// The same, and for ruins that do not suit a scene of so many buildings.
KeptRuins keptRuinsFrom(const RunKey& key, const QByteArray& bytes, std::size_t buildings);

} // namespace clearway
