#pragma once

#include "core/study/kerb_stretches.h"
#include "core/study/paired.h"
#include "core/study/replicates.h"

/// Which stretches of parking cause the delay, and whether clearing a few would pay. Delays and gains are of the mean
/// time to arrive, in which whoever does not arrive counts as the duration.
namespace clearway {

struct KerbSettings {
    /// Its key has the first replicate.
    RunSettings run;
    /// To rank the stretches. As many again, with the next numbers, confirm a proposal.
    std::size_t replicates = 10;
    /// How many of the most suspect stretches are cleared in turn.
    std::size_t trials = 8;
    std::size_t mostStalls = 20;
    double margin_s = 2;
};

struct RankedKerb {
    KerbStretch stalls;
    /// As KerbBlame has it.
    double blame_s = 0;
    /// What clearing it alone saves. Empty for one that was not tried.
    std::optional<Estimate> delay_s;
    /// Its delay is more than chance, and it is among those whose clearing was put to the test.
    bool isChosen = false;

    [[nodiscard]] bool surelyDelays() const { return delay_s && delay_s->low() > 0; }
};

struct KerbFindings {
    /// The worst first: those that were tried by their delay, and then the rest by their blame.
    std::vector<RankedKerb> kerbs;
    /// What all the cars together add.
    Estimate allCars_s;
    /// What clearing the chosen stretches saves, on fresh replicates. Empty where none was chosen.
    std::optional<Estimate> gain_s;
    bool cutsOffMore = false;
    /// The design with the stalls that stay. Empty unless the gain is confirmed, beyond the margin.
    std::optional<Design> proposal;
};

/// Throws InputError and Cancelled.
KerbFindings rankKerbs(const Scene& scene, const Design& design, const KerbSettings& settings,
                       const Resources& resources, const Progress& progress);

} // namespace clearway
