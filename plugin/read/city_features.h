#pragma once

#include "plugin/io/city_model.h"

#include <qgscoordinatereferencesystem.h>
#include <qgsfeature.h>

#include <mutex>

namespace clearway {

/// Turns the buildings of a CityGML layer into footprints with heights, one for each part. Threads may share it.
class CityFeatures {
public:
    /// Adds `height_m` and `measuredHeight` to the layer's fields, where it lacks them.
    CityFeatures(const QString& source, const QgsCoordinateReferenceSystem& crs, QgsFields& fields);

    /// A building with no solid comes back with no geometry. The first call reads the file.
    [[nodiscard]] QgsFeatureList partsOf(const QgsFeature& building, const Progress& progress) const;

private:
    std::string source_;
    double zUnit_m_;
    QgsFields fields_;
    mutable std::mutex mutex_;
    mutable std::optional<std::map<std::int64_t, std::vector<CityBlock>>> blocks_;
};

} // namespace clearway
