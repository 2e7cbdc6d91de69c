#pragma once

#include "plugin/read/arguments.h"
#include "plugin/schema/run_parameters.h"

class QgsRasterDataProvider;

namespace clearway {

/// `PGA_RASTER` and `PGA_UNIT`: a snapshot that a worker may read.
class ShakeMap {
public:
    /// On the main thread, where PGA_RASTER is given.
    ShakeMap(const Arguments& arguments, Shaking::Unit unit);

    [[nodiscard]] const QString& label() const { return label_; }
    /// In g. Empty where the raster has no value.
    [[nodiscard]] std::optional<double> pgaAt(Vec2 place, const MapFrame& frame) const;

private:
    QString label_;
    std::shared_ptr<QgsRasterDataProvider> raster_;
    QgsCoordinateReferenceSystem crs_;
    Shaking::Unit unit_;
};

} // namespace clearway
