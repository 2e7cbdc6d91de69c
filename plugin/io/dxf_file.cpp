#include "plugin/io/dxf_file.h"

#include "plugin/io/gdal_support.h"

#include <ogrsf_frmts.h>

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
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName("DXF");
    checkWritten(driver != nullptr);
    // GDAL before 3.11 knows no such option, and leaves the unit to the reader.
    CPLStringList options;
    options.SetNameValue("INSUNITS", "METERS").SetNameValue("MEASUREMENT", "METRIC");
    dataset_ = GDALDatasetUniquePtr(driver->Create(utf8Of(path).c_str(), 0, 0, 0, GDT_Unknown, options.List()));
    checkWritten(dataset_ != nullptr);
    entities_ = dataset_->CreateLayer("entities");
    checkWritten(entities_ != nullptr);
}

void DxfFile::add(const Layer& layer, const Shape& shape) {
    forEachRing(shape, [&](const Ring& corners) {
        OGRLinearRing ring;
        for (const Vec2 corner : corners) {
            ring.addPoint(corner.x + origin_.x, corner.y + origin_.y);
        }
        ring.closeRings();
        write(layer, ring, "PEN(c:" + layer.colour + ")");
    });
}

void DxfFile::addText(const Layer& layer, const Segment& along, const std::string& text, double height_m) {
    const Vec2 way = along.to.x >= along.from.x ? along.to - along.from : along.from - along.to;
    const Vec2 middle = along.at(0.5) + origin_;
    const double angle_deg = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
    write(layer, OGRPoint(middle.x, middle.y),
          "LABEL(t:" + quoted(text) + CPLSPrintf(",s:%.2fg,a:%.2f,p:5,c:", height_m, angle_deg) + layer.colour + ")");
}

void DxfFile::write(const Layer& layer, const OGRGeometry& geometry, const std::string& style) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    OGRFeature entity(entities_->GetLayerDefn());
    entity.SetField("Layer", layer.name.c_str());
    entity.SetGeometry(&geometry);
    entity.SetStyleString(style.c_str());
    checkWritten(entities_->CreateFeature(&entity) == OGRERR_NONE);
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
