#pragma once

#include "ui/desk.h"
#include "ui/results/shown_run.h"

/// Ways to hand a result on. Each asks where to, and may throw InputError.
namespace clearway {

void exportHulls(const Desk& desk, const ShownRun& run);

/// Runs `report` in the background.
void askForReport(const Desk& desk, const Result& result);

} // namespace clearway
