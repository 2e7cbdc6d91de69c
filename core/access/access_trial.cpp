#include "core/access/access_trial.h"

#include "core/base/ranges.h"

namespace clearway {
namespace {

/// A place this near the cells under a vehicle is one that it gets to.
constexpr double kUnderVehicle_m = 1;

template <typename Bits>
Barring<Bits> barringOf(const std::vector<Bits>& fixed, std::span<const Closures* const> closures,
                        std::vector<Closure> Closures::* kind, const Presence& cars) {
    Barring<Bits> barring{fixed};
    for (const Closures* some : closures) {
        barring.add(some->*kind, cars);
    }
    return barring;
}

/// `trials` and `count` are the two figures of one kind of traffic.
struct Scorer {
    int Reach::* trials;
    int Reach::* count;

    void score(const std::vector<Cell>& cells, const auto& isReached, Reach& reach) const {
        ++(reach.*trials);
        reach.*count += std::ranges::any_of(cells, isReached) ? 1 : 0;
    }

    [[nodiscard]] std::vector<Reach> ofBuildings(const Targets& targets, std::span<const double> areas_m2,
                                                 const auto& isReached) const {
        std::vector<Reach> all(targets.size());
        for (std::size_t building = 0; building < all.size(); ++building) {
            if (areas_m2[building] > 0) {
                score(targets[building], isReached, all[building]);
            }
        }
        return all;
    }

    [[nodiscard]] std::vector<Reach> ofStreets(const std::vector<Targets>& streets, const auto& isReached) const {
        return transformed(streets, [&](const Targets& crossings) {
            Reach reach;
            std::ranges::for_each(crossings, [&](const std::vector<Cell>& cells) { score(cells, isReached, reach); });
            return reach;
        });
    }
};

} // namespace

Presence carsOf(const Design& design, RandomKey key) {
    return transformedTo<Presence>(design.stalls, [key](const Stall& stall) { return stall.isTaken(key); });
}

VehicleReach::VehicleReach(const AccessGround& after, std::span<const Closures* const> closures, const Presence& cars,
                           const Progress& progress)
    : ground(after), poses(barringOf(after.ground.poses, closures, &Closures::poses, cars)),
      links(barringOf(after.ground.links, closures, &Closures::links, cars)),
      driven(driveFrom(starts(), *after.city.lattice, poses.shut, progress)),
      hose(after.city.footing, links.shut, after.city.settings.hose_m + after.city.hoseAllowance_m()) {
    std::vector<Cell> covered;
    for (std::uint32_t node = 0; node < driven.headings.size(); ++node) {
        if (driven.headings[node] != 0) {
            after.city.addCellsUnder(node, driven.headings[node], covered);
        }
    }
    hose.layFrom(covered, progress);
}

std::vector<State> VehicleReach::starts() const {
    std::vector<State> open;
    std::ranges::copy_if(ground.entryStates, std::back_inserter(open), [this](State state) {
        return poses.admits(state, PoseLattice::spotOf(state), {state / kHeadings, 0});
    });
    return open;
}

WheelchairReach::WheelchairReach(const AccessGround& after, std::span<const Closures* const> closures,
                                 const Presence& cars, const Progress& progress)
    : links(barringOf(after.ground.links, closures, &Closures::links, cars)), cells(links.shut.size()) {
    for (const std::vector<Cell>& site : after.city.sites) {
        after.city.footing.rollFrom(site, links, cells, progress);
    }
}

AccessTrial::AccessTrial(const AccessGround& ground, const Parked& parked) : ground_(ground), parked_(parked) {
    ground.city.shutter().addGates(parked.solids, ground.solids, ground.ground, againstRubble_);
}

ReachTally AccessTrial::tally(Traffic traffic, const Presence& cars, const Progress& progress) const {
    const AccessCity& city = ground_.city;
    if (traffic == Traffic::Wheelchair) {
        const WheelchairReach reach(ground_, closures(), cars, progress);
        const auto isReached = [&reach](Cell cell) { return reach.cells[cell]; };
        const Scorer scorer{&Reach::wheelTrials, &Reach::wheel};
        return {scorer.ofBuildings(ground_.doorsteps, floorAreas_m2(traffic), isReached),
                scorer.ofStreets(city.crossings, isReached)};
    }
    const VehicleReach reach(ground_, closures(), cars, progress);
    const auto isReached = [&reach](Cell cell) { return reach.hose.reaches(cell); };
    const Scorer scorer{&Reach::vehicleTrials, &Reach::vehicle};
    return {scorer.ofBuildings(ground_.walls, floorAreas_m2(traffic), isReached),
            scorer.ofStreets(city.crossings, [&](Cell cell) { return reach.hose.lengthTo(cell) <= kUnderVehicle_m; }),
            scorer.ofBuildings(city.sites, std::vector(city.sites.size(), 1.0), isReached)};
}

std::optional<double> AccessTrial::share_pct(Traffic traffic, const ReachTally& tally) const {
    const std::vector<double>& areas_m2 = floorAreas_m2(traffic);
    double reached_m2 = 0;
    for (std::size_t building = 0; building < areas_m2.size(); ++building) {
        const Reach& reach = tally.buildings[building];
        reached_m2 += areas_m2[building] * (traffic == Traffic::Vehicle ? reach.vehicle : reach.wheel);
    }
    const double all_m2 = sumOf(areas_m2);
    return all_m2 > 0 ? std::optional(100 * (reached_m2 / all_m2)) : std::nullopt;
}

Access accessOf(const AccessTrial& trial, const Presence& cars, ReachTally before, const Progress& progress) {
    Access access{trial.tally(Traffic::Wheelchair, cars, progress)};
    access.wheel_pct = trial.share_pct(Traffic::Wheelchair, access.tally);
    if (trial.ground().city.admitsVehicles()) {
        access.tally.add(trial.tally(Traffic::Vehicle, cars, progress));
        access.engine_pct = trial.share_pct(Traffic::Vehicle, access.tally);
    }
    for (std::vector<Reach>* list : {&before.buildings, &before.streets, &before.sites}) {
        std::ranges::for_each(*list, [](Reach& reach) { reach = {.before = reach.vehicle}; });
    }
    access.tally.add(before);
    return access;
}

} // namespace clearway
