#pragma once

#include <qgsdockwidget.h>

class QgisInterface;

namespace clearway {

/// The panel: a page for each step of the job, and below them the inputs' problems and the runs.
QgsDockWidget* makeDock(QgisInterface& desktop);

} // namespace clearway
