#pragma once

#include "core/base/progress.h"
#include "core/prepare/heights/ground_grid.h"
#include "core/prepare/heights/roof_grid.h"

namespace clearway {

struct MeasuredHeight {
    /// The roof's 90th percentile above the ground around. Empty where either was not seen.
    std::optional<double> height_m;
    /// The share of the footprint that the survey reached.
    double cover = 0;
    bool isGroundEstimated = false;
};

/// Measures buildings from a stream of points. It keeps no point, and their order does not matter.
class HeightSurvey {
public:
    /// The footprints may overlap, or be empty.
    explicit HeightSurvey(std::span<const Shape> footprints);

    /// Squares outside which points are ignored.
    [[nodiscard]] std::vector<Box> tiles() const { return ground_.tiles(); }
    [[nodiscard]] const Box& extent() const { return extent_; }
    [[nodiscard]] bool hasPointOverFootprint() const { return hasPointOverFootprint_; }

    [[nodiscard]] bool isOverFootprint(Vec2 position) const;

    void add(Vec2 position, double z_m, Surface surface);
    /// A level from a terrain model, which also runs on under buildings.
    void addTerrain(Vec2 position, double z_m);

    /// One for each footprint.
    [[nodiscard]] std::vector<MeasuredHeight> measure(const Progress& progress = {}) const;

private:
    [[nodiscard]] bool isOfUse(Vec2 position, double z_m) const;

    std::vector<Box> bounds_;
    CellIndex byPlace_;
    GroundGrid ground_;
    std::vector<ShapeIndex> footprints_;
    std::vector<RoofGrid> roofs_;
    Box extent_;
    bool hasPointOverFootprint_ = false;
};

} // namespace clearway
