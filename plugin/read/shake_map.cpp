#include "plugin/read/shake_map.h"

#include <qgsexception.h>
#include <qgsrasterlayer.h>

namespace clearway {

ShakeMap::ShakeMap(const Arguments& arguments, Shaking::Unit unit) : unit_(unit) {
    const QgsRasterLayer* layer = QgsProcessingParameters::parameterAsRasterLayer(
        arguments.definition("PGA_RASTER"), arguments.values(), arguments.context());
    if (layer == nullptr || !layer->isValid()) {
        refuse(i18n("PGA_RASTER: \"%1\" cannot be opened as a raster.", arguments.text("PGA_RASTER")));
    }
    label_ = QString("PGA_RASTER (%1)").arg(layer->name());
    crs_ = layer->crs().isValid() ? layer->crs() : arguments.assumedCrs();
    if (!crs_.isValid()) {
        refuse(i18n("%1 has no CRS. Set the layer's CRS, or give it as ASSUME_CRS.", label_));
    }
    raster_.reset(layer->dataProvider()->clone());
}

std::optional<double> ShakeMap::pgaAt(Vec2 place, const MapFrame& frame) const {
    const Vec2 onMap = place + frame.origin();
    double value = NAN;
    try {
        value = raster_->sample(
            frame.transformFrom(crs_).transform(onMap.x, onMap.y, Qgis::TransformDirection::Reverse), 1);
    } catch (const QgsCsException&) {
        return std::nullopt;
    }
    if (!std::isfinite(value)) {
        return std::nullopt;
    }
    return unit_ == Shaking::Unit::LogG ? std::exp(value) : value / (unit_ == Shaking::Unit::PercentG ? 100 : 1);
}

} // namespace clearway
