#pragma once

#include "core/base/progress.h"
#include "core/crowd/record.h"
#include "core/geometry/shape.h"

namespace clearway {

struct AnalysisSettings {
    std::vector<double> alphas_m{3.75, 7.5};
    /// A clear zone bounds the places where at least this share of all samples were clear.
    double clearZoneShare = 0.8;
};

/// A building that still stands, and from which things may yet fall.
struct StandingBuilding {
    Shape footprint;
    double height_m = 0;
};

/// The ground that a record is measured against.
struct Surroundings {
    /// Hulls are cut to it.
    Shape walkable;
    /// Empty where the streets are not known.
    Shape carriageway;
    std::vector<StandingBuilding> standing;
};

struct Analysis {};

/// Whoever does not arrive counts as taking `duration_s`.
Analysis analyse(const CrowdRecord& record, const Surroundings& surroundings, double duration_s,
                 const AnalysisSettings& settings, const Progress& progress);

} // namespace clearway
