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
/// With these, every way arrives as a line. The key `no` is shorter than `area`, so GDAL does not look for `area=yes`
/// either. It would drop such a way where it is also the outline of a relation.
constexpr std::string_view kDriverSettings = "closed_ways_are_polygons=no\nreport_all_tags=yes\ntags_format=json\n"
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

struct Messages {
    std::string failure;
    /// Of the relations that GDAL drops because a way is missing.
    std::vector<std::string> brokenIds;
};

/// A read that fails only ends early, so its first error is kept. Broken geometry is usual at an extract's edge.
void CPL_STDCALL keepMessage(CPLErr severity, CPLErrorNum /*number*/, const char* message) {
    auto& kept = *static_cast<Messages*>(CPLGetErrorHandlerUserData());
    const std::string_view text(message);
    const auto says = [text](std::string_view words) { return text.find(words) != std::string_view::npos; };
    if (says("has missing ways")) {
        kept.brokenIds.push_back("r" + std::to_string(CPLAtoGIntBig(message + text.find_first_of("-0123456789"))));
    } else if (severity >= CE_Failure && kept.failure.empty() && !says("IllegalArgumentException") &&
               !says("TopologyException") && !says("closed ring")) {
        kept.failure = text;
    }
}

GDALDatasetUniquePtr openOsm(const std::filesystem::path& path) {
    // GDAL's faster index needs rising ids, which files from Overpass and from editors do not have.
    const std::array<const char*, 3> options{settingsOption(), "USE_CUSTOM_INDEXING=NO", nullptr};
    const std::array<const char*, 2> drivers{"OSM", nullptr};
    GDALDatasetUniquePtr dataset(
        GDALDataset::Open(utf8Of(path).c_str(), GDAL_OF_VECTOR, drivers.data(), options.data()));
    if (!dataset) {
        refuseFile(path, std::filesystem::exists(path) ? "it is not in that format" : "there is no such file");
    }
    return dataset;
}

/// GDAL names a dropped relation only in its debugging messages, and without its tags. So this reads the file again,
/// with a filter that lets only buildings get that far.
std::vector<std::string> brokenBuildingsIn(const std::filesystem::path& path, Progress progress) {
    Messages messages;
    const CPLErrorHandlerPusher handler(keepMessage, &messages);
    const GDALDatasetUniquePtr dataset = openOsm(path);
    dataset->ExecuteSQL("SET interest_layers = multipolygons", nullptr, nullptr);
    dataset->GetLayerByName("multipolygons")->SetAttributeFilter(R"(all_tags LIKE '%"building":%')");
    while (OGRFeatureUniquePtr(dataset->GetNextFeature(nullptr, nullptr, continueUnlessCancelled, &progress))) {
    }
    progress.throwIfCancelled();
    return messages.brokenIds;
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
    element.isArea = isClosed && element.tags["area"] == "yes";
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
    const Box box{{envelope.MinX, envelope.MinY}, {envelope.MaxX, envelope.MaxY}};
    const auto isInWindow = [&](double turn) {
        return window->overlaps({box.low + Vec2{turn, 0}, box.high + Vec2{turn, 0}});
    };
    if (window && !isInWindow(0) && !isInWindow(360) && !isInWindow(-360)) {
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
    Messages messages;
    const CPLErrorHandlerPusher handler(keepMessage, &messages);
    const CPLConfigOptionSetter debugging("CPL_DEBUG", "OSM", false);
    const GDALDatasetUniquePtr dataset = openOsm(path);
    OsmFile file;
    if (OGREnvelope stated; dataset->GetLayer(0)->GetExtent(&stated, false) == OGRERR_NONE) {
        file.bounds = Box{{stated.MinX, stated.MinY}, {stated.MaxX, stated.MaxY}};
    }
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
    if (!messages.failure.empty()) {
        throw InputError("The OpenStreetMap file " + utf8Of(path) + " cannot be read to its end: " + messages.failure +
                         ". Download it again. If it is whole, see that GDAL's temporary folder (CPL_TMPDIR) can be "
                         "written to and has room.");
    }
    if (!messages.brokenIds.empty()) {
        file.brokenBuildings = brokenBuildingsIn(path, progress);
    }
    return file;
}

} // namespace clearway
