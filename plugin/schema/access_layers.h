#pragma once

#include "core/access/reach.h"
#include "plugin/schema/run_layers.h"

/// The layers of who can be reached, and who can get out.
namespace clearway {

inline std::optional<double> percentOf(int count, int trials) {
    return onlyIf(trials > 0, 100.0 * count / std::max(trials, 1));
}

/// One building or street, under a design and under what it is compared with.
struct ReachRow {
    std::size_t index;
    Reach reach;
    Reach baseline;
    std::string name;
    /// A search for bays does not look at the city before the earthquake.
    bool knowsBefore = true;

    [[nodiscard]] std::optional<double> vehicle_pct() const { return percentOf(reach.vehicle, reach.vehicleTrials); }
    [[nodiscard]] std::optional<double> before_pct() const {
        return percentOf(reach.before, knowsBefore ? reach.vehicleTrials : 0);
    }
    [[nodiscard]] std::optional<double> wheel_pct() const { return percentOf(reach.wheel, reach.wheelTrials); }
    [[nodiscard]] std::optional<double> gain(int Reach::* count, int Reach::* trials) const {
        const auto own = percentOf(reach.*count, reach.*trials);
        const auto theirs = percentOf(baseline.*count, baseline.*trials);
        return own && theirs ? std::optional(*own - *theirs) : std::nullopt;
    }
};

inline const OutputLayer<ReachRow>
    kAccess("access", GeometryType::MultiPolygon,
            "Whether each building can be reached, and left. Empty outside the area.",
            {{"bldg_id", CELL(it.index + 1), kAboutBuildingId},
             {"engine", CELL(onlyIf(it.reach.vehicleTrials > 0, it.reach.vehicle)),
              "1 if the vehicle gets within HOSE_M of its wall or its heap. Empty without streets."},
             {"before", CELL(onlyIf(it.reach.vehicleTrials > 0, it.reach.before)),
              "1 if it did so before the earthquake, among the same cars."},
             {"wheel", CELL(onlyIf(it.reach.wheelTrials > 0, it.reach.wheel)),
              "1 if a wheelchair can get from one of its doors to a site. Empty if it collapsed."}});

inline const OutputLayer<ReachRow>::Fields kGainFields{
    {"eng_gain", CELL(it.gain(&Reach::vehicle, &Reach::vehicleTrials)),
     "engine_pct less the baseline's. Empty where there is no baseline.", "points"},
    {"wheel_gain", CELL(it.gain(&Reach::wheel, &Reach::wheelTrials)), "The same of wheel_pct.", "points"}};

inline const OutputLayer<ReachRow> kAccessChance(
    "access_chance", GeometryType::MultiPolygon, "How often each building can be reached, and left.",
    {{"bldg_id", CELL(it.index + 1), kAboutBuildingId},
     {"engine_pct", CELL(it.vehicle_pct()),
      "The share of earthquakes after which the vehicle gets within HOSE_M of it."},
     {"before_pct", CELL(it.before_pct()), "The same before the earthquake, among the same cars."},
     {"wheel_pct", CELL(it.wheel_pct()),
      "Of the earthquakes that leave it standing, the share after which a wheelchair can get from it to a site."}},
    kGainFields);

inline const OutputLayer<ReachRow> kStreetAccess(
    "street_access", GeometryType::MultiLine, "How much of each street is open, as a mean over the earthquakes.",
    {{"street", CELL(unlessEmpty(it.name)), "Its name."},
     {"engine_pct", CELL(it.vehicle_pct()), "The share of its length that the vehicle gets to."},
     {"before_pct", CELL(it.before_pct()), "The same before the earthquake, among the same cars."},
     {"wheel_pct", CELL(it.wheel_pct()), "The share of its length from which a wheelchair can reach a site."}},
    kGainFields);

struct ApproachRow {
    const char* kind;
    std::optional<double> length_m;
};

inline const OutputLayer<ApproachRow> kApproach(
    "approach", GeometryType::MultiPolygon, "The vehicle's way to one building.",
    {{"kind", CELL(it.kind),
      "building, rubble, car, obstacle, path (the ground that its body sweeps), vehicle (where it stops), hose, pinch "
      "(the first place where it does not fit) or gap (the width that is left there)."},
     {"length_m", CELL(it.length_m), "Of the drive, the hose or the gap."}});

} // namespace clearway
