#pragma once

#include "plugin/schema/layer_plan.h"

class QgsProcessingContext;

namespace clearway {

/// Those of the layers that the GeoPackage holds.
std::vector<ResultLayer> writtenOf(std::vector<ResultLayer> layers, const QString& package);

/// Asks Processing to load the layers as one group, unless this run is a step of a model.
/// The result of a run or of a study gets the tree of result_tree.h.
void loadOnCompletion(const std::vector<ResultLayer>& layers, const QString& package, QgsProcessingContext& context);

} // namespace clearway
