#pragma once

#include "plugin/report/dossier.h"
#include "plugin/report/pages.h"

class QgsProject;

/// The parts of the printed report, in their order.
namespace clearway {

/// The title, the author and the date, on a first page of two columns.
void addTitle(Pages& pages, const Dossier& dossier);

/// The question, the verdict and the charts, and then every measure of a comparison.
void addAnswer(Pages& pages, const Dossier& dossier);

/// A page or more for each theme. The project holds the result's tree.
void addMaps(Pages& pages, const Dossier& dossier, QgsProject& project);

/// Of a search for bays, in place of the two above: the decision beside its map, and then the changes and their curve.
void addDecision(Pages& pages, const Dossier& dossier, QgsProject& project);

/// The map of a search, in what is left of the column.
void addMapOfChanges(Pages& pages, const Dossier& dossier, const QgsProject& project);

/// The paper's tables of hulls and paths.
void addPaperTables(Pages& pages, const Result& result);

/// Limits, assumptions, settings, data and seeds. Those of a search go on where its curve ends.
void addBasis(Pages& pages, const Dossier& dossier);

/// Of a brief, in place of all but the title: the recommendation with its scorecard, the pages of maps, and its basis.
void addBrief(Pages& pages, const Dossier& dossier, QgsProject& project);

/// The last page of a brief. It is never more than one.
void addBriefBasis(Pages& pages, const Dossier& dossier);

/// What the model leaves out, a paragraph each.
QStringList limitsOf(const Dossier& dossier);

/// Of findings that differ only in their numbers, the first stands for all.
QStringList condensed(const QStringList& findings);

/// The data credits that the user gave, and those that the inputs carry.
QStringList creditsOf(const Dossier& dossier);

} // namespace clearway
