#pragma once

#include "core/study/kerbs.h"
#include "plugin/base/map_frame.h"
#include "plugin/write/layer_writer.h"

namespace clearway {

/// All that a result of `kerbs` is made from.
struct KerbStudy {
    const Scene& scene;
    const MapFrame& frame;
    /// Without its bays that are always empty.
    const Design& layout;
    const KerbSettings& settings;
    const KerbFindings& findings;

    [[nodiscard]] std::size_t chosenBays() const;
    /// The street's name, or where the stalls are if it has none.
    [[nodiscard]] QString streetOf(const KerbSide& side, const Bays& stalls) const;
};

/// As "between A and B". Empty where the side meets no named street.
QString blockInWords(const KerbSide& side);

/// All but `run_info`.
void writeKerbs(GeoPackage& package, const KerbStudy& study, std::span<const Stall> emptyBays, const QString& words);

} // namespace clearway
