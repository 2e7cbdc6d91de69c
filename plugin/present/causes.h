#pragma once

#include "plugin/present/result.h"

/// Why a design changes a measure so little, from what the comparison mapped.
namespace clearway {

struct Cause {
    /// To follow "because".
    QString clause;
    /// A sentence with the figures that show it.
    QString evidence;
    /// Cars that the design keeps do matter, so the finding holds for the designs and not for parking at large.
    bool blamesOtherCars = false;
};

/// Of access or of the walk, for a design that is equivalent to the baseline by that measure. Empty for the trapped,
/// and where the result lacks the maps.
std::optional<Cause> causeOf(const Result& result, int layout, const QString& measure);

} // namespace clearway
