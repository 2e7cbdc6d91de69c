#pragma once

#include "core/base/progress.h"
#include "core/crowd/record.h"

namespace clearway {

/// A part of a track that is walked at about one speed, and so can take one colour.
struct SpeedStretch {
    /// Indexes of the track's points, both included. A stretch starts where the one before it ends.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The mean over time.
    double speed_ms = 0;
};

/// Stretches that cover the track, each of some length in plan. None for a track that goes nowhere.
std::vector<SpeedStretch> speedStretches(const Track& track);

/// A time in which all of a person's samples hold one kind of threat.
struct ThreatSpell {
    PersonId person;
    Hazard kind = Hazard::None;
    double start_s = 0;
    double end_s = 0;
};

/// The walks of a run, cut up by speed and by threat. Only maps need them.
struct WalkStretches {
    /// By person.
    std::vector<std::vector<SpeedStretch>> bySpeed;
    std::vector<ThreatSpell> threats;
};

WalkStretches stretchesOf(const CrowdRecord& record, const Progress& progress);

} // namespace clearway
