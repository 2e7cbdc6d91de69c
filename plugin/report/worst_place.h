#pragma once

#include "plugin/present/result.h"
#include "plugin/present/street_section.h"

namespace clearway {

struct Plans;

/// Where a street is narrowest after the earthquake that a result shows.
struct WorstPlace {
    /// In local metres.
    Segment cut;
    /// Of the baseline.
    StreetSection before;
    StreetSection after;
    /// After the earthquake, with the other design.
    StreetSection changed;
    /// Whether the vehicle would pass but for the baseline's cars.
    bool isShutByCars = false;
};

/// A place at which the cars shut the vehicle out goes before one that rubble shuts anyway, since a design can change
/// it, and first of all one that `layout` opens. Empty where no street of that name has a width.
std::optional<WorstPlace> worstPlaceOf(const Result& result, const Plans& plans, const QString& street, int layout);

} // namespace clearway
