#include "plugin/io/osm_file.h"

#include "core/base/errors.h"
#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_city.h"
#include "plugin/io/gdal_support.h"

#include <cpl_json.h>
#include <mutex>
#include <ogrsf_frmts.h>

namespace clearway {
namespace {

/// GDAL's own settings drop most tags, and take a closed way for a loop or an area by rules that are not ours.
/// With these, only `area=yes` and relations are areas, and every other way arrives as a line.
constexpr std::string_view kDriverSettings = "closed_ways_are_polygons=none\nreport_all_tags=yes\ntags_format=json\n"
                                             "[points]\nosm_id=yes\nall_tags=yes\n"
                                             "[lines]\nosm_id=yes\nall_tags=yes\n"
                                             "[multipolygons]\nosm_id=yes\nall_tags=yes\n"
                                             "[multilinestrings]\nosm_id=yes\n"
                                             "[other_relations]\nosm_id=yes\n";

/// The driver takes its settings only from a file, so all runs share one in memory.
const char* settingsOption() {
    static std::once_flag once;
    std::call_once(once, [] {
        VSILFILE* file = VSIFOpenL("/vsimem/clearway_osm.ini", "wb");
        VSIFWriteL(kDriverSettings.data(), 1, kDriverSettings.size(), file);
        VSIFCloseL(file);
    });
    return "CONFIG_FILE=/vsimem/clearway_osm.ini";
}

[[noreturn]] void refuseFile(const std::filesystem::path& path, const std::string& cause) {
    throw InputError("The OpenStreetMap file " + utf8Of(path) + " cannot be read: " + cause +
                     ". Give a whole .osm or .osm.pbf file; download it again if need be.");
}

/// A broken file only ends early, so its errors are kept. Broken geometry is usual at an extract's edge.
void CPL_STDCALL keepParsingError(CPLErr severity, CPLErrorNum /*number*/, const char* message) {
    if (severity >= CE_Failure && std::string_view(message).find("pars") != std::string_view::npos) {
        *static_cast<std::string*>(CPLGetErrorHandlerUserData()) = message;
    }
}

OsmTags tagsOf(const OGRFeature& feature) {
    OsmTags tags;
    const int field = feature.GetFieldIndex("all_tags");
    if (CPLJSONDocument json; field >= 0 && feature.IsFieldSetAndNotNull(field) &&
                              json.LoadMemory(std::string(feature.GetFieldAsString(field)))) {
        for (const CPLJSONObject& tag : json.GetRoot().GetChildren()) {
            tags.set(tag.GetName(), tag.ToString());
        }
    }
    return tags;
}

Polyline pointsOf(const OGRSimpleCurve& curve) {
    Polyline points;
    for (int i = 0; i < curve.getNumPoints(); ++i) {
        points.push_back({curve.getX(i), curve.getY(i)});
    }
    return withoutRepeats(std::move(points));
}

Ring ringOf(Polyline line) {
    if (line.size() > 1 && line.front() == line.back()) {
        line.pop_back();
    }
    return line;
}

void setWay(OsmElement& element, const OGRLineString& way, OsmFile& file) {
    const Polyline line = pointsOf(way);
    const bool isClosed = line.size() > 3 && line.front() == line.back();
    const bool lacksNodes = !isClosed && element.tags.has("building");
    file.openBuildings += lacksNodes ? 1 : 0;
    if (isClosed || (lacksNodes && line.size() > 2)) {
        element.shape = {{.outer = ringOf(line)}};
    }
    element.lines = {line};
}

void setArea(OsmElement& element, const OGRMultiPolygon& area) {
    element.isArea = true;
    for (const OGRPolygon* part : area) {
        Polygon& polygon = element.shape.emplace_back();
        for (const OGRLinearRing* ring : *part) {
            element.lines.push_back(pointsOf(*ring));
            (ring == part->getExteriorRing() ? polygon.outer : polygon.holes.emplace_back()) = ringOf(pointsOf(*ring));
        }
    }
}

void addElement(const OGRFeature& feature, const std::optional<Box>& window, OsmFile& file) {
    const OGRGeometry* geometry = feature.GetGeometryRef();
    if (geometry == nullptr) {
        return;
    }
    OGREnvelope envelope;
    geometry->getEnvelope(&envelope);
    if (window && !window->overlaps({{envelope.MinX, envelope.MinY}, {envelope.MaxX, envelope.MaxY}})) {
        return;
    }
    OsmElement element{.id = feature.GetFieldAsString("osm_id"), .tags = tagsOf(feature)};
    if (!isOfUseInCity(element.tags)) {
        return;
    }
    const OGRwkbGeometryType type = wkbFlatten(geometry->getGeometryType());
    if (type == wkbPoint) {
        element.id = "n" + element.id;
        element.point = Vec2{envelope.MinX, envelope.MinY};
    } else if (type == wkbLineString) {
        element.id = "w" + element.id;
        setWay(element, *geometry->toLineString(), file);
    } else if (type == wkbMultiPolygon) {
        element.id = element.id.empty() ? std::string("w") + feature.GetFieldAsString("osm_way_id") : "r" + element.id;
        setArea(element, *geometry->toMultiPolygon());
    }
    file.elements.push_back(std::move(element));
}

} // namespace

OsmFile readOsm(const std::filesystem::path& path, std::optional<Box> window, const Progress& progress) {
    std::string failure;
    const CPLErrorHandlerPusher errors(keepParsingError, &failure);

    // GDAL's faster index needs rising ids, which files from Overpass and from editors do not have.
    const std::array<const char*, 3> options{settingsOption(), "USE_CUSTOM_INDEXING=NO", nullptr};
    const std::array<const char*, 2> drivers{"OSM", nullptr};
    const GDALDatasetUniquePtr dataset(
        GDALDataset::Open(utf8Of(path).c_str(), GDAL_OF_VECTOR, drivers.data(), options.data()));
    if (!dataset) {
        refuseFile(path, std::filesystem::exists(path) ? "it is not in that format" : "there is no such file");
    }
    OsmFile file;

    Progress watched = progress;
    double fraction = 0;
    while (const OGRFeatureUniquePtr feature{
        dataset->GetNextFeature(nullptr, &fraction, continueUnlessCancelled, &watched)}) {
        progress.advance(std::clamp(fraction, 0.0, 1.0));
        addElement(*feature, window, file);
        if (file.elements.size() > kMostOsmElements) {
            throw InputError("The OpenStreetMap file " + utf8Of(path) + " has more features than the limit of " +
                             std::to_string(kMostOsmElements) + ". Give the EXTENT of the district that you study.");
        }
    }
    progress.throwIfCancelled();
    if (!failure.empty()) {
        refuseFile(path, failure);
    }
    return file;
}

} // namespace clearway
