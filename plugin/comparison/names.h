#pragma once

#include "plugin/schema/names.h"

/// What a comparison's enums are called in parameters and results, each in its enum's order.
namespace clearway {

inline constexpr std::array kMeasureNames{"ontime_pct", "cut_off", "mean_s", "t95_s", "facade_s", "road_s", "hull_m2"};
inline constexpr std::array kGroupNames{"everybody", "slow",         "wheelchair", "doubled",      "corridor",  "grid",
                                        "field",     "anticipation", "reynolds",   "social_force", "predictive"};
inline constexpr std::array kCallNames{"equivalent", "better", "worse", "too_close"};

} // namespace clearway
