#include "core/access/clearances.h"

#include <unordered_map>

namespace clearway {
namespace {

/// To pull into a bay beside an open lane brings the hose no nearer than this, and is not followed up.
constexpr double kLeastAdvance_m = 3.5;
/// Cars are moved only within about two tiles of a street that the vehicle does not get along.
constexpr double kTile_m = 8;
constexpr int kTilesAround = 2;

/// Gives each wanted building to the first set of bays that reaches one of its cells.
class Ledger {
public:
    Ledger(const Targets& targets, const std::vector<std::uint32_t>& wanted, std::size_t cells)
        : isTarget_(cells), isOpen_(targets.size()), open_(wanted.size()) {
        for (const std::uint32_t building : wanted) {
            isOpen_[building] = true;
            for (const Cell cell : targets[building]) {
                isTarget_[cell] = true;
                buildingsAt_.emplace(cell, building);
            }
        }
    }

    [[nodiscard]] bool isDone() const { return open_ == 0; }

    void note(std::span<const Cell> reached, const Bays& bays) {
        std::vector<std::uint32_t> buildings;
        for (const Cell cell : reached) {
            if (!isTarget_[cell]) {
                continue;
            }
            for (auto [at, end] = buildingsAt_.equal_range(cell); at != end; ++at) {
                if (isOpen_[at->second]) {
                    isOpen_[at->second] = false;
                    buildings.push_back(at->second);
                }
            }
        }
        if (!buildings.empty()) {
            open_ -= buildings.size();
            std::ranges::sort(buildings);
            found.push_back({bays, std::move(buildings)});
        }
    }

    std::vector<Clearance> found;

private:
    std::vector<bool> isTarget_;
    std::unordered_multimap<Cell, std::uint32_t> buildingsAt_;
    std::vector<bool> isOpen_;
    std::size_t open_;
};

std::vector<Closure> closuresAmong(const AccessTrial& trial, std::vector<Closure> Closures::* kind,
                                   const Presence& cars, const auto& matters) {
    std::vector<Closure> held;
    for (const Closures* some : trial.closures()) {
        std::ranges::copy_if(some->*kind, std::back_inserter(held),
                             [&](const Closure& closure) { return matters(closure) && closure.holdsAmong(cars); });
    }
    return held;
}

/// For each node, whether it is near ground that is open but for cars, and that the vehicle does not come close to.
std::vector<bool> nodesNearLostGround(const VehicleReach& reach) {
    const AccessCity& city = reach.ground.city;
    const Grid tiles(bounds(city.scene.area).grown(kTilesAround * kTile_m), kTile_m);
    std::vector<bool> isLost(tiles.size());
    std::vector<std::size_t> tileOf(city.lattice->nodes());
    for (std::uint32_t node = 0; node < tileOf.size(); ++node) {
        const Vec2 place = city.lattice->poseOf(node * kHeadings).centre;
        tileOf[node] = tiles.cellAt(place);
        const bool isFree = ~reach.poses.fixed[node] != 0;
        const bool isFar = reach.hose.lengthTo(city.footing.cellAt(place)) > kLeastAdvance_m;
        if (isFar && isFree) {
            isLost[tileOf[node]] = true;
        }
    }
    std::vector<bool> isNear(tiles.size());
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        for (int row = -kTilesAround; row <= kTilesAround && isLost[tile]; ++row) {
            for (int column = -kTilesAround; column <= kTilesAround; ++column) {
                isNear[tiles.cellAt(tiles.centreOf(tile) + Vec2{kTile_m * column, kTile_m * row})] = true;
            }
        }
    }
    std::vector<bool> nodes(tileOf.size());
    std::transform(tileOf.begin(), tileOf.end(), nodes.begin(), [&isNear](std::size_t tile) { return isNear[tile]; });
    return nodes;
}

struct Task {
    const AccessTrial& trial;
    const Presence& cars;
    const std::vector<std::size_t>& ranks;
    std::size_t mostBays;
    const Progress& progress;
};

/// Returns the states that are new. It never backs up, since it may have used its reversals on the way here.
std::vector<State> driveForward(std::span<const State> starts, const VehicleReach& reach, StateSet& driven) {
    std::vector<State> found;
    const auto add = [&](State state) {
        driven.add(state);
        found.push_back(state);
    };
    for (const State start : starts) {
        if (!driven.has(start)) {
            add(start);
        }
    }
    for (std::size_t taken = 0; taken < found.size();) {
        reach.ground.city.lattice->forEachMove(found[taken++], false, [&](const Move&, State next, Spot midway) {
            if (!driven.has(next) && reach.poses.admits(next, midway, PoseLattice::spotOf(next))) {
                add(next);
            }
        });
    }
    return found;
}

void clearForVehicles(const Task& task, Ledger& ledger) {
    const AccessCity& city = task.trial.ground().city;
    VehicleReach reach(task.trial.ground(), task.trial.closures(), task.cars, task.progress);
    const std::vector<bool> isNear = nodesNearLostGround(reach);
    Tolls tolls(closuresAmong(task.trial, &Closures::poses, task.cars, [](const Closure&) { return true; }),
                isNear.size(), task.ranks, task.mostBays);
    reach.poses.tolls = &tolls;
    std::optional<std::vector<State>> starts = reach.starts();
    StateSet driven{std::vector<std::uint32_t>(isNear.size())};
    for (std::uint32_t node = 0; node < isNear.size(); ++node) {
        driven.headings[node] = isNear[node] ? 0 : ~0U;
        for (State state = node * kHeadings; isNear[node] && state < (node + 1) * kHeadings; ++state) {
            if (reach.driven.has(state)) {
                starts->push_back(state);
            }
        }
    }
    std::vector<Cell> covered;
    for (; starts && !ledger.isDone(); starts = tolls.clearNext()) {
        task.progress.throwIfCancelled();
        covered.clear();
        for (const State state : driveForward(*starts, reach, driven)) {
            if (state % (kHeadings / 4) == 0) {
                city.addCellsUnder(state / kHeadings, 1U << (state % kHeadings), covered);
            }
        }
        std::erase_if(covered, [&reach](Cell cell) { return reach.hose.lengthTo(cell) < kLeastAdvance_m / 3; });
        ledger.note(reach.hose.layFrom(covered, task.progress), tolls.cleared());
    }
}

void clearForWheelchairs(const Task& task, Ledger& ledger) {
    const AccessGround& ground = task.trial.ground();
    Barring<Links> links{ground.ground.links};
    std::vector<Closure> closures = closuresAmong(task.trial, &Closures::links, task.cars,
                                                  [](const Closure& it) { return (it.spot.bits & kWheelLinks) != 0; });
    links.add(closures, task.cars);
    Tolls tolls(std::move(closures), links.shut.size(), task.ranks, task.mostBays);
    links.tolls = &tolls;
    std::optional<std::vector<Cell>> starts(std::in_place);
    for (const std::vector<Cell>& site : ground.city.sites) {
        starts->insert(starts->end(), site.begin(), site.end());
    }
    std::vector<bool> reached(links.shut.size());
    for (; starts && !ledger.isDone(); starts = tolls.clearNext()) {
        std::vector<Cell> found;
        ground.city.footing.rollFrom(*starts, links, reached, task.progress, &found);
        ledger.note(found, tolls.cleared());
    }
}

} // namespace

std::vector<Clearance> findClearances(const AccessTrial& trial, Traffic traffic, const Presence& cars,
                                      const std::vector<std::uint32_t>& wanted, const std::vector<std::size_t>& ranks,
                                      std::size_t mostBays, const Progress& progress) {
    if (wanted.empty()) {
        return {};
    }
    const AccessGround& ground = trial.ground();
    const bool isVehicle = traffic == Traffic::Vehicle;
    Ledger ledger(isVehicle ? ground.walls : ground.doorsteps, wanted, ground.ground.links.size());
    (isVehicle ? clearForVehicles : clearForWheelchairs)({trial, cars, ranks, mostBays, progress}, ledger);
    return std::move(ledger.found);
}

} // namespace clearway
