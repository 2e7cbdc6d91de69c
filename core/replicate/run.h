#pragma once

#include "core/access/reach.h"
#include "core/access/vehicle.h"
#include "core/analysis/analysis.h"
#include "core/analysis/neck.h"
#include "core/base/notice.h"
#include "core/behaviour/behaviour_settings.h"
#include "core/city/barrier.h"
#include "core/city/population_settings.h"
#include "core/collapse/collapse.h"
#include "core/crowd/crowd_settings.h"

#include <memory>

namespace clearway {

/// Rises whenever a seed would give another result.
inline constexpr int kModelVersion = 4;

struct RunSettings {
    RandomKey key;
    /// 0 is all. The result is the same for any number.
    int threads = 0;
    Profile profile = Profile::Measured;
    PopulationSettings population;
    CollapseSettings collapse;
    /// Steeper ground stops a wheelchair.
    double wheelchairSlope_pct = 12;
    AccessSettings access;
    /// False leaves out the crowd, so that a run has only its ruins, its barriers and its access.
    bool walks = true;
    CrowdSettings crowd;
    BehaviourSettings behaviour;
    AnalysisSettings analysis;
};

enum class SiteState : std::uint8_t { Open, Overfull, Closed };

struct SiteReport {
    int arrived = 0;
    /// How many can stand on what is left of it. It is no limit for a site with no known size.
    int capacity = 0;
    /// How many more could, but for the design's cars and obstacles.
    int lostToCars = 0;
    /// Closed: buried, or with no way in.
    SiteState state = SiteState::Open;
};

struct StageTime {
    std::string stage;
    double seconds = 0;
};

struct RunResult {
    /// Holds the samples that did not fit in memory.
    std::shared_ptr<std::iostream> spill;
    Ruins ruins;
    std::vector<Barrier> barriers;
    Shape walkable;
    /// With the start and the site that each really had. `record.journeys` is in the same order.
    std::vector<Person> people;
    CrowdRecord record;
    /// In the order of the scene's sites. Empty where nobody walks, as is the walkable ground.
    std::vector<SiteReport> sites;
    Access access;
    Analysis analysis;
    /// The worst first.
    std::vector<Neck> necks;
    /// How many people the floors in the study area would hold.
    double floorCapacity = 0;
    std::vector<Notice> notices;
    std::vector<StageTime> times;
};

} // namespace clearway
