#pragma once

#include "plugin/processing/algorithm.h"

class QgsRasterDataProvider;

namespace clearway {

/// `PGA_RASTER` and `PGA_UNIT`: a snapshot that a worker may read.
class ShakeMap {
public:
    static void declare(Parameters& parameters);

    /// On the main thread, where PGA_RASTER is given.
    explicit ShakeMap(const Arguments& arguments);

    [[nodiscard]] const QString& label() const { return label_; }
    /// In g. Empty where the raster has no value.
    [[nodiscard]] std::optional<double> pgaAt(Vec2 place, const MapFrame& frame) const;

private:
    enum class Unit : std::uint8_t { G, PercentG, LogG };

    QString label_;
    std::shared_ptr<QgsRasterDataProvider> raster_;
    QgsCoordinateReferenceSystem crs_;
    Unit unit_;
};

} // namespace clearway
