#pragma once

#include "core/analysis/analysis.h"
#include "core/geometry/cell_index.h"

namespace clearway {

/// The standing walls, and the ground on which what falls from them may land.
class Facades {
public:
    explicit Facades(std::span<const StandingBuilding> buildings);

    [[nodiscard]] bool reach(Vec2 point) const;

private:
    struct Wall {
        Segment foot;
        double reach_m = 0;
    };

    std::vector<Wall> walls_;
    CellIndex cells_;
};

/// For each person, the time that their samples stand for near standing walls and in the carriageway.
std::vector<Exposure> exposures(const CrowdRecord& record, const Surroundings& surroundings,
                                const Progress& progress = {});

} // namespace clearway
