#pragma once

#include "core/base/progress.h"
#include "plugin/report/dossier.h"

#include <QDir>

/// The designs, for a GIS and for CAD.
namespace clearway {

struct Plans;

inline constexpr const char* kPlansPackage = "data/plans.gpkg";

/// The layers of plan_layers.h.
void writePlansPackage(const Dossier& dossier, const Plans& plans, const QDir& folder, const Progress& progress);

/// A DXF file for each design, in `drawings`.
void writeDrawings(const Plans& plans, const QDir& folder, const Progress& progress);

} // namespace clearway
