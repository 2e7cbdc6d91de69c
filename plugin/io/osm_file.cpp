#include "plugin/io/osm_file.h"

#include "core/base/errors.h"
#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_city.h"
#include "plugin/io/gdal_support.h"

#include <algorithm>

namespace clearway {
namespace {

/// GDAL's own settings drop most tags, and take a closed way for a loop or an area by rules that are not ours.
/// With these, every way arrives as a line. The key `no` is shorter than `area`, so GDAL does not look for `area=yes`
/// either. It would drop such a way where it is also the outline of a relation.
constexpr std::string_view kDriverSettings = "closed_ways_are_polygons=no\nreport_all_tags=yes\n"
                                             "[points]\nosm_id=yes\nall_tags=yes\n"
                                             "[lines]\nosm_id=yes\nall_tags=yes\n"
                                             "[multipolygons]\nosm_id=yes\nall_tags=yes\n"
                                             "[multilinestrings]\nosm_id=yes\n"
                                             "[other_relations]\nosm_id=yes\n";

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

GdalDataset openOsm(const std::filesystem::path& path) {
    const MemoryFile settings(kDriverSettings, "ini");
    // GDAL's faster index needs rising ids, which files from Overpass and from editors do not have.
    GdalDataset dataset =
        openDataset(utf8Of(path), GDAL_OF_VECTOR, {"OSM"}, {"CONFIG_FILE=" + settings.path, "USE_CUSTOM_INDEXING=NO"});
    if (!dataset) {
        refuseFile(path, std::filesystem::exists(path) ? "it is not in that format" : "there is no such file");
    }
    return dataset;
}

/// Null at the end. GDAL finds the fraction of the file that has been read.
GdalFeature nextFeature(const GdalDataset& dataset, double* fraction, Progress& progress) {
    return owned<OGRFeature>(
        GDALDatasetGetNextFeature(dataset.get(), nullptr, fraction, continueUnlessCancelled, &progress));
}

/// GDAL names a dropped relation only in its debugging messages, and without its tags. So this reads the file again,
/// with a filter that lets only buildings get that far.
std::vector<std::string> brokenBuildingsIn(const std::filesystem::path& path, Progress progress) {
    Messages messages;
    const CPLErrorHandlerPusher handler(keepMessage, &messages);
    const GdalDataset dataset = openOsm(path);
    executeSql(dataset.get(), "SET interest_layers = multipolygons");
    OGR_L_SetAttributeFilter(GDALDatasetGetLayerByName(dataset.get(), "multipolygons"),
                             R"(all_tags LIKE '%"building"=>%')");
    while (nextFeature(dataset, nullptr, progress)) {
    }
    progress.throwIfCancelled();
    return messages.brokenIds;
}

/// GDAL gives them as `"key"=>"value","key"=>"value"`.
OsmTags tagsOf(OGRFeature* feature) {
    const std::unique_ptr<char*, decltype(&CSLDestroy)> words(
        CSLTokenizeString2(textIn(feature, "all_tags").c_str(), ">,", CSLT_HONOURSTRINGS | CSLT_ALLOWEMPTYTOKENS),
        CSLDestroy);
    OsmTags tags;
    for (char** word = words.get(); word != nullptr && word[0] != nullptr && word[1] != nullptr; word += 2) {
        const std::string key = word[0];
        tags.set(key.substr(0, key.rfind('=')), word[1]);
    }
    return tags;
}

Polyline pointsOf(OGRGeometryH curve) {
    Polyline points;
    for (int i = 0; i < OGR_G_GetPointCount(curve); ++i) {
        points.push_back({OGR_G_GetX(curve, i), OGR_G_GetY(curve, i)});
    }
    return withoutRepeats(std::move(points));
}

Ring ringOf(Polyline line) {
    if (line.size() > 1 && line.front() == line.back()) {
        line.pop_back();
    }
    return line;
}

void setWay(OsmElement& element, OGRGeometryH way, OsmFile& file) {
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

void setArea(OsmElement& element, OGRGeometryH area) {
    element.isArea = true;
    for (int number = 0; number < OGR_G_GetGeometryCount(area); ++number) {
        OGRGeometryH part = OGR_G_GetGeometryRef(area, number);
        Polygon& polygon = element.shape.emplace_back();
        for (int ring = 0; ring < OGR_G_GetGeometryCount(part); ++ring) {
            element.lines.push_back(pointsOf(OGR_G_GetGeometryRef(part, ring)));
            (ring == 0 ? polygon.outer : polygon.holes.emplace_back()) = ringOf(element.lines.back());
        }
    }
}

void addElement(OGRFeature* feature, const std::optional<Box>& window, OsmFile& file) {
    OGRGeometryH geometry = OGR_F_GetGeometryRef(feature);
    if (geometry == nullptr) {
        return;
    }
    OGREnvelope envelope;
    OGR_G_GetEnvelope(geometry, &envelope);
    const Box box{{envelope.MinX, envelope.MinY}, {envelope.MaxX, envelope.MaxY}};
    const auto isInWindow = [&](double turn) {
        return window->overlaps({box.low + Vec2{turn, 0}, box.high + Vec2{turn, 0}});
    };
    if (window && !isInWindow(0) && !isInWindow(360) && !isInWindow(-360)) {
        return;
    }
    OsmElement element{.id = textIn(feature, "osm_id"), .tags = tagsOf(feature)};
    if (!isOfUseInCity(element.tags)) {
        return;
    }
    const OGRwkbGeometryType type = wkbFlatten(OGR_G_GetGeometryType(geometry));
    if (type == wkbPoint) {
        element.id = "n" + element.id;
        element.point = Vec2{envelope.MinX, envelope.MinY};
    } else if (type == wkbLineString) {
        element.id = "w" + element.id;
        setWay(element, geometry, file);
    } else if (type == wkbMultiPolygon) {
        element.id = element.id.empty() ? "w" + textIn(feature, "osm_way_id") : "r" + element.id;
        setArea(element, geometry);
    }
    file.elements.push_back(std::move(element));
}

} // namespace

OsmFile readOsm(const std::filesystem::path& path, std::optional<Box> window, const Progress& progress) {
    Messages messages;
    const CPLErrorHandlerPusher handler(keepMessage, &messages);
    const GdalSetting debugging("CPL_DEBUG", "OSM");
    const GdalDataset dataset = openOsm(path);
    OsmFile file;
    if (OGREnvelope stated; OGR_L_GetExtent(GDALDatasetGetLayer(dataset.get(), 0), &stated, FALSE) == OGRERR_NONE) {
        file.bounds = Box{{stated.MinX, stated.MinY}, {stated.MaxX, stated.MaxY}};
    }
    Progress watched = progress;
    double fraction = 0;
    while (const GdalFeature feature = nextFeature(dataset, &fraction, watched)) {
        progress.advance(std::clamp(fraction, 0.0, 1.0));
        addElement(feature.get(), window, file);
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
