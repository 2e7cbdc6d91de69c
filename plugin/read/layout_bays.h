#pragma once

#include "core/city/design.h"
#include "plugin/read/arguments.h"

class QgsVectorLayer;

/// A layout's GeoPackage records its bays in a layer of their own, beside its cars.
namespace clearway {

/// Whether a file of these layers, in their order, is one layout.
bool isLayoutFile(const std::vector<std::string>& layers);

/// The bays that are recorded beside these cars. Null where there are none, or where a filter picks among the cars.
std::unique_ptr<QgsVectorLayer> baysBeside(const QgsVectorLayer& cars);
/// On the main thread: the same for the layout that a parameter gives.
std::optional<VectorInput> baysBeside(const Arguments& arguments, const QString& name);

/// Adds a stall that is never taken for each bay with no car in it. It goes by place and not by `bay_id`, since a user
/// may have deleted, moved or copied cars.
void addEmptyBays(Design& design, const VectorInput& bays, const MapFrame& frame, Log& log, const Progress& progress);

} // namespace clearway
