#pragma once

#include "plugin/schema/parameters.h"

/// What a result's layers are called, their order from the top of the legend down, and which are shown at first.
namespace clearway {

/// A map of all replicates. Its layers are named as `delay_2` and `delay_change_2`.
struct MapTheme {
    QString name;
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
