#pragma once

#include "core/collapse/collapse.h"

namespace clearway {

inline constexpr double kCentimetresToAMetre = 100;

/// Where a fragment lies, which is all that a run asks of its outline. Whole centimetres take little room in a result.
inline Vec2 middleOf(const Fragment& fragment) {
    const Vec2 middle_cm = centroid(fragment.outline) * kCentimetresToAMetre;
    return {std::floor(middle_cm.x + 0.5) / kCentimetresToAMetre, std::floor(middle_cm.y + 0.5) / kCentimetresToAMetre};
}

} // namespace clearway
