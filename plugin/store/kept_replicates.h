#pragma once

#include "core/study/unpaired_runs.h"

#include <QDir>

namespace clearway {

/// The finished replicates of a study that is not yet written, in a folder beside its output. Each is one file that
/// appears whole or not at all, so a study that is killed loses only those that were running.
class KeptReplicates {
public:
    /// Those of a study with another fingerprint are neither read nor removed.
    KeptReplicates(const QString& output, const QString& fingerprint);

    [[nodiscard]] QString folder() const { return folder_.path(); }

    /// Empty for one that is missing or damaged.
    [[nodiscard]] std::optional<ReplicateRuns> find(std::uint64_t number) const;
    /// False where they could not be written.
    [[nodiscard]] bool keep(const ReplicateRuns& runs) const;
    /// Once they are in the result. The folder goes with its last file.
    void discard(std::span<const ReplicateRecord> replicates) const;

private:
    [[nodiscard]] QString fileOf(std::uint64_t number) const;

    QDir folder_;
    QString stem_;
};

} // namespace clearway
