#pragma once

#include "core/study/paired.h"

#include <vector>

/// The group-sequential rule by which a study stops itself. docs/method/comparing.md explains it.
namespace clearway {

/// With fewer, over one study in twenty has not yet met what happens in one earthquake of ten, and would stop on that.
inline constexpr std::size_t kFirstLook = 30;

/// A point at which a study is judged, and may stop.
struct StudyLook {
    std::size_t replicates = 0;
    /// The chance that an interval of this look misses. Those of all looks add up to kErrorRate.
    double errorRate = kErrorRate;
};

/// They double from kFirstLook, and the last is at `most`. Each spends error in proportion to the replicates it adds.
std::vector<StudyLook> looksUpTo(std::size_t most);

/// Of the first look that has at least so many replicates, or else of the last.
double errorRateAt(std::size_t replicates, std::size_t most);

/// The interval lies wholly within the margin or wholly beyond it, so that more pairs are unlikely to change the call.
/// That asks more than a call does: one that rests on a mean just past the margin would not hold.
bool isClearOfMargin(const Estimate& estimate, double margin);

/// The most replicates to allow a study that stops itself, where this estimate was too close and `more` would settle
/// it.
int mostReplicatesToSettle(const Estimate& estimate, double margin, int more);

} // namespace clearway
