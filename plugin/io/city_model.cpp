#include "plugin/io/city_model.h"

#include "core/geometry/vec2.h"
#include "core/text/headings.h"
#include "plugin/io/gdal_support.h"

#include <cpl_vsi.h>

namespace clearway {
namespace {

/// What is left of a building beside its parts is a block too, if it is this share of the whole.
constexpr double kLeastRest = 0.02;

/// The middle of a face that is not upright, and how far it rises above the lowest point of its object.
struct FaceTop {
    Vec2 middle;
    double rise = 0;
};

struct CityObject {
    std::int64_t fid = 0;
    GdalGeometry footprint;
    CityBlock block;
    std::vector<FaceTop> tops;
};

OGREnvelope3D envelopeOf(OGRGeometryH geometry) {
    OGREnvelope3D envelope;
    OGR_G_GetEnvelope3D(geometry, &envelope);
    return envelope;
}

/// Of all its solids and surfaces, the faces that are not upright.
class Faces {
public:
    explicit Faces(OGRGeometryH solids) : envelope(envelopeOf(solids)) { addAll(solids); }

    OGREnvelope3D envelope;
    GdalGeometry all = newGeometry(wkbMultiPolygon);
    std::vector<FaceTop> tops;

private:
    void addAll(OGRGeometryH geometry) {
        if (const OGRwkbGeometryType type = wkbFlatten(OGR_G_GetGeometryType(geometry));
            type == wkbPolygon || type == wkbTriangle) {
            add(geometry);
            return;
        }
        for (int part = 0; part < OGR_G_GetGeometryCount(geometry); ++part) {
            addAll(OGR_G_GetGeometryRef(geometry, part));
        }
    }

    void add(OGRGeometryH face) {
        const GdalGeometry flat = owned<OGRGeometry>(OGR_G_ForceToPolygon(OGR_G_Clone(face)));
        OGR_G_FlattenTo2D(flat.get());
        if (OGR_G_Area(flat.get()) > 0 && OGR_G_IsValid(flat.get()) != 0) {
            const GdalGeometry middle = newPoint(0, 0);
            OGR_G_Centroid(flat.get(), middle.get());
            tops.push_back(
                {{OGR_G_GetX(middle.get(), 0), OGR_G_GetY(middle.get(), 0)}, envelopeOf(face).MaxZ - envelope.MinZ});
            OGR_G_AddGeometry(all.get(), flat.get());
        }
    }
};

/// A schema of one class, which GDAL then finds at any depth. CityGML 3 keeps the height one step further down.
std::string schemaOf(const std::string& element) {
    std::string text =
        "<GMLFeatureClassList><GMLFeatureClass><Name>" + element + "</Name><ElementPath>" + element + "</ElementPath>";
    for (int number = 0; const std::string property :
                         {"measuredHeight", "measuredHeight@uom", "height|Height|value", "height|Height|value@uom"}) {
        text += "<PropertyDefn><Name>p" + std::to_string(number++) + "</Name><ElementPath>" + property +
                "</ElementPath><Type>String</Type></PropertyDefn>";
    }
    return text + "</GMLFeatureClass></GMLFeatureClassList>";
}

std::optional<double> heightOf(OGRFeature* feature) {
    for (const auto& [value, unit] : {std::pair{"p0", "p1"}, {"p2", "p3"}}) {
        if (const double height = CPLAtof(textIn(feature, value).c_str()); height > 0) {
            // As `m`, or `urn:adv:uom:m`.
            const std::string named = "height " + textIn(feature, unit);
            return height * readHeading(named, Quantity::Length).value_or(Heading()).unit.size;
        }
    }
    return std::nullopt;
}

std::vector<CityObject> objectsOf(const std::string& source, const std::string& element, const Progress& progress) {
    const MemoryFile schema(schemaOf(element), "gfs");
    const GdalSetting everySolid("GML_FETCH_ALL_GEOMETRIES", "YES");
    const GdalDataset dataset = openDataset(source, GDAL_OF_VECTOR, {"GML"}, {"GFS_TEMPLATE=" + schema.path});
    std::vector<CityObject> objects;
    // A file with no such element does not open.
    if (!dataset || GDALDatasetGetLayerCount(dataset.get()) == 0) {
        return objects;
    }
    OGRLayerH layer = GDALDatasetGetLayer(dataset.get(), 0);
    OGR_L_ResetReading(layer);
    while (const GdalFeature feature = owned<OGRFeature>(OGR_L_GetNextFeature(layer))) {
        progress.throwIfCancelled();
        OGRGeometryH solids = OGR_F_GetGeometryRef(feature.get());
        if (solids == nullptr) {
            continue;
        }
        Faces faces(solids);
        if (GdalGeometry footprint =
                owned<OGRGeometry>(faces.tops.empty() ? nullptr : OGR_G_UnionCascaded(faces.all.get()))) {
            objects.push_back({OGR_F_GetFID(feature.get()),
                               std::move(footprint),
                               {{}, heightOf(feature.get()), faces.envelope.MaxZ - faces.envelope.MinZ},
                               std::move(faces.tops)});
        }
    }
    return objects;
}

double areaOf(const GdalGeometry& shape) {
    return shape ? OGR_G_Area(shape.get()) : 0;
}

CityBlock blockOf(const CityObject& object) {
    CityBlock block = object.block;
    block.footprint.resize(OGR_G_WkbSizeEx(object.footprint.get()));
    OGR_G_ExportToIsoWkb(object.footprint.get(), wkbNDR, block.footprint.data());
    return block;
}

/// A building's solids take in those of its parts, which may be taller than the rest of it.
double riseWithin(const GdalGeometry& rest, const CityObject& building) {
    double rise = 0;
    for (const FaceTop& top : building.tops) {
        const GdalGeometry middle = newPoint(top.middle.x, top.middle.y);
        rise = top.rise > rise && OGR_G_Contains(rest.get(), middle.get()) != 0 ? top.rise : rise;
    }
    return rise > 0 ? rise : building.block.rise;
}

bool isPartOf(const CityObject& part, const CityObject& whole) {
    return areaOf(owned<OGRGeometry>(OGR_G_Intersection(part.footprint.get(), whole.footprint.get()))) >
           0.99 * areaOf(part.footprint);
}

} // namespace

bool isCityGml(const std::string& source) {
    constexpr std::size_t kHead = 8192;
    const std::unique_ptr<VSILFILE, int (*)(VSILFILE*)> file(VSIFOpenL(source.c_str(), "rb"), VSIFCloseL);
    std::string head(kHead, ' ');
    return file && VSIFReadL(head.data(), 1, head.size(), file.get()) > 0 &&
           head.find("/citygml/") != std::string::npos;
}

std::map<std::int64_t, std::vector<CityBlock>> readCityBlocks(const std::string& source, const Progress& progress) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const std::vector<CityObject> parts = objectsOf(source, "BuildingPart", progress);
    std::map<std::int64_t, std::vector<CityBlock>> blocks;
    // Both lists are in the file's order, and a building's footprint takes in those of its parts.
    auto part = parts.begin();
    for (CityObject& building : objectsOf(source, "Building", progress)) {
        progress.throwIfCancelled();
        const double whole = areaOf(building.footprint);
        GdalGeometry rest = owned<OGRGeometry>(OGR_G_Clone(building.footprint.get()));
        for (; part != parts.end() && isPartOf(*part, building); ++part) {
            blocks[building.fid].push_back(blockOf(*part));
            rest = owned<OGRGeometry>(rest ? OGR_G_Difference(rest.get(), part->footprint.get()) : nullptr);
        }
        if (areaOf(rest) > kLeastRest * whole) {
            building.block.rise = blocks.contains(building.fid) ? riseWithin(rest, building) : building.block.rise;
            building.footprint = std::move(rest);
            blocks[building.fid].push_back(blockOf(building));
        }
    }
    return blocks;
}

} // namespace clearway
