#pragma once

#include "plugin/present/result.h"

class QgsProject;

/// Which maps a report has, and what is on them.
namespace clearway {

/// The place in full, a subject on a pale backdrop, access over that backdrop's buildings, a gain in access with no
/// backdrop, or a subject close up.
enum class View : std::uint8_t { Place, Whole, Access, Gain, CloseUp };

/// One subject, drawn for each layout that has it.
struct Plate {
    QString title;
    QString meaning;
    /// Kinds of layer, from the top down. The first is the subject.
    QStringList kinds;
    View view = View::Whole;
    /// The titles of the legends that have one of their own, by kind.
    QMap<QString, QString> legends;
    /// Whether each map has the table of its worst necks below it.
    bool listsNecks = false;
};

/// In the order of the pages.
QList<Plate> platesOf(const Result& result);

/// The one map of a search for bays.
Plate plateOfChanges(const Result& result);

/// Every kind of layer on a plate, its backdrop included, from the top down.
QStringList drawnOn(const Plate& plate);

/// The title of the legend of one kind of layer on a plate.
QString legendTitleOf(const QString& kind, const Plate& plate);

/// Adds to the result's tree pale copies of each layout's barriers and sites, which do not compete with a subject.
void addBackdrops(QgsProject& project, const Result& result);

} // namespace clearway
