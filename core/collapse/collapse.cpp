#include "core/collapse/collapse.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/collapse/damage.h"
#include "core/collapse/failure.h"
#include "core/collapse/fall.h"
#include "core/collapse/rubble.h"

namespace clearway {
namespace {

constexpr double kTallestBuilding_m = 1000;

void checkInputs(std::span<const Building> buildings, const CollapseSettings& settings) {
    if (!std::isfinite(settings.beta) || settings.beta <= 0) {
        throw InputError("The fragility's beta must be above 0. Hazus uses 0.4.");
    }
    if (!std::isfinite(settings.blockingDepth_m) || settings.blockingDepth_m < 0.05) {
        throw InputError("The depth at which rubble blocks must be at least 0.05 m.");
    }
    for (std::size_t i = 0; i < buildings.size(); ++i) {
        if (std::isnan(buildings[i].height_m) || buildings[i].height_m < 0 ||
            buildings[i].height_m > kTallestBuilding_m) {
            throw InputError("The height of building " + std::to_string(i + 1) +
                             " is not between 0 and 1000 m. Check the height field and its unit.");
        }
    }
}

/// No debris gets further from its building: the longest throw, then a slide, then the slope of the heap.
double furthestDebris_m(const Building& building) {
    return 2 * building.height_m + 20;
}

/// Breaks the given buildings according to their damage, and notes how each collapse goes.
std::vector<Wreck> breakBuildings(const std::vector<BuildingId>& failing, std::vector<BuildingDamage>& states,
                                  const Skyline& before, RandomKey key, const Progress& progress) {
    std::vector<std::vector<Wreck>> byBuilding(failing.size());
    parallelFor(failing.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const BuildingId number = failing[i];
        BuildingDamage& state = states[number.index()];
        Random random(key, "failure", before.keyOf(number));
        if (state.damage == Damage::Collapse) {
            state.mode = drawFallMode(before.building(number), state, random);
            byBuilding[i] = breakUp(number, state.mode, before, random);
        } else {
            byBuilding[i] = shedFacade(number, before, random);
        }
    });
    std::vector<Wreck> wrecks;
    for (std::vector<Wreck>& ofBuilding : byBuilding) {
        std::ranges::move(ofBuilding, std::back_inserter(wrecks));
    }
    return wrecks;
}

} // namespace

Ruins collapse(std::span<const Building> buildings, const CollapseSettings& settings, RandomKey key,
               const Progress& progress, const std::optional<Box>& within) {
    checkInputs(buildings, settings);
    Ruins ruins{.buildings = assessDamage(buildings, settings, key)};
    // A chain of strikes could bring down a near building from any distance.
    const PoundingModel pounding(buildings, settings.pounding);
    const bool allMatter = !within || pounding.mayHarmAny();
    std::vector<BuildingId> failing;
    for (std::size_t number = 0; number < buildings.size(); ++number) {
        const Building& building = buildings[number];
        if (ruins.buildings[number].damage != Damage::None &&
            (allMatter || bounds(building.footprint).grown(furthestDebris_m(building)).overlaps(*within))) {
            failing.emplace_back(number);
        }
    }
    if (failing.empty()) {
        return ruins;
    }

    // Those that the shaking fells come down together. Those that they strike follow, round by round.
    Skyline standing(buildings);
    std::vector<BuildingId> collapsed;
    std::vector<Wreck> fallen;
    for (Progress round = progress.part(0, 0.5); !failing.empty(); round = progress.part(0.5, 0.5)) {
        // Bodies meet in the order in which they are added, which must not follow the order of the list.
        const auto keyOf = [&](BuildingId id) { return standing.keyOf(id); };
        std::ranges::stable_sort(failing, {}, keyOf);
        std::vector<Wreck> wrecks = breakBuildings(failing, ruins.buildings, standing, key, round);
        for (const BuildingId number : failing) {
            if (ruins.buildings[number.index()].damage == Damage::Collapse) {
                standing.remove(number);
                collapsed.push_back(number);
            }
        }
        // A facade that fell in an earlier round is part of its building's collapse now.
        std::erase_if(fallen, [&](const Wreck& wreck) {
            return wreck.empty() || std::ranges::binary_search(failing, keyOf(wreck.front().building), {}, keyOf);
        });
        Fall fall = letFall(std::move(wrecks), standing, key, round);
        std::ranges::move(fall.wrecks, std::back_inserter(fallen));
        failing = pounding.apply(std::move(fall.strikes), ruins);
    }
    pileUp(std::move(fallen), collapsed, standing, settings, ruins, progress.part(0.5, 1));
    return ruins;
}

} // namespace clearway
