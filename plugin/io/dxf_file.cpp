#include "plugin/io/dxf_file.h"

#include "plugin/io/gdal_support.h"

#include <cmath>
#include <fstream>
#include <numbers>

namespace clearway {
namespace {

/// For a string of an OGR style. Braces would group the text in CAD, and vanish.
std::string quoted(const std::string& text) {
    std::string result = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            result += '\\';
        }
        result += letter == '{' ? '(' : (letter == '}' ? ')' : letter);
    }
    return result + '"';
}

bool endsWell(const std::filesystem::path& path) {
    std::string tail(8, ' ');
    std::ifstream file(path, std::ios::binary);
    file.seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
    return tail.find("EOF") != std::string::npos;
}

} // namespace

DxfFile::DxfFile(const std::filesystem::path& path, Vec2 origin) : path_(path), origin_(origin) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    // GDAL before 3.11 knows no such option, and leaves the unit to the reader.
    dataset_ = createVector("DXF", path, {"INSUNITS=METERS", "MEASUREMENT=METRIC"});
    checkWritten(dataset_ != nullptr);
    entities_ =
        static_cast<OGRLayer*>(GDALDatasetCreateLayer(dataset_.get(), "entities", nullptr, wkbUnknown, nullptr));
    checkWritten(entities_ != nullptr);
}

void DxfFile::add(const Layer& layer, const Shape& shape) {
    forEachRing(shape, [&](const Ring& corners) {
        const GdalGeometry ring = newGeometry(wkbLinearRing);
        for (const Vec2 corner : corners) {
            OGR_G_AddPoint_2D(ring.get(), corner.x + origin_.x, corner.y + origin_.y);
        }
        OGR_G_CloseRings(ring.get());
        write(layer, ring.get(), "PEN(c:" + layer.colour + ")");
    });
}

void DxfFile::addText(const Layer& layer, const Segment& along, const std::string& text, double height_m) {
    const Vec2 way = along.to.x >= along.from.x ? along.to - along.from : along.from - along.to;
    const Vec2 middle = along.at(0.5) + origin_;
    const double angle_deg = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
    write(layer, newPoint(middle.x, middle.y).get(),
          "LABEL(t:" + quoted(text) + CPLSPrintf(",s:%.2fg,a:%.2f,p:5,c:", height_m, angle_deg) + layer.colour + ")");
}

void DxfFile::write(const Layer& layer, OGRGeometry* geometry, const std::string& style) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const GdalFeature entity = owned<OGRFeature>(OGR_F_Create(OGR_L_GetLayerDefn(entities_)));
    OGR_F_SetFieldString(entity.get(), OGR_F_GetFieldIndex(entity.get(), "Layer"), layer.name.c_str());
    OGR_F_SetGeometry(entity.get(), geometry);
    OGR_F_SetStyleString(entity.get(), style.c_str());
    checkWritten(OGR_L_CreateFeature(entities_, entity.get()) == OGRERR_NONE);
}

void DxfFile::close() {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    CPLErrorReset();
    dataset_.reset();
    checkWritten(CPLGetLastErrorType() < CE_Failure);
    // The driver says nothing of a disk that fills while it puts the parts together.
    checkWritten(endsWell(path_));
}

} // namespace clearway
