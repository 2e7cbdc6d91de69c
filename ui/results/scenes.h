#pragma once

#include "ui/results/shown_run.h"

#include <qgsreferencedgeometry.h>

class QgisInterface;

/// Other ways to look at a run. Each makes its own layers, from the top of the legend down, and may throw InputError.
namespace clearway {

using Layers = std::vector<std::unique_ptr<QgsVectorLayer>>;

/// They follow the Temporal Controller, whose clock shows the time after the earthquake. The collapse comes before it.
Layers playbackLayers(const ShownRun& run);
/// Shows the Temporal Controller, sets it to the run, and plays. Each start needs its stop.
void startPlayback(QgisInterface& desktop, const ShownRun& run);
void stopPlayback(QgisInterface& desktop);

/// Extruded buildings, cars and rubble, and ribbons for the paths within `extent`, which is in the map's CRS.
Layers solidLayers(const ShownRun& run, const QgsReferencedRectangle& extent);
void open3dView(QgisInterface& desktop, const QgsReferencedRectangle& extent);
void close3dView(QgisInterface& desktop);

} // namespace clearway
