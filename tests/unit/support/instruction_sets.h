#pragma once

#include "core/geometry/lane_targets.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace clearway::testing {

/// Runs a check with each of the instruction sets that the engine is compiled for and this processor has.
template <typename Check>
void withEachInstructionSet(const Check& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace clearway::testing
