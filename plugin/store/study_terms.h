#pragma once

#include "plugin/write/run_info.h"

namespace clearway {

/// Names the parameters and inputs in which two studies differ, with both values. Those that say only which
/// replicates are run, and how, never count.
QString differencesBetween(const RunInfo& one, const RunInfo& other, const QStringList& ignored = {});

} // namespace clearway
