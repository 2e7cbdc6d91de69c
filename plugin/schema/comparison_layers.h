#pragma once

#include "core/study/conclusions.h"
#include "core/study/place_maps.h"
#include "plugin/schema/run_layers.h"

/// The layers and tables of a comparison.
namespace clearway {

inline constexpr const char* kAboutLayout = "The name of the parking layout.";
inline constexpr const char* kAboutCars = "How many cars are parked, or the mean of that over the replicates.";
inline constexpr const char* kAboutGroup = "Whom the row is of: everybody, slow, wheelchair, doubled (everybody, with "
                                           "twice the people), or the name of a model (everybody, with that model).";
inline constexpr const char* kAboutCall =
    "Against the baseline: equivalent, better, worse or too_close. Empty for the baseline and for what does not rank.";
inline constexpr const char* kAboutLow = "The lower end of its 95 % interval.";
inline constexpr const char* kAboutHigh = "The upper end of its 95 % interval.";

inline std::optional<double> meanOf(const std::optional<Estimate>& estimate) {
    return estimate ? std::optional(estimate->mean) : std::nullopt;
}

/// One layout by one measure.
struct JudgementRow : Judgement {
    const StudyPlan& plan;
    const DesignOverview& overview;
    const char* group;
    QString sentence;

    [[nodiscard]] const Design& layout() const { return plan.designs[design]; }
    [[nodiscard]] Estimate change() const { return difference.value_or(Estimate()); }
    [[nodiscard]] std::optional<std::string> callName() const {
        return unlessEmpty(call ? nameIn(kCallNames, *call) : "");
    }
};

inline const OutputLayer<JudgementRow>
    kLayouts("layouts", GeometryType::None, "The answer, with a row for each layout.",
             {{"number", CELL(it.design + 1), "From 1, the baseline. It ends the names of the layout's layers."},
              {"layout", CELL(it.layout().name), kAboutLayout},
              {"bays", CELL(it.layout().stalls.size()), "How many cars the layout could hold."},
              {"cars", CELL(it.overview.meanCars), kAboutCars},
              {"exact_cars", CELL(it.layout().hasExactCars()),
               "1 if every replicate has the same cars, and 0 if they are drawn anew."},
              {"call", CELL(it.callName()), kAboutCall},
              {"sentence", CELL(it.sentence.toStdString()), "The verdict on it in words."}});

inline const OutputLayer<JudgementRow>::Fields kVerdictFields{
    {"layout", CELL(it.layout().name), kAboutLayout},
    {"measure", CELL(std::string(it.measure)), "A field of runs, in whose unit the figures of the row are."},
    {"mean", CELL(it.mean), "The mean over all replicates."},
    {"diff", CELL(meanOf(it.difference)), "The mean of the paired differences from the baseline."},
    {"ci_low", CELL(it.change().low()), kAboutLow},
    {"ci_high", CELL(it.change().high()), kAboutHigh},
    {"call", CELL(it.callName()), kAboutCall},
    {"margin", CELL(it.margin), "The least difference that matters."},
    {"headline", CELL(it.measure == it.plan.headline), "1 for the measure that decides."},
    {"wins_pct", CELL(it.wins_pct), "The share of replicates in which it is the best of all layouts. Ties are shared."},
    {"more_reps", CELL(it.moreReplicates), "About how many more replicates would settle a call that is too close."},
    {"pairs", CELL(onlyIf(it.difference.has_value(), it.change().pairs)),
     "The replicates in which both layouts have the measure."},
    {"withheld", CELL(it.isWithheld), "1 if it would be better, but cuts off more people."},
    {"capped", CELL(it.capped), "The replicates in which 95 % never arrived, and whose t95_s counts as DURATION."},
    {"cars", CELL(it.overview.meanCars), kAboutCars},
    {"group", CELL(it.group), kAboutGroup}};
inline const OutputLayer<JudgementRow> kVerdict("verdict", GeometryType::None,
                                                "Each layout by each measure, for everybody.", kVerdictFields);
inline const OutputLayer<JudgementRow>
    kGroupVerdict("group_verdict", GeometryType::None,
                  "The verdict for slow walkers and wheelchair users, and under each variant of the model.",
                  kVerdictFields);

struct RunRow {
    const std::string& layout;
    std::uint64_t replicate;
    const DesignRun& run;
    const GroupText& of;
};

inline const OutputLayer<RunRow>::Fields kRunFields{
    {"layout", CELL(it.layout), kAboutLayout},
    {"replicate", CELL(it.replicate), "The number of the earthquake and its crowd."},
    {"trapped", CELL(it.run.of(it.of.group).trapped), measureText(kTrapped).meaning},
    OutputField<RunRow>(CELL(&it.run.of(it.of.group))),
    {"cars", CELL(it.run.cars), kAboutCars},
    {"group", CELL(it.of.name), kAboutGroup},
    {"people", CELL(it.run.of(it.of.group).people), "How many people there are."}};
inline const OutputLayer<RunRow> kRuns("runs", GeometryType::None,
                                       "Each layout in each replicate. Times near facades and in the carriageway are "
                                       "of those who arrive under every layout.",
                                       kRunFields);
inline const OutputLayer<RunRow> kGroupRuns("group_runs", GeometryType::None, "The runs behind group_verdict.",
                                            kRunFields);

struct ArrivalRow : ArrivalPoint {
    const std::string& layout;
};

inline const OutputLayer<ArrivalRow>
    kArrivals("arrivals", GeometryType::None, "Who has arrived by when, under each layout.",
              {{"layout", CELL(it.layout), kAboutLayout},
               {"t_s", CELL(it.time_s), kAboutTime},
               {"mean_pct", CELL(it.mean_pct),
                "The share of all people who have arrived by then, as a mean over the replicates."},
               {"low_pct", CELL(it.low_pct), "Its 5th percentile over the replicates."},
               {"high_pct", CELL(it.high_pct), "Its 95th percentile over the replicates."}});

struct BandRow {
    const std::string& layout;
    std::size_t index;
    const PlaceBand& band;
};

inline const OutputLayer<BandRow> kTheme(
    "theme", GeometryType::MultiPolygon,
    "The maps of all replicates: cut_off, delay, density, false_safe and hull_chance. Each is named for its layout's "
    "number, as delay_2, and its change from the baseline as delay_change_2.",
    {{"layout", CELL(it.layout), kAboutLayout},
     {"class", CELL(it.index + 1), "The class in the legend, from 1."},
     {"low", CELL(it.band.low),
      "The class's lower bound: people in a cell of 2 m (cut_off), s lost per m² (delay), people per m² (density), or "
      "% of replicates (false_safe, hull_chance). In a layer of change it is a difference from the baseline."},
     {"high", CELL(it.band.high), "Its upper bound, in the same unit. An open bound is empty."},
     {"area_m2", CELL(area(it.band.shape)), "The area."}});

struct HullChangeRow {
    const std::string& layout;
    const char* change;
    const Shape& shape;
};

inline const OutputLayer<HullChangeRow>
    kHullsChange("hulls_change", GeometryType::MultiPolygon,
                 "Where a layout's hulls differ from the baseline's, in the typical replicate.",
                 {{"layout", CELL(it.layout), kAboutLayout},
                  {"class", CELL(it.change), "gained or lost against the baseline's hulls of the first alpha."},
                  {"area_m2", CELL(area(it.shape)), "The area."}});

inline const OutputLayer<KeyAndValue> kStudyData("study_data", GeometryType::None,
                                                 "The study as merge, approach and REUSE read it. Do not edit it.",
                                                 kKeyAndValue);

} // namespace clearway
