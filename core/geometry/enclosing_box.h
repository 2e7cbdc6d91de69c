#pragma once

#include "core/geometry/vec2.h"

#include <functional>

namespace clearway {

/// The box round the points or the boxes that `placeOf` gives for the items.
template <typename PlaceOf = std::identity>
Box enclosingBox(const auto& items, const PlaceOf& placeOf = {}) {
    Box box;
    for (const auto& item : items) {
        box.add(placeOf(item));
    }
    return box;
}

} // namespace clearway
