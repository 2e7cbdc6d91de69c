#pragma once

#include "core/study/kerbs.h"
#include "plugin/schema/comparison_layers.h"

/// The layers and tables of a search for bays.
namespace clearway {

inline constexpr const char* kAboutStreet = "The street's name, or where it is if it has none.";
inline constexpr const char* kGoalsUnit = "as GOAL";

struct KerbRow {
    int rank;
    const RankedKerb& kerb;
    bool isProposed;
    /// A search for access looks at every bay.
    bool areAllTried;
    QString street;

    [[nodiscard]] Estimate delay_s() const { return kerb.delay_s.value_or(Estimate()); }
    [[nodiscard]] const char* className() const {
        if (kerb.isChosen && isProposed) {
            return "remove";
        }
        return kerb.surelyDelays() ? "delays" : kerb.delay_s || areAllTried ? "unproven" : "untried";
    }
};

inline const OutputLayer<KerbRow>
    kKerbs("kerbs", GeometryType::MultiPolygon, "The stretches of parking, the worst first.",
           {{"rank", CELL(it.rank), "From 1, the worst."},
            {"class", CELL(it.className()), "remove (proposed), delays (beyond chance), unproven or untried."},
            {"bays", CELL(it.kerb.stalls.size()), "How many bays the stretch has."},
            {"delay_s", CELL(meanOf(it.kerb.delay_s)), "What clearing it alone takes off the mean time to arrive."},
            {"ci_low", CELL(it.delay_s().low()), kAboutLow, "s"},
            {"ci_high", CELL(it.delay_s().high()), kAboutHigh, "s"},
            {"blame_s", CELL(it.kerb.blame_s), "A first guess of that delay, which chose the stretches to try."},
            {"street", CELL(it.street.toStdString()), kAboutStreet}});

struct ChangeRow {
    const KerbChange& change;
    QString street;
    QString between;
};

inline const OutputLayer<ChangeRow> kChanges(
    "changes", GeometryType::MultiPolygon, "The bays to give up, in order. It is empty unless a gain is confirmed.",
    {{"step", CELL(it.change.step + 1), "From 1. The rows of one step open one route, and only work together."},
     {"street", CELL(it.street.toStdString()), kAboutStreet},
     {"side", CELL(unlessEmpty(it.change.side.side ? nameIn(kCompassNames, *it.change.side.side) : "")),
      "The side of the street, as north or south-west."},
     {"bays", CELL(it.change.stalls.size()), "How many bays go."},
     {"gain", CELL(it.change.gain),
      "Its share of the confirmed gain, by what its step added in all the earthquakes that were tried.", kGoalsUnit},
     {"between", CELL(unlessEmpty(it.between.toStdString())), "The streets at the ends of the block."}});

struct FrontierRow {
    std::optional<std::size_t> step;
    std::size_t bays;
    Estimate gain;
};

inline const OutputLayer<FrontierRow>
    kFrontier("frontier", GeometryType::None,
              "The trade-off on fresh earthquakes: no bays, each step in turn, and all bays.",
              {{"bays", CELL(it.bays), "How many bays are given up."},
               {"gain", CELL(it.gain.mean), "What that gains.", kGoalsUnit},
               {"ci_low", CELL(it.gain.low()), kAboutLow, kGoalsUnit},
               {"ci_high", CELL(it.gain.high()), kAboutHigh, kGoalsUnit},
               {"step", CELL(it.step), "The last step that is taken. Empty in the row of all bays."}});

/// One feature of a layout.
struct ElementRow {
    const char* element;
    std::optional<std::uint64_t> bay;
    std::optional<double> height_m;
    std::optional<double> chance;
    std::string street;
    std::string name;
    std::string structure;
    std::optional<int> capacity;
};

inline const OutputLayer<ElementRow>
    kProposal("proposal", GeometryType::MultiPolygon,
              "The layout less the bays to remove. It is written only where fresh earthquakes confirm a gain.",
              {{"bay_id", CELL(it.bay), "As in the layout, so that the two can be compared car for car."},
               {"height_m", CELL(it.height_m), "The height."},
               {"p_parked", CELL(it.chance), "The chance that the car is there."},
               {"street", CELL(unlessEmpty(it.street)), "As in the layout."},
               {"element", CELL(it.element), "car, obstacle, pavement, site or retrofit."},
               {"name", CELL(unlessEmpty(it.name)), "Of a site."},
               {"struct", CELL(unlessEmpty(it.structure)), "The class that a retrofit gives."},
               {"capacity", CELL(it.capacity), "Of a site, where the layout states it."}});

inline const OutputLayer<std::size_t>
    kEmptyBays("bays", GeometryType::MultiPolygon,
               "The layout's bays that hold no car. They count among the proposal's bays.",
               {{"bay_id", CELL(it), "From 1."}});

struct KerbSummaryRow {
    const KerbFindings& findings;
    const std::string& goal;
    std::size_t bays;
    QString sentence;

    [[nodiscard]] const Estimate& gain() const {
        static const Estimate kNone;
        return findings.steps.empty() ? kNone : findings.steps.back().gain;
    }
};

inline const OutputLayer<KerbSummaryRow> kKerbSummary(
    "summary", GeometryType::None, "The findings, in one row.",
    {{"cars_s", CELL(onlyIf(it.goal == kMeanTime, it.findings.allCars.mean)), "all_gain, where the goal is mean_s."},
     {"cars_low", CELL(it.findings.allCars.low()), "The lower end of the 95 % interval of all_gain.", kGoalsUnit},
     {"cars_high", CELL(it.findings.allCars.high()), "Its upper end.", kGoalsUnit},
     {"bays", CELL(it.bays), "The bays whose removal was put to the test."},
     {"gain_s", CELL(onlyIf(it.goal == kMeanTime && it.bays > 0, it.gain().mean)), "gain, where the goal is mean_s."},
     {"gain_low", CELL(it.gain().low()), "The lower end of the 95 % interval of gain.", kGoalsUnit},
     {"gain_high", CELL(it.gain().high()), "Its upper end.", kGoalsUnit},
     {"proposed", CELL(it.findings.proposal.has_value()), "1 if the gain is confirmed."},
     {"sentence", CELL(it.sentence.toStdString()), "The findings in words."},
     {"goal", CELL(it.goal), "The measure that was sought."},
     {"as_parked", CELL(it.findings.asParked), "Its mean with all the cars.", kGoalsUnit},
     {"gain", CELL(onlyIf(it.bays > 0, it.gain().mean)), "What removing those bays gains, on fresh replicates.",
      kGoalsUnit},
     {"all_gain", CELL(it.findings.allCars.mean), "What removing every bay gains.", kGoalsUnit},
     {"at_best", CELL(it.findings.atBest), "For access, the measure with no car and no earthquake.", kGoalsUnit}});

} // namespace clearway
