#pragma once

#include "core/study/record.h"
#include "plugin/write/layer_writer.h"

namespace clearway {

/// Of one run.
void writeNecks(const Destination& to, std::span<const Neck> necks);

/// Of one layout, in all replicates.
void writeNecks(const Destination& to, const StudyRecord& record, std::size_t design);

} // namespace clearway
