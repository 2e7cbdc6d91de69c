#pragma once

#include "core/geometry/shape.h"

#include <filesystem>
#include <memory>
#include <string>

class GDALDataset;
class OGRGeometry;
class OGRLayer;

namespace clearway {

/// Writes a new drawing for CAD. It takes local metres and writes map coordinates. A failure throws InputError.
class DxfFile {
public:
    struct Layer {
        std::string name;
        /// As `#RRGGBB`.
        std::string colour;
    };

    DxfFile(const std::filesystem::path& path, Vec2 origin);

    /// As closed polylines, which a draughtsman can edit, and not as hatches.
    void add(const Layer& layer, const Shape& shape);
    /// Centred on the segment, along it and never upside down.
    void addText(const Layer& layer, const Segment& along, const std::string& text, double height_m);

    /// Without this the file is incomplete.
    void close();

private:
    void write(const Layer& layer, OGRGeometry* geometry, const std::string& style);

    std::filesystem::path path_;
    std::shared_ptr<GDALDataset> dataset_;
    OGRLayer* entities_ = nullptr;
    Vec2 origin_;
};

} // namespace clearway
