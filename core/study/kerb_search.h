#pragma once

#include "core/study/kerbs.h"

/// The two searches behind rankKerbs. Each fills in all the findings but the sides, which it is given, and the
/// proposal.
namespace clearway {

struct KerbTask {
    IntactCity& city;
    const Design& design;
    const KerbSettings& settings;
    const Resources& resources;

    /// Calls `work(index, replicate, progress)` on the replicates that search, or on the fresh ones.
    void forEachEarthquake(bool areFresh, const Progress& progress,
                           const std::function<void(std::size_t, Replicate&, const Progress&)>& work) const;
};

void searchForTheWalk(const KerbTask& task, KerbFindings& findings, const Progress& progress);
void searchForAccess(const KerbTask& task, KerbFindings& findings, const Progress& progress);

} // namespace clearway
