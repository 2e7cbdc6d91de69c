#pragma once

#include "plugin/read/elevation_input.h"

namespace clearway {

/// Point clouds, as files, folders or loaded layers. QGIS's own parameter would load each file as a layer, which
/// writes an index beside it and takes minutes.
QgsProcessingParameterDefinition* makePointCloudParameter(const QString& name, const QString& label);

/// Each file once, in the order given. A folder stands for the LAS and LAZ files in it.
std::vector<ElevationFile> pointCloudsOf(const Arguments& arguments, const QString& name);

} // namespace clearway
