#pragma once

#include "plugin/read/vector_input.h"
#include "plugin/schema/parameters.h"

class QgsProcessingAlgorithm;

namespace clearway {

/// The values of one run's parameters, on the main thread. One that cannot be used is refused by name.
class Arguments {
public:
    Arguments(const QgsProcessingAlgorithm& algorithm, const Parameters& table, QVariantMap values,
              QgsProcessingContext& context)
        : algorithm_(algorithm), table_(table), values_(std::move(values)), context_(context) {}

    /// Writes each value into the setting that its row is bound to. Refuses a required parameter that is missing.
    /// Other refusals go through the log, which may collect them.
    void assign(Log& log) const;

    [[nodiscard]] bool isGiven(const QString& name) const;

    [[nodiscard]] QString text(const QString& name) const;
    /// For a parameter that may be repeated: the arguments, with each of its values in turn.
    [[nodiscard]] std::vector<Arguments> withEach(const QString& name) const;

    /// Empty for an optional input that is not given.
    [[nodiscard]] std::optional<VectorInput> optionalVector(const QString& name) const;
    [[nodiscard]] VectorInput vector(const QString& name) const;
    /// The field that a parameter names. Its default may be missing from the layer, and any other name may not.
    [[nodiscard]] Column column(const QString& name, const VectorInput& input) const;
    /// The same for a field of measurements. The input will log the unit that it is read in.
    [[nodiscard]] Column column(const QString& name, VectorInput& input, Quantity quantity) const;
    /// Not valid where it is not given.
    [[nodiscard]] QgsCoordinateReferenceSystem crs(const QString& name) const;
    /// Not valid where ASSUME_CRS is not given.
    [[nodiscard]] QgsCoordinateReferenceSystem assumedCrs() const;

    /// Warnings of unknown parameters, and of values that could be meant another way.
    [[nodiscard]] QStringList doubts() const;
    /// Every parameter with its value or default as text, for the record.
    [[nodiscard]] std::vector<std::pair<QString, QString>> asText() const;
    [[nodiscard]] QStringList inputFiles() const;

    /// For kinds of parameter that are not covered here.
    [[nodiscard]] const QgsProcessingParameterDefinition* definition(const QString& name) const;
    [[nodiscard]] const Parameters& table() const { return table_; }
    [[nodiscard]] const QVariantMap& values() const { return values_; }
    [[nodiscard]] QgsProcessingContext& context() const { return context_; }

private:
    [[nodiscard]] QVariant valueOf(const QString& name) const;
    [[nodiscard]] QgsVectorLayer* layerOf(const QString& name, bool mayOpen) const;
    [[nodiscard]] VectorInput layerOrSheet(const QString& name) const;
    [[nodiscard]] VectorInput sheet(const QString& name, const QString& file, const QgsVectorLayer* table) const;

    [[nodiscard]] QStringList filesIn(const QVariant& value) const;

    const QgsProcessingAlgorithm& algorithm_;
    const Parameters& table_;
    QVariantMap values_;
    QgsProcessingContext& context_;
};

} // namespace clearway
