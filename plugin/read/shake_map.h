#pragma once

#include "plugin/read/arguments.h"
#include "plugin/schema/run_parameters.h"

class QgsRasterDataProvider;
class QgsRasterLayer;

namespace clearway {

/// `PGA_RASTER` and `PGA_UNIT`: a snapshot that a worker may read.
class ShakeMap {
public:
    /// On the main thread, where PGA_RASTER is given. Refuses a map of something else than PGA.
    ShakeMap(const Arguments& arguments, Shaking::Unit unit);

    [[nodiscard]] const QString& label() const { return label_; }
    /// In g, and empty where the map has no value. Logs what was read, and refuses what cannot be a PGA.
    [[nodiscard]] std::vector<std::optional<double>> pgaAt(std::span<const Vec2> places, const MapFrame& frame,
                                                           Log& log, const Progress& progress) const;

private:
    using Values = std::vector<std::optional<double>>;

    /// How the map's numbers become g.
    struct Reading {
        QString symbol;
        double unit_g = 1;
        bool isLog = false;
    };

    void chooseBand(const QgsRasterLayer& layer);
    [[nodiscard]] std::optional<double> sample(Vec2 place) const;
    [[nodiscard]] Reading readingOf(const QString& statedUnit, Log& log) const;
    void forgetZeros(Values& values, Log& log) const;
    void review(const Values& values_g, const Reading& reading, Log& log) const;

    QString label_;
    QString path_;
    /// Null for a `grid.xml`.
    std::shared_ptr<QgsRasterDataProvider> raster_;
    int band_ = 1;
    QString bandName_;
    QString bandUnit_;
    QStringList otherBands_;
    QgsCoordinateReferenceSystem crs_;
    Shaking::Unit unit_;
};

} // namespace clearway
