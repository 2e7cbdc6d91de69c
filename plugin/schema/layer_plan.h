#pragma once

#include <QString>

#include <cstdint>
#include <vector>

/// What a result's layers are called, their order from the top of the legend down, and which are shown at first.
namespace clearway {

enum class Theme : std::uint8_t;

/// A layer of an output GeoPackage, as it is loaded.
struct ResultLayer {
    QString name;
    QString title;
    bool isShown = true;
};

inline QString sourceOf(const ResultLayer& layer, const QString& package) {
    return package + "|layername=" + layer.name;
}

/// A map of all replicates. Its layers are named as `delay_2` and `delay_change_2`.
struct MapTheme {
    Theme theme;
    QString name;
    QString unit;
    QString title;
    /// What it shows, for a caption.
    QString meaning;
};

std::vector<MapTheme> mapThemes();

/// Of a single run.
std::vector<ResultLayer> runLayers();
std::vector<ResultLayer> runTables();

/// Of one layout of a comparison, without the number that ends most of their names.
std::vector<ResultLayer> layoutLayers(bool isBaseline);
std::vector<ResultLayer> comparisonTables();

std::vector<ResultLayer> kerbsLayers();

} // namespace clearway
