#pragma once

#include "core/analysis/hull.h"
#include "core/analysis/measures.h"
#include "core/analysis/tables.h"
#include "core/base/progress.h"
#include "core/crowd/record.h"
#include "core/geometry/shape.h"

namespace clearway {

struct AnalysisSettings {
    std::vector<double> alphas_m{3.75, 7.5};
    /// A clear zone bounds the places where at least this share of all samples were clear.
    double clearZoneShare = 0.8;
    /// They take time, and no measure needs them.
    bool drawsClearZones = true;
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

struct Analysis {
    /// Hulls and clear zones are in the order of the alphas, and then of their ids.
    std::vector<Hull> hulls;
    std::vector<Hull> clearZones;
    /// A row for each alpha.
    std::vector<HullStats> hullStats;
    /// Two rows for each alpha: inside, then outside.
    std::vector<PathStats> pathStats;
    /// In the order of the people.
    std::vector<Exposure> exposures;
    /// The fates and their summary take the run's duration as the deadline.
    Fates fates;
    Summary summary;

    /// The hulls of the first alpha, as one shape.
    [[nodiscard]] Shape firstHulls() const;
};

/// Whoever does not arrive counts as taking `duration_s`.
Analysis analyse(const CrowdRecord& record, const Surroundings& surroundings, double duration_s,
                 const AnalysisSettings& settings, const Progress& progress);

} // namespace clearway
