#include "core/prepare/parking/parking.h"
#include "core/geometry/overlay.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/kerb_fields.h"
#include "plugin/schema/site_layers.h"
#include "plugin/write/layer_writer.h"
#include "plugin/write/run_info.h"

namespace clearway {
namespace {

/// Around a point or a line that is to stay clear, such as a hydrant or a crossing.
constexpr double kKeptClear_m = 2;

class ParkingAlgorithm final : public Algorithm {
public:
    ParkingAlgorithm()
        : Algorithm(
              {.name = "parking",
               .title = i18n("Parking layout"),
               .help = i18n("Parks cars along kerbs and in bays, clear of junctions, driveways and buildings."
                            "\n\nA street's own fields override the settings: park_left and park_right (parallel, "
                            "angled, perpendicular or no), occupancy and gap_every. With one seed, a lower "
                            "occupancy parks a subset of a higher one. The result is an ordinary layer that you "
                            "can edit.")}) {}

private:
    void declare(Parameters& rows) override {
        using enum Qgis::ProcessingSourceType;
        rows.vector("STREETS", i18n("Streets"), {VectorLine}, i18n("Centre lines, with their width from kerb to kerb."))
            .optional();
        rows.field("WIDTH_FIELD", i18n("Street width field (m)"), "STREETS", "width_m");
        rows.vector("BAYS", i18n("Bays"), {VectorPolygon, VectorLine, VectorPoint},
                    i18n("Outlines of spaces, strips or car parks; lines along kerbs, as CurbLR has them; or a point "
                         "for each space."))
            .optional();
        rows.vector("BUILDINGS", i18n("Buildings"), {VectorPolygon}, i18n("No car touches one.")).optional();
        rows.vector("KEEP_CLEAR", i18n("Other places to keep clear"), {VectorAnyGeometry},
                    i18n("Polygons, or points and lines with %1 m around them: crossings, hydrants.", kKeptClear_m))
            .optional();
        declareLayout(rows);
        rows.assumedCrs();
        rows.layerOutput(i18n("Parked cars"), VectorPolygon);
    }

    void declareLayout(Parameters& rows) {
        using enum Parking;
        rows.choice(
            "ORIENTATION", i18n("Orientation"), settings_.orientation,
            {{"as_mapped", Unknown}, {"parallel", Parallel}, {"angled", Angled}, {"perpendicular", Perpendicular}},
            i18n("For kerbs and bays whose fields do not say. as_mapped leaves such kerbs empty."));
        rows.flag("TURN_MAPPED", i18n("Also turn the cars at kerbs that are mapped"), settings_.turnsMappedKerbs,
                  i18n("Gives every kerb with parking the chosen orientation. Bans stay."));
        rows.choice("SIDES", i18n("Sides"), settings_.sides,
                    {{"both", Sides::Both}, {"left", Sides::Left}, {"right", Sides::Right}, {"one", Sides::One}},
                    i18n("one takes a row from each street that has two, and moves no car. left and right are seen "
                         "along each line, so a street's only row may change sides."));
        rows.choice("PRESET", i18n("Parking"), settings_.occupancy,
                    {{"heavy", kHeavyOccupancy}, {"light", kLightOccupancy}},
                    i18n("heavy takes %1 of the bays, and light %2.", kHeavyOccupancy, kLightOccupancy));
        rows.number("OCCUPANCY", i18n("Share of bays taken"), occupancy_, {0, 1, "0 to 1"},
                    i18n("Replaces the preset."));
        rows.choice("REGION", i18n("Sizes of stalls and cars"), settings_.region,
                    {{"europe", ParkingRegion::Europe}, {"north_america", ParkingRegion::NorthAmerica}});
        rows.number("GAP_EVERY", i18n("Leave a way through every so many bays"), settings_.gapEvery, {0, 1000},
                    i18n("At kerbs. 0 leaves none."));
        rows.flag("EVERY_BAY", i18n("Other cars in each earthquake"), writesEveryBay_,
                  i18n("The layout holds every bay with its chance of being taken, so that a comparison holds for "
                       "the policy and not for one arrangement of cars."));
        rows.seed(settings_.seed, i18n("A seed always parks the same cars."));
        rows.advanced();
        rows.number("GAP_M", i18n("Width added for the way through"), settings_.gap_m, {0.3, 20, "m"});
    }

    void take(const Arguments& arguments) override {
        streets_ = arguments.optionalVector("STREETS");
        bays_ = arguments.optionalVector("BAYS");
        if (!streets_ && !bays_) {
            refuse(i18n("There is nowhere to park. Give STREETS, BAYS or both."));
        }
        width_ = streets_ ? arguments.column("WIDTH_FIELD", *streets_, Quantity::Length) : Column();
        for (const char* name : {"BUILDINGS", "KEEP_CLEAR"}) {
            if (arguments.isGiven(name)) {
                solids_.push_back(arguments.vector(name));
            }
        }
        settings_.occupancy = occupancy_.value_or(settings_.occupancy);
        info_ = RunInfo(arguments);
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.3, "Reading streets and bays");
        const bool hasStreets = streets_ && !streets_->extent(reading.part(0, 0.1)).isNull();
        const MapFrame frame = (hasStreets || !bays_ ? streets_ : bays_).value().frame(reading.part(0.1, 0.2));
        const std::vector<Street> streets =
            streets_ ? readStreets(*streets_, width_, frame, job.log, reading.part(0.2, 0.4)) : std::vector<Street>();
        const std::vector<Bay> bays =
            bays_ ? readBays(*bays_, frame, job.log, reading.part(0.4, 0.6)) : std::vector<Bay>();
        const std::vector<Shape> solids = readSolids(frame, job.log, reading.part(0.6, 1));
        const ParkingLayout layout =
            layOutParking(streets, bays, solids, settings_, job.progress.part(0.3, 0.9, "Parking the cars"));
        summarise(layout, job.log);
        recordInputs(job.progress.part(0.9, 0.95));
        job.output.write(frame, job.progress, [&](GeoPackage& package) {
            // The cars come first: that is the layer which a bare path opens, and which other formats keep.
            writeCars(layout, package);
            LayerWriter({package}, kLayoutBays).addAll(layout.spaces, [](const ParkingSpace& it) {
                return it.stall.shape();
            });
            info_.write(package, job.log);
        });
        return {};
    }

    std::vector<Shape> readSolids(const MapFrame& frame, Log& log, const Progress& progress) const {
        std::vector<Shape> solids;
        for (const VectorInput& input : solids_) {
            input.forEach(frame, log, progress, [&](Feature&& feature) {
                for (const Vec2 point : feature.points) {
                    solids.push_back(disc(point, kKeptClear_m));
                }
                for (const Polyline& line : feature.lines) {
                    solids.push_back(buffered(line, kKeptClear_m));
                }
                solids.push_back(std::move(feature.shape));
            });
        }
        return solids;
    }

    static void summarise(const ParkingLayout& layout, Log& log) {
        log.info(i18n("%1 of %2 bays are taken.", std::ranges::count_if(layout.spaces, &ParkingSpace::isTaken),
                      layout.spaces.size()));
        if (layout.unknownKerb_m > 0) {
            log.warn(
                i18n("%1 m of kerb is left empty because its parking is unknown. Choose an ORIENTATION to fill it.",
                     std::llround(layout.unknownKerb_m)));
        }
        if (layout.narrowKerb_m > 0) {
            log.warn(i18n("%1 m of kerb is left empty because cars there would leave less than %2 m for traffic.",
                          std::llround(layout.narrowKerb_m), kRunningLane_m));
        }
        if (layout.overCapacity > 0) {
            log.info(i18n("%1 more would fit, but are beyond a stated capacity.", layout.overCapacity));
        }
        if (!layout.emptyBays.empty()) {
            log.warn(i18n("%1 features of BAYS, such as feature %2, hold no car: they are too small, or blocked.",
                          layout.emptyBays.size(), layout.emptyBays.front()));
        }
    }

    void recordInputs(const Progress& progress) {
        for (const std::optional<VectorInput>& input : {streets_, bays_}) {
            if (input) {
                info_.addInput(*input, progress);
            }
        }
        for (const VectorInput& input : solids_) {
            info_.addInput(input, progress);
        }
    }

    void writeCars(const ParkingLayout& layout, GeoPackage& package) const {
        LayerWriter table({package}, kCars);
        for (const ParkingSpace& space : layout.spaces) {
            if (writesEveryBay_ ? space.occupancy > 0 : space.isTaken) {
                table.add(space.car.shape, {space, writesEveryBay_ ? space.occupancy : 1});
            }
        }
    }

    std::optional<VectorInput> streets_;
    std::optional<VectorInput> bays_;
    std::vector<VectorInput> solids_;
    Column width_;
    RunInfo info_;
    ParkingSettings settings_;
    std::optional<double> occupancy_;
    bool writesEveryBay_ = false;
};

const Offer<ParkingAlgorithm> kOffer;

} // namespace
} // namespace clearway
