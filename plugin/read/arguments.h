#pragma once

#include "plugin/read/vector_input.h"
#include "plugin/write/output.h"

class QgsProcessingAlgorithm;
class QgsProcessingParameterDefinition;

namespace clearway {

/// The values of one run's parameters, on the main thread. One that cannot be used is refused by name.
class Arguments {
public:
    Arguments(const QgsProcessingAlgorithm& algorithm, QVariantMap values, QgsProcessingContext& context)
        : algorithm_(algorithm), values_(std::move(values)), context_(context) {}

    [[nodiscard]] bool isGiven(const QString& name) const;
    [[nodiscard]] double number(const QString& name) const;
    [[nodiscard]] int integer(const QString& name) const { return static_cast<int>(number(name)); }
    [[nodiscard]] bool flag(const QString& name) const;
    [[nodiscard]] QString text(const QString& name) const;
    /// Numbers between commas, or between semicolons where they have decimal commas.
    [[nodiscard]] std::vector<double> numbers(const QString& name) const;
    /// The place of the chosen name among the options, which may be those of an enum in its order.
    template <typename Choice = int>
    [[nodiscard]] Choice choice(const QString& name) const {
        return static_cast<Choice>(choiceIndex(name));
    }

    /// Empty for an optional input that is not given.
    [[nodiscard]] std::optional<VectorInput> optionalVector(const QString& name) const;
    [[nodiscard]] VectorInput vector(const QString& name) const;
    /// The field that a parameter names. Its default may be missing from the layer, and any other name may not.
    [[nodiscard]] Column column(const QString& name, const VectorInput& input) const;
    /// Not valid where it is not given.
    [[nodiscard]] QgsCoordinateReferenceSystem crs(const QString& name) const;
    /// Not valid where ASSUME_CRS is not given.
    [[nodiscard]] QgsCoordinateReferenceSystem assumedCrs() const;

    /// Refuses the first number, choice or flag that is wrong, and any required parameter that is missing.
    void check() const;
    [[nodiscard]] QStringList unknownNames() const;
    /// Every parameter with its value or default as text, for the record.
    [[nodiscard]] std::vector<std::pair<QString, QString>> asText() const;
    [[nodiscard]] Output output() const;

    /// For kinds of parameter that are not covered here.
    [[nodiscard]] const QgsProcessingParameterDefinition* definition(const QString& name) const;
    [[nodiscard]] const QVariantMap& values() const { return values_; }
    [[nodiscard]] QgsProcessingContext& context() const { return context_; }

private:
    [[nodiscard]] QVariant valueOf(const QString& name) const;
    [[nodiscard]] QgsVectorLayer* layerOf(const QString& name, bool mayOpen) const;
    [[nodiscard]] VectorInput sheet(const QString& name, const QString& file, const QgsVectorLayer* table) const;
    [[nodiscard]] int choiceIndex(const QString& name) const;
    [[nodiscard]] QStringList filesIn(const QVariant& value) const;

    const QgsProcessingAlgorithm& algorithm_;
    QVariantMap values_;
    QgsProcessingContext& context_;
};

} // namespace clearway
