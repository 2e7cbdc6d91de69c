#pragma once

#include "core/base/random.h"
#include "core/city/barrier.h"
#include "core/crowd/behaviour_runner.h"

namespace clearway {

struct CrowdScene {
    const Shape& area;
    std::span<const Barrier> barriers;
    std::span<const AssemblySite> sites;
    /// Those who have a site walk, and must be able to reach it from a start with room for their body.
    /// The others take no part, and their journeys stay empty.
    People people;
    /// In the order in which they have their say.
    std::span<const std::unique_ptr<Behaviour>> behaviours;
    /// All that stops a wheelchair, or empty where that is just `barriers`.
    std::span<const Barrier> wheelBarriers;
    /// By person, whether a jam may send them to another site. Empty for nobody.
    std::vector<bool> mayChangeSite;
};

/// Walks the crowd until all have arrived or the time is up. `spill` is as for SampleStore.
CrowdRecord walk(const CrowdScene& scene, Router& router, const CrowdSettings& settings,
                 const WalkingConstants& constants, RandomKey key, const Progress& progress,
                 std::iostream* spill = nullptr);

} // namespace clearway
