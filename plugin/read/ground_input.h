#pragma once

#include "plugin/read/elevation_input.h"
#include "plugin/read/scene_parts.h"

/// `GROUND` and `TERRAIN`.
namespace clearway {

/// Fills in the private ground and the steps of a scene that has its area and its walls. Returns the bridges.
Shape readGround(const Source& source, Scene& scene, Log& log);

/// A snapshot of the raster, which a worker may read.
class TerrainInput {
public:
    /// On the main thread, where TERRAIN is given.
    explicit TerrainInput(const Arguments& arguments);

    /// Refuses a raster that misses the area. What it shows under the bridges is left out.
    [[nodiscard]] Terrain read(const Shape& area, const Shape& bridges, const MapFrame& frame, Log& log) const;

private:
    ElevationFile file_;
    QString label_;
};

} // namespace clearway
