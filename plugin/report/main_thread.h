#pragma once

#include "core/base/progress.h"

#include <functional>

namespace clearway {

/// Runs a step on the main thread, waits for it, and passes on what it throws. A cancel ends the wait for a step that
/// has not begun, so a main thread that is itself waiting for this worker, as when QGIS quits, cannot hang.
void onMainThread(const Progress& progress, const std::function<void()>& step);

} // namespace clearway
