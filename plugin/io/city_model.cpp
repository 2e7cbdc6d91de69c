#include "plugin/io/city_model.h"

#include "core/geometry/vec2.h"
#include "core/text/headings.h"

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <array>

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
    OGRGeometryUniquePtr footprint;
    CityBlock block;
    std::vector<FaceTop> tops;
};

/// Of all its solids and surfaces, the faces that are not upright.
class Faces final : public OGRDefaultConstGeometryVisitor {
public:
    using OGRDefaultConstGeometryVisitor::visit;

    void visit(const OGRPolygon* face) override {
        OGRPolygon flat(*face);
        flat.flattenTo2D();
        if (flat.get_Area() > 0 && flat.IsValid() != 0) {
            all.addGeometry(&flat);
            OGRPoint middle;
            OGREnvelope3D own;
            flat.Centroid(&middle);
            face->getEnvelope(&own);
            tops.push_back({{middle.getX(), middle.getY()}, own.MaxZ - envelope.MinZ});
        }
    }

    OGREnvelope3D envelope;
    OGRMultiPolygon all;
    std::vector<FaceTop> tops;
};

/// A schema of one class, which GDAL then finds at any depth. CityGML 3 keeps the height one step further down.
class Schema {
public:
    explicit Schema(const std::string& element)
        : path(CPLSPrintf("/vsimem/clearway_%p.gfs", static_cast<void*>(this))) {
        std::string text = "<GMLFeatureClassList><GMLFeatureClass><Name>" + element + "</Name><ElementPath>" + element +
                           "</ElementPath>";
        for (int number = 0; const std::string property : {"measuredHeight", "measuredHeight@uom",
                                                           "height|Height|value", "height|Height|value@uom"}) {
            text += "<PropertyDefn><Name>p" + std::to_string(number++) + "</Name><ElementPath>" + property +
                    "</ElementPath><Type>String</Type></PropertyDefn>";
        }
        text += "</GMLFeatureClass></GMLFeatureClassList>";
        VSILFILE* file = VSIFOpenL(path.c_str(), "wb");
        VSIFWriteL(text.data(), 1, text.size(), file);
        VSIFCloseL(file);
    }
    ~Schema() { VSIUnlink(path.c_str()); }
    Schema(const Schema&) = delete;
    Schema& operator=(const Schema&) = delete;

    const std::string path;
};

std::optional<double> heightOf(const OGRFeature& feature) {
    for (const auto& [value, unit] : {std::pair{"p0", "p1"}, {"p2", "p3"}}) {
        if (const double height = CPLAtof(feature.GetFieldAsString(value)); height > 0) {
            // As `m`, or `urn:adv:uom:m`.
            const std::string named = std::string("height ") + feature.GetFieldAsString(unit);
            return height * readHeading(named, Quantity::Length).value_or(Heading()).unit.size;
        }
    }
    return std::nullopt;
}

std::vector<CityObject> objectsOf(const std::string& source, const std::string& element, const Progress& progress) {
    const Schema schema(element);
    const CPLConfigOptionSetter everySolid("GML_FETCH_ALL_GEOMETRIES", "YES", false);
    const std::string option = "GFS_TEMPLATE=" + schema.path;
    const std::array<const char*, 2> options{option.c_str(), nullptr};
    const std::array<const char*, 2> drivers{"GML", nullptr};
    const GDALDatasetUniquePtr dataset(
        GDALDataset::Open(source.c_str(), GDAL_OF_VECTOR, drivers.data(), options.data()));
    std::vector<CityObject> objects;
    // A file with no such element does not open.
    if (!dataset || dataset->GetLayerCount() == 0) {
        return objects;
    }
    for (const OGRFeatureUniquePtr& feature : dataset->GetLayer(0)) {
        progress.throwIfCancelled();
        Faces faces;
        if (const OGRGeometry* solids = feature->GetGeometryRef()) {
            solids->getEnvelope(&faces.envelope);
            solids->accept(&faces);
        }
        if (OGRGeometryUniquePtr footprint(faces.all.IsEmpty() != 0 ? nullptr : faces.all.UnionCascaded()); footprint) {
            objects.push_back({feature->GetFID(),
                               std::move(footprint),
                               {{}, heightOf(*feature), faces.envelope.MaxZ - faces.envelope.MinZ},
                               std::move(faces.tops)});
        }
    }
    return objects;
}

double areaOf(const OGRGeometryUniquePtr& shape) {
    return shape ? OGR_G_Area(OGRGeometry::ToHandle(shape.get())) : 0;
}

CityBlock blockOf(const CityObject& object) {
    CityBlock block = object.block;
    block.footprint.resize(object.footprint->WkbSize());
    object.footprint->exportToWkb(wkbNDR, block.footprint.data(), wkbVariantIso);
    return block;
}

/// A building's solids take in those of its parts, which may be taller than the rest of it.
double riseWithin(const OGRGeometry& rest, const CityObject& building) {
    double rise = 0;
    for (const FaceTop& top : building.tops) {
        const OGRPoint middle(top.middle.x, top.middle.y);
        rise = top.rise > rise && rest.Contains(&middle) != 0 ? top.rise : rise;
    }
    return rise > 0 ? rise : building.block.rise;
}

bool isPartOf(const CityObject& part, const CityObject& whole) {
    return areaOf(OGRGeometryUniquePtr(part.footprint->Intersection(whole.footprint.get()))) >
           0.99 * areaOf(part.footprint);
}

} // namespace

bool isCityGml(const std::string& source) {
    constexpr int kHead = 8192;
    GDALOpenInfo file(source.c_str(), GA_ReadOnly);
    return file.TryToIngest(kHead) != 0 && file.pabyHeader != nullptr &&
           std::string(file.pabyHeader, file.pabyHeader + file.nHeaderBytes).find("/citygml/") != std::string::npos;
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
        OGRGeometryUniquePtr rest(building.footprint->clone());
        for (; part != parts.end() && isPartOf(*part, building); ++part) {
            blocks[building.fid].push_back(blockOf(*part));
            rest.reset(rest ? rest->Difference(part->footprint.get()) : nullptr);
        }
        if (areaOf(rest) > kLeastRest * whole) {
            building.block.rise = blocks.contains(building.fid) ? riseWithin(*rest, building) : building.block.rise;
            building.footprint = std::move(rest);
            blocks[building.fid].push_back(blockOf(building));
        }
    }
    return blocks;
}

} // namespace clearway
