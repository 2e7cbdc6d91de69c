#pragma once

#include "plugin/report/brief.h"
#include "plugin/report/pages.h"

class QgsProject;

/// The parts of the printed report, in their order. Each starts a page.
namespace clearway {

/// The question, the verdict and the charts, and then every measure of a comparison.
void addAnswer(Pages& pages, const Brief& brief);

/// A page or more for each theme. The project holds the result's tree.
void addMaps(Pages& pages, const Brief& brief, QgsProject& project);

/// The paper's tables of hulls and paths.
void addPaperTables(Pages& pages, const Result& result);

/// Limits, assumptions, settings, data and seeds.
void addBasis(Pages& pages, const Brief& brief);

/// The data credits that the user gave, and those that the inputs carry.
QStringList creditsOf(const Brief& brief);

} // namespace clearway
