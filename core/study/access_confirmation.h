#pragma once

#include "core/access/access_trial.h"
#include "core/study/kerb_search.h"

namespace clearway {

/// The earthquakes that chose the bays flatter them, so fresh ones give each step its gain. A step that plays no part
/// in any of those is dropped, unless none does. There must be a step.
void confirmAccess(const KerbTask& task, Traffic traffic, KerbFindings& findings, const Progress& progress);

} // namespace clearway
