#pragma once

#include "core/study/kerb_sides.h"
#include "core/study/paired.h"
#include "core/study/replicates.h"

/// Which few bays to give up, and what that gains. A gain is in the goal's unit, and more is better: of `mean_s`, it is
/// the time that is saved. docs/method/kerbs.md explains the method.
namespace clearway {

struct KerbSettings {
    /// Its key has the first replicate.
    RunSettings run;
    /// The name of a measure: the mean time to arrive, or one of access.
    std::string goal{kMeanTime};
    /// To search. As many again, with the next numbers, confirm what is found.
    std::size_t replicates = 10;
    /// For the mean time: how many of the most suspect stretches are cleared in turn.
    std::size_t trials = 8;
    std::size_t mostStalls = 20;
    double margin = 2;
};

struct RankedKerb {
    Bays stalls;
    /// As KerbBlame has it. Empty for a goal of access, as is the delay.
    std::optional<double> blame_s;
    /// What clearing it alone saves. Empty for one that was not tried.
    std::optional<Estimate> delay_s;
    /// It is among those whose clearing was put to the test.
    bool isChosen = false;

    [[nodiscard]] bool surelyDelays() const { return delay_s && delay_s->low() > 0; }
};

/// Bays that are cleared together.
struct KerbStep {
    Bays stalls;
    /// What it alone added on the replicates that chose it.
    double searchGain = 0;
    /// Of this step and all before it, on fresh replicates.
    Estimate gain;
};

struct KerbFindings {
    std::vector<KerbSide> sides;
    /// The worst first.
    std::vector<RankedKerb> kerbs;
    /// In the order in which to take them.
    std::vector<KerbStep> steps;
    /// What clearing every bay gains.
    Estimate allCars;
    /// The goal's mean with all the cars.
    double asParked = 0;
    /// For a goal of access, the same with no earthquake and no car: the most that any measure against either can give.
    std::optional<double> atBest;
    /// For a goal of access: who is reached with all the cars, and after the last step.
    ReachTally reachAsParked;
    ReachTally reachAfterSteps;
    bool cutsOffMore = false;
    /// The design with the stalls that stay. Empty unless the steps' gain is confirmed, beyond the margin.
    std::optional<Design> proposal;
};

/// What one step asks of one side of a street.
struct KerbChange {
    std::size_t step = 0;
    const KerbSide& side;
    Bays stalls;
    /// Its part of the last step's gain. Steps share that by what each added in all the replicates, since the fresh
    /// ones alone often miss a rare pinch. The changes of one step only work together, and share by their bays.
    double gain = 0;
};

std::vector<KerbChange> changesOf(const KerbFindings& findings);

Design without(Design design, std::span<const Bays> cleared);

/// Throws InputError and Cancelled.
KerbFindings rankKerbs(const Scene& scene, const Design& design, const KerbSettings& settings,
                       const Resources& resources, const Progress& progress);

} // namespace clearway
