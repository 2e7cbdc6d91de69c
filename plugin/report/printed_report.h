#pragma once

#include "core/base/progress.h"
#include "plugin/report/dossier.h"

#include <QDir>

namespace clearway {

/// Writes `project.qgz`, with the result's layers and the print layout, and `report.pdf` of that layout.
/// For any thread. A layout may be used only on the main one, so the work goes there in short steps, a page at a time.
void writePrintedReport(const Dossier& dossier, const QDir& folder, const Progress& progress);

} // namespace clearway
