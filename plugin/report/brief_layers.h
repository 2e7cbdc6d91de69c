#pragma once

#include "plugin/report/dossier.h"

class QgsProject;

namespace clearway {

/// Adds to the result's tree the layers that only the maps of a brief show. Their kinds are `district`, `plan`,
/// `first_streets`, `section_line` and `plain_hulls`.
void addBriefLayers(QgsProject& project, const Dossier& dossier);

} // namespace clearway
