#pragma once

#include <qgis.h>
#include <qgslegendstyle.h>

/// All that differs between the releases of QGIS and Qt that Clearway builds against.
namespace clearway {

#if _QGIS_VERSION_INT >= 34200
using LegendPart = Qgis::LegendComponent;
#else
using LegendPart = QgsLegendStyle::Style;
#endif

} // namespace clearway
