#pragma once

#include "core/base/progress.h"
#include "plugin/base/map_frame.h"
#include "plugin/read/feature.h"

#include <qgsexpressioncontext.h>
#include <qgsfeature.h>

#include <functional>
#include <memory>

class QgsMapLayer;
class QgsProcessingContext;
class QgsProcessingFeatureSourceDefinition;
class QgsVectorLayer;
class QgsVectorLayerFeatureSource;

namespace clearway {

class CityFeatures;

/// A snapshot of an input layer. It is made on the main thread, and a worker may read it after the layer is gone.
/// It honours the layer's filter and a selection, and keeps the order of the features.
class VectorInput {
public:
    /// `parameter` is the name under which it was given. Refuses a layer with no CRS unless one is assumed.
    VectorInput(QString parameter, QgsVectorLayer& layer, const QgsProcessingFeatureSourceDefinition& definition,
                const QgsCoordinateReferenceSystem& assumedCrs, const QgsProcessingContext& context);

    [[nodiscard]] const QString& parameter() const { return parameter_; }
    [[nodiscard]] const QString& name() const { return name_; }
    /// For messages, as `BUILDINGS (downtown)`.
    [[nodiscard]] QString label() const;
    [[nodiscard]] const QgsCoordinateReferenceSystem& crs() const { return crs_; }
    [[nodiscard]] const QgsFields& fields() const { return fields_; }
    /// Whatever its case. The column is empty where the layer has none of that name.
    [[nodiscard]] Column column(const QString& name) const;
    /// The same, in the unit that its name or its alias gives. For want of `height_m` it takes `height_ft`.
    [[nodiscard]] Column column(const QString& name, Quantity quantity) const;
    /// No fewer than will be read, or -1 where that is not known.
    [[nodiscard]] long long featureCount() const { return featureCount_; }

    /// A sentence that is logged when the layer is read.
    void addAssumption(const QString& text) { assumptions_.append(text); }
    /// Keeps only the features for which the expression is true. Refuses one that cannot be read.
    void addFilter(const QString& expression);

    void addWarning(const QString& text) { warnings_.append(text); }

    void keepRowsWithoutGeometry() { keepsBareRows_ = true; }
    void takeClosedLinesAsOutlines() { closesOutlines_ = true; }

    /// In its own CRS, and null where no feature has a geometry. Refuses coordinates that cannot be in that CRS.
    [[nodiscard]] QgsRectangle extent(const Progress& progress) const;
    /// The same in another CRS. Refuses an extent that has no place there.
    [[nodiscard]] QgsRectangle extentIn(const QgsCoordinateReferenceSystem& crs, const Progress& progress) const;
    /// The frame of a run whose main input this is.
    [[nodiscard]] MapFrame frame(const Progress& progress) const;
    /// The same, where only the part of it within another input's extent is studied.
    [[nodiscard]] MapFrame frameAround(const VectorInput& site, const Progress& progress) const;

    /// Visits each feature that has a geometry, and logs each that is repaired or skipped.
    void forEach(const MapFrame& frame, Log& log, const Progress& progress,
                 const std::function<void(Feature&&)>& visit) const;
    [[nodiscard]] std::vector<Feature> read(const MapFrame& frame, Log& log, const Progress& progress) const;

    /// SHA-256 of the CRS, the features' geometries and their attributes.
    [[nodiscard]] QString hash(const Progress& progress) const;

private:
    [[noreturn]] void refuseMoveTo(const QgsCoordinateReferenceSystem& crs) const;
    /// Refuses a layer that cannot be read to its end.
    void scan(const Progress& progress, const std::function<void(const QgsFeature&)>& visit) const;

    QString parameter_;
    QString name_;
    std::shared_ptr<QgsVectorLayerFeatureSource> source_;
    QgsFields fields_;
    QgsCoordinateReferenceSystem crs_;
    QStringList assumptions_;
    QStringList warnings_;
    std::shared_ptr<const CityFeatures> city_;
    QgsCoordinateTransformContext transforms_;
    std::optional<QgsFeatureIds> selection_;
    QStringList filters_;
    QgsExpressionContext expressionContext_;
    long long featureCount_ = -1;
    long long featureLimit_ = -1;
    bool isGeoJson_ = false;
    bool keepsBareRows_ = false;
    bool closesOutlines_ = false;
    mutable std::optional<QgsRectangle> extent_;
};

/// The file that a layer's source names, or empty.
QString fileOf(const QgsMapLayer& layer);

} // namespace clearway
