#pragma once

#include <qgsprocessingoutputs.h>
#include <qgsprocessingparameters.h>

#include <functional>

namespace clearway {

/// A layer of an output GeoPackage, as it is loaded.
struct ResultLayer {
    QString name;
    QString title;
    bool isShown = true;
};

struct Bounds {
    double least = 0;
    double most = 0;
};

/// Declares an algorithm's parameters, each once with its label, its default and its help. A label carries the unit.
class Parameters {
public:
    using SourceTypes = QList<Qgis::ProcessingSourceType>;

    class Declared {
    public:
        explicit Declared(QgsProcessingParameterDefinition* definition) : definition_(definition) {}
        Declared& help(const QString& text);
        Declared& optional();
        Declared& advanced();

    private:
        QgsProcessingParameterDefinition* definition_;
    };

    Parameters(std::function<void(QgsProcessingParameterDefinition*)> adopt,
               std::function<void(QgsProcessingOutputDefinition*)> adoptResult)
        : adopt_(std::move(adopt)), adoptResult_(std::move(adoptResult)) {}

    /// Any other kind. Takes ownership.
    Declared add(QgsProcessingParameterDefinition* definition);

    Declared vector(const QString& name, const QString& label, const SourceTypes& types);
    Declared field(const QString& name, const QString& label, const QString& layer, const QString& standard = {});
    /// With no default, it is optional.
    Declared number(const QString& name, const QString& label, std::optional<double> standard, Bounds bounds);
    Declared integer(const QString& name, const QString& label, int standard, Bounds bounds);
    /// Passed by name. The first is the default.
    Declared choice(const QString& name, const QString& label, const QStringList& options);
    Declared flag(const QString& name, const QString& label, bool standard = false);
    Declared text(const QString& name, const QString& label, const QString& standard = {});

    /// `ASSUME_CRS` and `CSV_ENCODING`, which every vector input heeds.
    void assumedCrs();
    /// `OUTPUT`, as one layer.
    Declared layerOutput(const QString& label, Qgis::ProcessingSourceType type);
    /// `OUTPUT`, as a GeoPackage of several. Algorithm::resultLayers says which are loaded.
    Declared packageOutput(const QString& label);
    /// A value that the algorithm returns. Takes ownership.
    void result(QgsProcessingOutputDefinition* definition) { adoptResult_(definition); }

private:
    std::function<void(QgsProcessingParameterDefinition*)> adopt_;
    std::function<void(QgsProcessingOutputDefinition*)> adoptResult_;
};

} // namespace clearway
