#pragma once

#include "plugin/read/study_input.h"

namespace clearway {

/// Warns of what a run accepts but the user hardly means, such as a site inside a building. It judges the town as it
/// stands before the earthquake.
void reviewSite(const Study& study, Log& log, const Progress& progress);

} // namespace clearway
