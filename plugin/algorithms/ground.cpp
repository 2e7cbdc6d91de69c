#include "core/city/street_width.h"
#include "core/geometry/overlay.h"
#include "core/prepare/ground/private_ground.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/cells.h"
#include "plugin/write/site_writer.h"

namespace clearway {
namespace {

/// Wider than the margin of a run, which would otherwise find a ring of public ground round the district.
constexpr double kMargin_m = 100;
constexpr Bounds kStreetWidth_m{0, 200};

std::vector<Shape> polygonsOf(const VectorInput& input, const MapFrame& frame, Log& log, const Progress& progress) {
    std::vector<Shape> shapes;
    input.forEach(frame, log, progress, [&](Feature&& feature) {
        requirePolygon(feature, log);
        shapes.push_back(std::move(feature.shape));
    });
    return shapes;
}

Box extentOf(const std::vector<Shape>& shapes) {
    Box extent;
    for (const Shape& shape : shapes) {
        extent.add(bounds(shape));
    }
    return extent;
}

class GroundAlgorithm final : public Algorithm {
public:
    GroundAlgorithm()
        : Algorithm({.name = "ground",
                     .title = i18n("Private ground from footprints"),
                     .help = i18n("Marks yards, gardens, courtyards and the slits between houses as private, so that "
                                  "nobody takes them as a short cut. Streets are public up to their frontages."
                                  "\n\nThe result is an ordinary layer. Correct it where you know better, and draw "
                                  "steps into it with the kind \"steps\".")}) {}

private:
    void declare(Parameters& rows) override {
        using enum Qgis::ProcessingSourceType;
        rows.vector("BUILDINGS", i18n("Buildings"), {VectorPolygon}, i18n("Their footprints."));
        rows.vector("STREETS", i18n("Streets"), {VectorLine, VectorPolygon},
                    i18n("The carriageway: polygons, or centre lines with their width from kerb to kerb."));
        rows.field("WIDTH_FIELD", i18n("Street width field (m)"), "STREETS", "width_m");
        rows.vector("PUBLIC", i18n("Other public ground"), {VectorPolygon},
                    i18n("Parks, squares, paths and car parks."))
            .optional();
        rows.vector("AREA", i18n("Study area"), {VectorPolygon},
                    i18n("By default it is the extent of the buildings and %1 m.", kMargin_m))
            .optional();
        rows.assumedCrs();
        rows.layerOutput(i18n("Ground"), VectorPolygon);
    }

    void take(const Arguments& arguments) override {
        buildings_ = arguments.vector("BUILDINGS");
        streets_ = arguments.vector("STREETS");
        width_ = arguments.column("WIDTH_FIELD", *streets_, Quantity::Length);
        public_ = arguments.optionalVector("PUBLIC");
        area_ = arguments.optionalVector("AREA");
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.2, "Reading buildings and streets");
        const VectorInput& buildings = buildings_.value();
        if (buildings.extent(reading.part(0, 0.1)).isNull()) {
            refuse(i18n("%1 has no footprints. Choose a layer that has.", buildings.label()));
        }
        const MapFrame frame =
            area_ ? buildings.frameAround(*area_, reading.part(0.1, 0.2)) : buildings.frame(reading.part(0.1, 0.2));
        const GroundEvidence evidence = read(frame, job.log, reading.part(0.2, 1));
        const Shape ground = privateGroundOf(evidence, job.progress.part(0.2, 0.9, "Finding private ground"));
        job.log.info(i18n("%1 pieces of ground are private.", ground.size()));
        job.output.write(frame, job.progress, [&](GeoPackage& package) { writeGround(ground, {}, package); });
        return {};
    }

    GroundEvidence read(const MapFrame& frame, Log& log, const Progress& progress) const {
        GroundEvidence evidence;
        evidence.frontages = polygonsOf(buildings_.value(), frame, log, progress.step(0, 4));
        evidence.carriageways = readCarriageways(frame, log, progress.step(1, 4));
        if (public_) {
            evidence.publicPlaces = polygonsOf(*public_, frame, log, progress.step(2, 4));
        }
        evidence.area = area_ ? united(polygonsOf(*area_, frame, log, progress.step(3, 4)))
                              : rectangle(extentOf(evidence.frontages).grown(kMargin_m));
        const auto isInArea = [&](const Shape& shape) { return intersects(shape, evidence.area); };
        if (area_ && std::ranges::none_of(evidence.frontages, isInArea)) {
            refuse(i18n("%1 holds no building. Check the CRS of both layers.", area_->label()));
        }
        if (std::ranges::none_of(evidence.carriageways, isInArea)) {
            refuse(i18n("%1 has no street near the buildings, so all ground would be private. Check the layer and its "
                        "CRS.",
                        streets_.value().label()));
        }
        return evidence;
    }

    std::vector<Shape> readCarriageways(const MapFrame& frame, Log& log, const Progress& progress) const {
        std::vector<Shape> carriageways;
        int assumed = 0;
        streets_.value().forEach(frame, log, progress, [&](Feature&& feature) {
            requireKind(feature.points.empty(), feature, i18n("a polygon or a line"), log);
            if (!feature.lines.empty()) {
                // A shapefile has 0 where nothing was filled in.
                const double stated_m = lengthIn(feature, width_, kStreetWidth_m, log).value_or(0);
                const double width_m = stated_m > 0 ? stated_m : kAssumedStreetWidth_m;
                assumed += stated_m > 0 ? 0 : 1;
                for (const Polyline& line : feature.lines) {
                    carriageways.push_back(buffered(line, width_m / 2, Corners::Sharp));
                }
            }
            carriageways.push_back(std::move(feature.shape));
        });
        if (assumed > 0) {
            log.warn(i18n("Centre lines with no width (%1) are taken to be %2 m from kerb to kerb. Fill it in, or name "
                          "another WIDTH_FIELD.",
                          assumed, kAssumedStreetWidth_m),
                     {streets_.value().label()});
        }
        return carriageways;
    }

    std::optional<VectorInput> buildings_;
    std::optional<VectorInput> streets_;
    std::optional<VectorInput> public_;
    std::optional<VectorInput> area_;
    Column width_;
};

const Offer<GroundAlgorithm> kOffer;

} // namespace
} // namespace clearway
