#pragma once

#include "core/city/design.h"
#include "plugin/present/result.h"
#include "plugin/schema/plan_layers.h"

namespace clearway {

/// The district and the designs of a result, as they stand before the earthquake.
struct Plans {
    Scene scene;
    std::vector<Design> designs;
    /// For each design, from the bottom of a drawing up.
    std::vector<std::vector<PlanPart>> parts;
    std::string crsWkt;
    /// Where the local (0, 0) lies on the map.
    Vec2 origin;
};

/// From the study that the result stores. A result that stores none gives what its layers show: the cars that were
/// there, and streets with no width. A search gives its proposal, or without one the layout that it searched.
Plans plansOf(const Result& result);

inline bool isBay(const PlanPart& part) {
    return part.element == "bay" || part.element == "new_bay";
}

} // namespace clearway
