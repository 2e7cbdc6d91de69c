#pragma once

#include <qgis.h>
#include <qgslegendstyle.h>
#include <qgsmaplayer.h>

#include <memory>

/// All that differs between the releases of QGIS and Qt that Clearway builds against. What is for QGIS 4 follows its
/// published changes, and has met no QGIS 4 yet. So it asks what the headers offer, and not for their version.
namespace clearway {

#if _QGIS_VERSION_INT >= 34200
using LegendPart = Qgis::LegendComponent;
#else
using LegendPart = QgsLegendStyle::Style;
#endif

/// A raster layer has a providerType of its own in QGIS 3.40.3, which is gone from 3.40.6. This calls the one that
/// stays.
inline bool isReadByGdal(const QgsMapLayer& layer) {
    return layer.providerType() == "gdal";
}

/// What one of QGIS's factories has made. Release by release they go over from a pointer to a unique_ptr.
template <typename Made>
Made* released(Made* made) {
    return made;
}
template <typename Made>
Made* released(std::unique_ptr<Made> made) {
    return made.release();
}

/// Stops a layout's legend from following the project's layers.
template <typename Legend>
void fillByHand(Legend& legend) {
    if constexpr (requires { legend.syncMode(); }) {
        legend.setSyncMode(decltype(legend.syncMode())::Manual);
    } else {
        legend.setAutoUpdateModel(false);
    }
}

/// Of a 3D symbol. It does not name the enum, in case that follows the materials from the 3D library to the core.
template <typename Symbol>
void cullBackFaces(Symbol& symbol) {
    symbol.setCullingMode(decltype(symbol.cullingMode())::Back);
}

} // namespace clearway
