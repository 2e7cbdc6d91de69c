#pragma once

#include "ui/results/shown_run.h"

class QgisInterface;

/// Playback and the 3D view take the map over, as one group at the top of the tree, and give it back.
namespace clearway {

enum class Staged : std::uint8_t { Nothing, Playback, Solids };

Staged whatIsStaged();

/// Hides the results and the other layers of polygons, and remembers them. Throws InputError.
void stage(QgisInterface& desktop, Staged scene, const ShownRun& run);

/// Removes what is staged, and shows again what that hid.
void clearStage(QgisInterface& desktop);

} // namespace clearway
