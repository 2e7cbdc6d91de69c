#pragma once

#include "ui/desk.h"

/// The buttons that change a study's inputs.
namespace clearway {

/// Places assembly sites.
QWidget* makeSiteTools(const Desk& desk);

/// Marks buildings as fallen, by a click or from the selection.
QWidget* makeFallTools(const Desk& desk);

/// Makes a layout, and changes one street's parking.
QWidget* makeLayoutTools(const Desk& desk);

/// Copies a layer of cars and other elements to a layout of the dock's own, and adds that to the comparison.
void addLayoutFrom(const Desk& desk, const QgsVectorLayer& cars, const QString& name);

} // namespace clearway
