#pragma once

#include "plugin/base/log.h"

/// Tells a PGA from the other measures of shaking, which a raster or a field may hold in its place.
namespace clearway {

/// What the name of a file, band or field says that it holds, as "a velocity". Empty where that may be the PGA.
QString otherMeasureIn(const QString& name);

bool namesPga(const QString& name);

/// `toCheck` is what sets the unit, as "PGA_UNIT is right".
void warnIfImplausible(double strongest_g, const QString& toCheck, const QString& label, Log& log);

} // namespace clearway
