#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/cells.h"
#include "plugin/read/earthquake_input.h"
#include "plugin/schema/limits.h"
#include "plugin/write/risk_writer.h"
#include "plugin/write/run_info.h"
#include "plugin/write/run_writer.h"

namespace clearway {
namespace {

constexpr double kMostEarthquakes = 10'000;
/// A width is kept for each stretch in each replicate, and takes four bytes.
constexpr double kMostWidths = 2e8;

void checkExtent(const Footprints& footprints, const VectorInput& input) {
    if (footprints.buildings.empty()) {
        refuse(i18n("%1 holds no building. Check its filter and selection.", input.label()));
    }
    const Vec2 size_km =
        enclosingBox(footprints.buildings, [](const Building& it) { return bounds(it.footprint); }).size() / 1000;
    if (size_km.x * size_km.y > kLargestArea_km2 || std::max(size_km.x, size_km.y) > kLongestSide_km) {
        refuse(i18n("%1 has an extent of %2 by %3 km, and the limit is %4 km² and %5 km a side. Select a district, or "
                    "see whether it has a stray feature.",
                    input.label(), QString::number(size_km.x, 'f', 1), QString::number(size_km.y, 'f', 1),
                    kLargestArea_km2, kLongestSide_km));
    }
}

/// Streets of another place, or in a wrong CRS, would all be reported as open.
void warnIfApart(const Footprints& footprints, std::span<const Carriageway> streets, const VectorInput& input,
                 Log& log) {
    constexpr double kSpare_m = 50;
    const Box reach = enclosingBox(
        footprints.buildings, [](const Building& it) { return bounds(it.footprint).grown(it.height_m + kSpare_m); });
    const auto isNear = [&](const Stretch& stretch) { return reach.overlaps(bounds(stretch.axis)); };
    const auto comesNear = [&](const Carriageway& street) { return std::ranges::any_of(street, isNear); };
    if (!streets.empty() && std::ranges::none_of(streets, comesNear)) {
        log.warn(i18n("None of it lies near the buildings, so no debris can reach it. See that its CRS is right."),
                 {input.label()});
    }
}

/// Says what the result rests on that no survey covers.
void logLimits(const Ruins& example, const DebrisRisk& risk, Log& log) {

    int towers = 0;
    int blocks = 0;
    for (std::size_t i = 0; i < example.buildings.size(); ++i) {
        const BuildingDamage& state = example.buildings[i];
        const bool isHarmed = risk.buildings[i].collapse_pct + risk.buildings[i].facade_pct > 0;

        towers += state.tower && isHarmed ? 1 : 0;
        blocks += state.mergedBlock && isHarmed ? 1 : 0;
    }

    if (towers > 0) {
        log.warn(i18n("Damaged buildings over %1 m (%2) are taller than any survey of debris covers, so their reach is "
                      "a rule and not a measurement. The field tower marks them.",
                      kTowerHeight_m, towers));
    }
    if (blocks > 0) {
        log.warn(i18n("Damaged footprints over %1 m² (%2) are probably merged blocks, and each falls as one. Split "
                      "them if you can. The field merged marks them.",
                      kMergedBlockArea_m2, blocks));
    }
}

class Collapse final : public Algorithm {
public:
    Collapse()
        : Algorithm({.name = "collapse",
                     .title = i18n("Map the chance of debris and of shut streets"),
                     .help = i18n("Lets the buildings collapse in many earthquakes, with nobody walking. Maps the "
                                  "chance that each spot lies under debris and the clear width that each street keeps, "
                                  "and marks the streets that are left too narrow for a fire engine.\n\nThe first "
                                  "earthquake is written in full. It is the one that simulate gives for the same seed. "
                                  "Parked cars are not counted.")}) {}

private:
    void declare(Parameters& rows) override {
        addEarthquake(rows, shaking_, settings_.collapse);
        addStreets(rows);
        rows.number("REPLICATES", i18n("Earthquakes"), settings_.replicates, {1, kMostEarthquakes},
                    i18n("With 100, a chance is good to about ten percentage points."));
        rows.number("NEEDED_WIDTH", i18n("Clear width needed"), settings_.neededWidth_m, {0.5, 50, "m"},
                    i18n("A street with less is shut. A fire engine needs 3.5 m."));
        rows.seed(settings_.key.seed, i18n("A seed always gives the same earthquakes."));
        rows.advanced();
        rows.number("DEBRIS_DEPTH", i18n("Depth that counts as debris"), settings_.debrisDepth_m, {0.1, 0.5, "m"},
                    i18n("For the chance and the clear width. 0.3 m stops a vehicle."));
        rows.threads(threads_);
        rows.assumedCrs();
        rows.packageOutput(i18n("Debris risk"));
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The outcome in words")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override {
        return {{"stretches", i18n("Clear width left")},
                {"streets", i18n("Chance that a street is shut"), false},
                {"strikes", i18n("First earthquake: strikes"), false},
                {"debris", i18n("First earthquake: debris"), false},
                {"rubble", i18n("First earthquake: rubble"), false},
                {"buildings", i18n("First earthquake: buildings"), false},
                {"damage_chance", i18n("Chance of collapse")},
                {"debris_chance", i18n("Chance of debris")}};
    }

    void take(const Arguments& arguments) override {
        earthquake_.emplace(arguments, shaking_, openingLog());

        streets_ = arguments.optionalVector("STREETS");
        width_ = streets_ ? arguments.column("WIDTH_FIELD", *streets_, Quantity::Length) : Column();

        info_ = RunInfo(arguments);
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.05, "Reading the layers");
        const std::optional<VectorInput>& buildings = earthquake_->buildings();
        const MapFrame frame = buildings->frame(reading.part(0, 0.1));
        const Footprints footprints = earthquake_->read(settings_.collapse, frame, job.log, reading.part(0.1, 0.7));
        checkExtent(footprints, *buildings);
        const Traced<Carriageway> streets = readStreets(frame, job.log, reading.part(0.7, 0.9));
        if (streets_) {
            warnIfApart(footprints, streets.parts, *streets_, job.log);
        }
        for (const auto* input : {&buildings, &std::as_const(streets_), &earthquake_->fallen()}) {
            if (*input) {
                info_.addInput(**input, reading.part(0.9, 1));
            }
        }

        const Progress shaking = job.progress.part(0.05, 0.95, "Letting the buildings fall");
        Ruins example;
        DebrisRisk risk;
        withThreads(threads_, [&] {
            example = collapse(footprints.buildings, settings_.collapse, settings_.key, shaking.part(0, 0.02));
            risk = assessRisk(footprints.buildings, streets.parts, settings_, shaking.part(0.02, 1));
        });
        logLimits(example, risk, job.log);
        info_.add("crs", describe(frame.crs()));
        info_.add("chance_cell_m", QString::number(risk.cell_m, 'f', 2));

        job.output.write(frame, job.progress.part(0.95, 1, "Writing the result"), [&](GeoPackage& package) {
            writeRisk(package, footprints, streets, risk, settings_.neededWidth_m);
            writeRuins({package}, footprints.buildings, footprints.sources, example);
            info_.write(package, job.log);
        });
        const QString sentence = sentenceOf(risk);
        job.log.info(sentence);
        return {{"SUMMARY", sentence}};
    }

    Traced<Carriageway> readStreets(const MapFrame& frame, Log& log, const Progress& progress) const {
        if (!streets_) {
            return {};
        }
        Traced<Carriageway> streets =
            streetsOf({*streets_, readUpTo(kMostFeatures, *streets_, frame, log, progress)}, width_, log, progress);
        const double stretches = sumOf(streets.parts, std::ranges::size);
        if (stretches * static_cast<double>(settings_.replicates) > kMostWidths) {
            refuse(i18n("%1 is past the limit for so many earthquakes. Clip it to the district, or lower REPLICATES.",
                        streets_->label()));
        }
        return streets;
    }

    [[nodiscard]] QString sentenceOf(const DebrisRisk& risk) const {
        const double collapses = sumOf(risk.buildings, [](const BuildingRisk& it) { return it.collapse_pct / 100; });
        QString fallen = i18n("Over %1 earthquakes, %2 of %3 buildings collapse on average.", settings_.replicates,
                              QString::number(collapses, 'f', 1), risk.buildings.size());
        if (risk.streets.empty()) {
            return fallen;
        }
        const auto countOf = [&](auto isSo) { return std::ranges::count_if(risk.streets, isSo, &StreetRisk::whole); };
        return i18n("%1 Of %2 streets, %3 have less than %4 m clear in at least half of them, and %5 of those had less "
                    "before.",
                    fallen, risk.streets.size(), countOf([](const WidthLeft& width) { return width.isMostlyShut(); }),
                    settings_.neededWidth_m, countOf([](const WidthLeft& width) { return width.wasShut; }));
    }

    std::optional<EarthquakeInput> earthquake_;

    std::optional<VectorInput> streets_;
    Column width_;
    RiskSettings settings_;
    Shaking shaking_;
    int threads_ = 0;
    RunInfo info_;
};

const Offer<Collapse> kOffer;

} // namespace
} // namespace clearway
