#pragma once

#include "plugin/read/elevation_input.h"
#include "plugin/read/scene_parts.h"

/// `GROUND` and `TERRAIN`.
namespace clearway {

/// Fills in the scene's private ground and its steps.
void readGround(const Source& source, Scene& scene, Log& log);

/// A snapshot of the raster, which a worker may read.
class TerrainInput {
public:
    /// On the main thread, where TERRAIN is given.
    explicit TerrainInput(const Arguments& arguments);

    /// Refuses a raster that misses the area.
    [[nodiscard]] Terrain read(const Shape& area, const MapFrame& frame, Log& log) const;

private:
    ElevationFile file_;
    QString label_;
};

} // namespace clearway
