#pragma once

#include "ui/desk.h"

/// The buttons that change a study's inputs.
namespace clearway {

/// Places assembly sites.
QWidget* makeSiteTools(const Desk& desk);

/// Marks buildings as fallen, by a click or from the selection.
QWidget* makeFallTools(const Desk& desk);

/// Takes the layers that were made from an extract off the map, or brings back those that it took off. Their labels
/// would cover a result's.
void setSiteAside(bool isAside);

/// Makes a study's layers from an OpenStreetMap extract.
QWidget* makeExtractButton(const Desk& desk, std::function<void()> onLoaded);

/// Asks for the rule by which to park cars along all the streets. With the first layout it offers the usual
/// alternatives too. `onParked` may be empty.
void askForLayout(const Desk& desk, const std::function<void()>& onParked);

/// Changes the parking of the street that is clicked.
QWidget* makeStreetTool(const Desk& desk);

/// Draws a parklet, a pavement, a site or a retrofit into a layout.
QWidget* makeElementTool(const Desk& desk);

/// All that make and change a layout.
QWidget* makeLayoutTools(const Desk& desk);

/// Copies a layer of cars and other elements to a layout of the dock's own, and adds that to the comparison.
/// It leaves out the cars within `cleared`, which is in the layer's CRS. Returns the name that the layout got.
QString addLayoutFrom(const Desk& desk, const QgsVectorLayer& cars, const QString& name,
                      const QgsGeometry& cleared = QgsGeometry());

} // namespace clearway
