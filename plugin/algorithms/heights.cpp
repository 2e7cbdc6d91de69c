#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "core/prepare/heights/height_choice.h"
#include "core/text/typed_values.h"
#include "plugin/io/terrain_raster.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/elevation_input.h"
#include "plugin/schema/site_layers.h"
#include "plugin/write/own_fields.h"
#include "plugin/write/styles.h"

#include <qgsprocessingcontext.h>

namespace clearway {
namespace {

constexpr std::size_t kMostFootprints = 200'000;

/// Says why a survey gave some buildings no height.
void explainUnmeasured(std::span<const MeasuredHeight> measured, const QString& survey, Log& log) {
    int uncovered = 0;
    int hidden = 0;
    int low = 0;
    for (const MeasuredHeight& building : measured) {
        if (building.cover < kLeastCover) {
            ++uncovered;
        } else if (!building.height_m) {
            ++hidden;
        } else if (*building.height_m < kLeastMeasuredHeight_m) {
            ++low;
        }
    }
    if (uncovered > 0) {
        log.warn(i18n("%1 gives no height for %2 footprints, where it is missing or too sparse.", survey, uncovered));
    }
    if (hidden > 0) {
        log.warn(i18n("%1 gives no height for %2 footprints, where it shows no roof or no ground.", survey, hidden));
    }
    if (low > 0) {
        log.warn(i18n("%1 gives no height for %2 footprints, where it shows nothing that is %3 m high.", survey, low,
                      kLeastMeasuredHeight_m));
    }
}

class Heights final : public Algorithm {
public:
    Heights()
        : Algorithm({.name = "heights",
                     .title = i18n("Building heights"),
                     .help = i18n("Gives each footprint a height: the 90th percentile of its roof above the ground "
                                  "around it.\n\nIt takes the first source that serves: point clouds, a surface model, "
                                  "a height field, storeys, and last an assumed height. The field height_src says "
                                  "which, and the map hatches the guesses.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.vector("BUILDINGS", i18n("Footprints"), {Qgis::ProcessingSourceType::VectorPolygon},
                    i18n("Polygons, or closed lines as in a CAD drawing."));
        ElevationInput::declare(rows, zUnit_m_);
        rows.field("HEIGHT_FIELD", i18n("Height field"), "BUILDINGS", "height_m",
                   i18n("Numbers, or text such as 22 m, 89,10 or 16'3\"."));
        rows.choice("HEIGHT_UNIT", i18n("Unit of the height field"), fieldUnit_m_, {{"m", 1}, {"ft", kFoot_m}},
                    i18n("For values that name no unit. With m, a field whose name gives a unit, as height_ft, is read "
                         "in that."));
        rows.field("LEVELS_FIELD", i18n("Storeys field"), "BUILDINGS", "levels",
                   i18n("A storey counts as %1 m.", kStoreyHeight_m));
        rows.number("DEFAULT_HEIGHT", i18n("Assumed height"), assumed_m_, {1, kGreatestHeight_m, "m"},
                    i18n("For buildings of which nothing else is known."));
        rows.assumedCrs();
        rows.layerOutput(i18n("Buildings with heights"), Qgis::ProcessingSourceType::VectorPolygon);
        rows.add(
            new QgsProcessingParameterRasterDestination("TERRAIN_OUTPUT", i18n("Save terrain as"), {}, true, false),
            i18n("A GeoTIFF of the bare ground from the point clouds, to give a run as its TERRAIN."));
    }

    void take(const Arguments& arguments) override {
        if (arguments.isGiven("TERRAIN_OUTPUT")) {
            if (!arguments.isGiven("POINT_CLOUD")) {
                refuse(i18n("TERRAIN_OUTPUT is made from a POINT_CLOUD. Give one, or give a run the DTM itself as its "
                            "TERRAIN."));
            }
            terrainOutput_.emplace(QgsProcessingParameters::parameterAsOutputLayer(
                                       arguments.definition("TERRAIN_OUTPUT"), arguments.values(), arguments.context()),
                                   QStringList{"tif", "tiff"}, arguments.inputFiles(), arguments.context().project(),
                                   name());
        }
        buildings_ = arguments.vector("BUILDINGS");
        elevation_.emplace(arguments, zUnit_m_, buildings_->crs());
        height_ = fieldUnit_m_ == 1 ? arguments.column("HEIGHT_FIELD", *buildings_, Quantity::Length)
                                    : fieldInFeet(arguments);
        levels_ = arguments.column("LEVELS_FIELD", *buildings_);
        earlierSource_ = buildings_->column(height_.name == "height_m" ? "height_src" : "");
    }

    Column fieldInFeet(const Arguments& arguments) {
        Column field = buildings_->column(arguments.column("HEIGHT_FIELD", *buildings_).name, Quantity::Length);
        if (!field.unit.symbol.empty() && std::abs(field.unit.size / kFoot_m - 1) > 0.01) {
            buildings_->addWarning(i18n("Its field \"%1\" is read in ft, as HEIGHT_UNIT says, though its name says %2.",
                                        field.name, field.unit.symbol));
        }
        field.unit = {"ft", kFoot_m};
        return field;
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.1, "Reading the footprints");
        const MapFrame frame = buildings_->frame(reading.part(0, 0.3));
        std::vector<Feature> footprints = readFootprints(frame, job.log, reading.part(0.3, 1));
        auto evidence = transformed(footprints, [&](const Feature& it) { return recordedFor(it, job.log); });
        const std::optional<TerrainSurvey> terrain = survey(footprints, frame, job, evidence);
        dropBarePlots(footprints, evidence, job.log);
        std::vector<ChosenHeight> heights;
        heights.reserve(footprints.size());
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            heights.push_back(chosenFor(footprints[i], evidence[i]));
        }
        warnOfFeet(footprints, std::move(evidence), job.log);
        summarise(heights, job.log);
        job.output.write(frame, job.progress, [&](GeoPackage& package) { write(footprints, heights, package); });
        if (!terrain) {
            return {};
        }
        if (terrain->isEstimated()) {
            job.log.warn(i18n("No point is classed as ground, so the terrain is estimated from the lowest points. Look "
                              "it over for false slopes."));
        }
        terrainOutput_->publish(job.progress, [&](const QString& staged) {
            writeTerrain(terrain->terrain(), frame.crsWkt(), frame.origin(), pathOf(staged));
        });
        return {{"TERRAIN_OUTPUT", terrainOutput_->path()}};
    }

    std::vector<Feature> readFootprints(const MapFrame& frame, Log& log, const Progress& progress) const {
        constexpr double kWidestFootprint_m = 5000;
        std::vector<Feature> footprints;
        int skipped = 0;
        buildings_->forEach(frame, log, progress, [&](Feature&& feature) {
            if (feature.shape.empty()) {
                log.repair(i18n("It is not a polygon or a closed line, and is skipped."), feature.subject);
                ++skipped;
                return;
            }
            if (length(feature.box().size()) > kWidestFootprint_m) {
                log.error(i18n("It is wider than the limit of %1 m. Split it into its buildings.", kWidestFootprint_m),
                          feature.subject);
            }
            if (footprints.size() == kMostFootprints) {
                refuse(i18n("%1 has more footprints than the limit of %2. Select the district that you study.",
                            buildings_->label(), kMostFootprints));
            }
            footprints.push_back(std::move(feature));
        });
        if (footprints.empty()) {
            refuse(i18n("%1 has no footprints. They must be polygons or closed lines. See also its filter and its "
                        "selection.",
                        buildings_->label()));
        }
        if (skipped > 0) {
            log.warn(i18n("%1 features are no polygons or closed lines, and are left out.", skipped),
                     {buildings_->label()});
        }
        return footprints;
    }

    void dropBarePlots(std::vector<Feature>& footprints, std::vector<HeightEvidence>& evidence, Log& log) const {
        std::vector<HeightEvidence> known = evidence;
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            known[i].typed_m = footprints[i].text(earlierSource_) == "assumed" ? std::nullopt : known[i].typed_m;
        }
        const std::vector<bool> isBare = findBarePlots(known);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            if (isBare[i]) {
                log.repair(i18n("The survey and its record show nothing above ground, so it is left out."),
                           footprints[i].subject);
            } else {
                std::swap(footprints[kept], footprints[i]);
                evidence[kept++] = evidence[i];
            }
        }
        if (kept < footprints.size()) {
            log.warn(
                i18n("%1 footprints have nothing above ground, and are left out. Give a height or storeys to any that "
                     "was built since the survey.",
                     footprints.size() - kept),
                {buildings_->label()});
        }
        footprints.resize(kept);
        evidence.resize(kept);
    }

    HeightEvidence recordedFor(const Feature& footprint, Log& log) const {
        const QString height = footprint.text(height_);
        const QString levels = footprint.text(levels_);
        HeightEvidence evidence{.typed_m = parseHeight_m(height.toStdString(), height_.unit.size),
                                .storeys = parseStoreys(levels.toStdString()),
                                .isRecordedAsFlat = footprint.decimal(height_) == 0 || footprint.decimal(levels_) == 0};
        if (!height.isEmpty() && !evidence.typed_m) {
            log.warn(i18n("\"%1\" is no height, so it counts as unknown.", height), footprint.subject);
        }
        if (!levels.isEmpty() && !evidence.storeys) {
            log.warn(i18n("\"%1\" is no number of storeys, so it counts as unknown.", levels), footprint.subject);
        }
        // A guess of an earlier run is no evidence against a survey, or against the storeys.
        if (footprint.text(earlierSource_) == "assumed" && evidence.storeys) {
            evidence.typed_m.reset();
        }
        return evidence;
    }

    std::optional<TerrainSurvey> survey(std::span<const Feature> footprints, const MapFrame& frame, const Job& job,
                                        std::vector<HeightEvidence>& evidence) const {
        std::vector<Shape> shapes;
        std::ranges::transform(footprints, std::back_inserter(shapes), &Feature::shape);
        std::optional<TerrainSurvey> terrain;
        if (terrainOutput_) {
            const Shape built = united(shapes);
            terrain.emplace(bounds(built).grown(kOsmMargin_m), built);
        }
        const auto measureWith = [&](auto read, MeasuredHeight HeightEvidence::* result, const Progress& progress) {
            HeightSurvey points(shapes);
            read(points, progress.part(0, 0.85));
            const std::vector<MeasuredHeight> measured = points.measure(progress.part(0.85, 1, "Measuring the roofs"));
            for (std::size_t i = 0; i < measured.size(); ++i) {
                evidence[i].*result = measured[i];
            }
            const QString name = result == &HeightEvidence::lidar ? i18n("The point cloud") : i18n("The DSM");
            explainUnmeasured(measured, name, job.log);
        };
        const double between = elevation_->hasRasters() ? 0.5 : 0.95;
        if (elevation_->hasClouds()) {
            measureWith(
                [&](HeightSurvey& points, const Progress& part) {
                    elevation_->readClouds(points, terrain ? &*terrain : nullptr, frame, job.log, part);
                },
                &HeightEvidence::lidar, job.progress.part(0.1, between, "Reading the point clouds"));
        }
        if (elevation_->hasRasters()) {
            measureWith([&](HeightSurvey& points,
                            const Progress& part) { elevation_->readRasters(points, frame, job.log, part); },
                        &HeightEvidence::raster, job.progress.part(between, 0.95, "Reading the rasters"));
        }
        return terrain;
    }

    /// A height that an earlier run wrote keeps its source, so that a guess stays marked as one.
    [[nodiscard]] ChosenHeight chosenFor(const Feature& footprint, const HeightEvidence& evidence) const {
        ChosenHeight height = chooseHeight(evidence, assumed_m_);
        for (const HeightSource guess : {HeightSource::Levels, HeightSource::Assumed}) {
            if (height.source == HeightSource::Field && footprint.text(earlierSource_) == textOf(nameOf(guess))) {
                height.source = guess;
            }
        }
        return height;
    }

    void warnOfFeet(std::span<const Feature> footprints, std::vector<HeightEvidence> evidence, Log& log) const {
        // A guess that a survey contradicts says nothing of units.
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            if (footprints[i].text(earlierSource_) == "assumed") {
                evidence[i].typed_m.reset();
            }
        }
        if (const std::optional<double> scale = suspectScale(evidence)) {
            log.warn(i18n("The measured heights are %1 times what the fields' heights or storeys imply. One of them "
                          "is probably in feet: see Z_UNIT and HEIGHT_UNIT.",
                          std::round(*scale * 10) / 10));
        }
        if (const std::optional<double> scale = suspectTypedScale(evidence)) {
            log.warn(i18n("The heights in the field %1 are %2 times what the storeys imply. See whether they are in "
                          "metres or in feet, and set HEIGHT_UNIT.",
                          height_.name, std::round(*scale * 10) / 10));
        }
    }

    void summarise(std::span<const ChosenHeight> heights, Log& log) const {
        using enum HeightSource;
        const auto from = [&](HeightSource source) {
            return std::ranges::count(heights, source, &ChosenHeight::source);
        };
        log.info(i18n("%1 heights: %2 from LiDAR, %3 from rasters, %4 from the field, %5 from storeys, %6 assumed.",
                      heights.size(), from(Lidar), from(Raster), from(Field), from(Levels), from(Assumed)));
        if (from(Assumed) > 0) {
            log.warn(i18n("%1 heights are assumed. Give a HEIGHT_FIELD or a LEVELS_FIELD, or edit them. The "
                          "footprints' fields are: %2.",
                          from(Assumed), buildings_->fields().names().join(", ")));
        }
        if (const auto count = std::ranges::count_if(heights, &ChosenHeight::isGroundEstimated); count > 0) {
            log.warn(i18n("The ground is estimated around %1 buildings, where none was surveyed as such. See the field "
                          "ground_src.",
                          count));
        }
        const auto isPartial = [](const ChosenHeight& height) {
            return height.source <= HeightSource::Raster && height.cover < kGoodCover;
        };
        if (const auto count = std::ranges::count_if(heights, isPartial); count > 0) {
            log.warn(i18n("%1 roofs were measured only in part. See the field cover_pct.", count));
        }
    }

    void write(std::span<const Feature> footprints, std::span<const ChosenHeight> heights, GeoPackage& package) const {
        const OwnFields fields(buildings_->fields(), kHeights.columns());
        Table table = package.addLayer("buildings", GeometryType::MultiPolygon, fields.all(), styleNamed("heights"));
        const bool isSurveyed = elevation_->hasClouds() || elevation_->hasRasters();
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            table.add(footprints[i].shape, fields.row(footprints[i], kHeights.rowOf({heights[i], isSurveyed})));
        }
    }

    std::optional<VectorInput> buildings_;
    std::optional<ElevationInput> elevation_;
    std::optional<Output> terrainOutput_;
    Column height_;
    Column levels_;
    Column earlierSource_;
    std::optional<double> zUnit_m_;
    double fieldUnit_m_ = 1;
    double assumed_m_ = kAssumedHeight_m;
};

const Offer<Heights> kOffer;

} // namespace
} // namespace clearway
