#pragma once

#include "plugin/present/result.h"

/// Why a design changes a measure so little, from what the comparison mapped.
namespace clearway {

struct Cause {
    /// To follow "because".
    QString clause;
    /// A sentence with the figures that show it.
    QString evidence;
};

/// Of access or of the walk, for a design that is equivalent to the baseline by that measure. Empty for the trapped,
/// and where the result lacks the maps.
std::optional<Cause> causeOf(const Result& result, int layout, const QString& measure);

} // namespace clearway
