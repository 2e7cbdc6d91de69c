#pragma once

#include "core/collapse/collapse.h"

namespace clearway {

/// All that a run reads of an earthquake's ruins, in little room, so that a later study need not repeat the collapse.
/// Points are whole steps from the point before, in x and then in y, since those are small numbers.
struct KeptRuins {
    struct Band {
        /// For each polygon, how many corners each of its rings has.
        std::vector<std::vector<std::size_t>> corners;
        double depth_m = 0;
        bool passable = true;
        bool stopsWheels = false;
    };

    std::vector<BuildingDamage> buildings;
    std::vector<Band> bands;
    std::vector<std::int64_t> cornerSteps_mm;
    Shape impassable;
    /// For each fragment.
    std::vector<std::size_t> owners;
    std::vector<std::int64_t> middleSteps_cm;
};

/// Empty where the corners of the bands are not whole millimetres, and so would not come back exactly.
std::optional<KeptRuins> keptFrom(const Ruins& ruins);

/// Whether its lists agree with one another, and with a scene of so many buildings.
bool isSound(const KeptRuins& kept, std::size_t buildings);

/// They must be sound. Every run on them is the same as on those that were kept, but they are not for a map: they have
/// no strikes, and each fragment has shrunk to its middle.
Ruins ruinsFrom(const KeptRuins& kept);

} // namespace clearway
