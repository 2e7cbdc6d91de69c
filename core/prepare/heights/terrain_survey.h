#pragma once

#include "core/city/terrain.h"
#include "core/prepare/heights/roof_grid.h"

namespace clearway {

/// Makes a terrain from a stream of points. It keeps no point.
class TerrainSurvey {
public:
    /// Points outside the box are ignored. `footprints` is one valid shape.
    TerrainSurvey(const Box& box, const Shape& footprints);

    [[nodiscard]] const Box& extent() const { return box_; }
    void add(Vec2 position, double z_m, Surface surface);

    /// No point was classed as ground, so the terrain comes from the lowest points outside the footprints.
    [[nodiscard]] bool isEstimated() const { return !hasGround_; }
    /// A cell that no such point fell in is unknown.
    [[nodiscard]] Terrain terrain() const;

private:
    struct Cell {
        double groundSum_m = 0;
        int groundPoints = 0;
        float lowest_m = std::numeric_limits<float>::quiet_NaN();
    };

    Box box_;
    Grid grid_;
    ShapeIndex footprints_;
    std::vector<Cell> cells_;
    bool hasGround_ = false;
};

} // namespace clearway
