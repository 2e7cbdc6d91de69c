#pragma once

#include "plugin/store/run_maps.h"
#include "plugin/write/layer_writer.h"

#include <QStringList>

namespace clearway {

/// Fills in the layers, the suffix and the digest: of those that the package has gained from its layer `first` on.
void noteLayers(RunMaps& maps, const Destination& written, std::size_t first);

/// The layers of typical runs that earlier results hold.
class EarlierMaps {
public:
    /// Takes a row of the `study_data` of the result at `path`. One that is damaged, or of another kind, is left out.
    void add(const QString& path, const QString& key, const QByteArray& bytes);

    /// Whether a result has layers of that run, as written or not.
    [[nodiscard]] bool knows(const std::string& design, std::uint64_t replicate) const;

    /// Copies the layers of that run, if a result has them just as they would be written now. Otherwise it writes
    /// nothing, and returns nothing.
    [[nodiscard]] std::optional<RunMaps> copy(const std::string& design, std::uint64_t replicate,
                                              const Destination& to) const;

private:
    std::vector<std::pair<QString, RunMaps>> known_;
};

} // namespace clearway
