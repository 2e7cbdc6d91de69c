#include "plugin/read/city_features.h"

#include <qgsgeometry.h>
#include <qgsunittypes.h>

namespace clearway {
namespace {

constexpr std::array kHeightFields{"height_m", "measuredHeight"};

} // namespace

CityFeatures::CityFeatures(const QString& source, const QgsCoordinateReferenceSystem& crs, QgsFields& fields)
    : source_(source.toStdString()),
      zUnit_m_(crs.isGeographic() ? 1
                                  : QgsUnitTypes::fromUnitToUnitFactor(crs.mapUnits(), Qgis::DistanceUnit::Meters)) {
    QgsFields real;
    for (const QgsField& field : fields) {
        real.append(field.name() == kHeightFields.back() ? QgsField(field.name(), QMetaType::Double) : field);
    }
    for (const char* name : kHeightFields) {
        real.append(QgsField(name, QMetaType::Double));
    }
    fields = fields_ = real;
}

QgsFeatureList CityFeatures::partsOf(const QgsFeature& building, const Progress& progress) const {
    const std::scoped_lock lock(mutex_);
    if (!blocks_) {
        blocks_ = readCityBlocks(source_, progress);
    }
    QgsFeature part(fields_, building.id());
    part.setAttributes(building.attributes());
    part.resizeAttributes(fields_.size());
    QgsFeatureList parts;
    for (const CityBlock& block : (*blocks_)[building.id()]) {
        QgsGeometry footprint;
        footprint.fromWkb(QByteArray::fromStdString({block.footprint.begin(), block.footprint.end()}));
        part.setGeometry(footprint);
        const double height_m = block.statedHeight_m.value_or(block.rise * zUnit_m_);
        for (const char* name : kHeightFields) {
            part.setAttribute(name, height_m > 0 ? QVariant(height_m) : QVariant());
        }
        parts.append(part);
    }
    return parts.isEmpty() ? QgsFeatureList{part} : parts;
}

} // namespace clearway
