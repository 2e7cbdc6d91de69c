#include "core/access/approach.h"

#include <deque>
#include <memory>
#include <queue>

namespace clearway {
namespace {

/// What a driver would rather avoid, each as so many metres.
constexpr double kTurnCost_m = 1.5;
constexpr double kDriftCost_m = 1;
constexpr double kBackingCost_m = 40;
/// Beyond where the vehicle really gets, a metre counts as this many. So the pinch that is shown is one near the
/// building.
constexpr double kBeyondPinchCost = 6;
constexpr double kHoseMetreCost_m = 8;
/// Where the hose is too short, what matters is by how little.
constexpr double kNearestHoseMetreCost_m = 200;
/// Where no hose reaches, the nearest stop is sought this many times as far.
constexpr double kSoughtHoses = 4;

/// The cheapest drive among the states that one flood reached. Once it leaves those of the real flood, it stays out.
class DriveSearch {
public:
    /// `toBuilding` starts at the building.
    DriveSearch(const VehicleReach& allowed, const VehicleReach& real, const Hose& toBuilding, const Box& building)
        : city_(allowed.ground.city), allowed_(allowed), real_(real), toBuilding_(toBuilding),
          target_(building.grown(city_.vehicle.length_m / 2)), nodes_(city_.lattice->nodes()) {}

    std::vector<State> run(double hoseMetreCost_m, const Progress& progress) {
        std::ranges::for_each(allowed_.starts(), [this](State start) { offer(start, start, 0); });
        std::pair<double, State> best{kInfinity, 0};
        for (std::size_t taken = 0; !queue_.empty() && queue_.top().first < best.first; ++taken) {
            const auto [hoped_m, state] = queue_.top();
            queue_.pop();
            if (taken % (1U << 16U) == 0) {
                progress.throwIfCancelled();
            }
            if (const float cost_m = labelOf(state).cost_m; hoped_m == cost_m + nodeOf(state).rest_m) {
                best = std::min(best, {cost_m + hoseMetreCost_m * toBuilding_.lengthTo(hoseStartAt(state)), state});
                moveOn(state, cost_m);
            }
        }
        if (best.first == kInfinity) {
            return {};
        }
        std::vector<State> states{best.second};
        while (labelOf(states.back()).before != states.back()) {
            states.push_back(labelOf(states.back()).before);
        }
        return {states.rbegin(), states.rend()};
    }

    [[nodiscard]] Cell hoseStartAt(State state) {
        cells_.clear();
        city_.addCellsUnder(state / kHeadings, 1U << (state % kHeadings), cells_);
        return std::ranges::min(cells_, {}, [this](Cell cell) { return toBuilding_.lengthTo(cell); });
    }

private:
    struct Label {
        float cost_m = std::numeric_limits<float>::infinity();
        State before = 0;
    };

    struct Node {
        /// In a straight line to the building, which leads the search there.
        float rest_m = 0;
        std::array<Label, kHeadings> labels;
    };

    Node& nodeOf(State state) {
        std::unique_ptr<Node>& node = nodes_[state / kHeadings];
        if (!node) {
            const Vec2 place = city_.lattice->poseOf(state).centre;
            const Vec2 nearest{std::clamp(place.x, target_.low.x, target_.high.x),
                               std::clamp(place.y, target_.low.y, target_.high.y)};
            node = std::make_unique<Node>(Node{static_cast<float>(distance(place, nearest))});
        }
        return *node;
    }
    Label& labelOf(State state) { return nodeOf(state).labels[state % kHeadings]; }

    void offer(State state, State before, float cost_m) {
        if (Label& label = labelOf(state); cost_m < label.cost_m) {
            label = {cost_m, before};
            queue_.emplace(cost_m + nodeOf(state).rest_m, state);
        }
    }

    void moveOn(State state, double cost_m) {
        for (const bool isBackward : {false, true}) {
            city_.lattice->forEachMove(state, isBackward, [&](const Move& move, State next, Spot midway) {
                const bool isReal = real_.driven.has(next);
                const VehicleReach& among = isReal ? real_ : allowed_;
                if (among.driven.has(next) && among.driven.has(state) && among.poses.admits(next, midway, midway)) {
                    const double dislike_m = (move.turns ? kTurnCost_m : 0) + (move.drifts ? kDriftCost_m : 0) +
                                             (isBackward ? kBackingCost_m : 0);
                    const double length_m = length(move.end.metres()) * (isReal ? 1 : kBeyondPinchCost);
                    offer(next, state, static_cast<float>(cost_m + length_m + dislike_m));
                }
            });
        }
    }

    const AccessCity& city_;
    const VehicleReach& allowed_;
    const VehicleReach& real_;
    const Hose& toBuilding_;
    Box target_;
    std::vector<std::unique_ptr<Node>> nodes_;
    std::priority_queue<std::pair<float, State>, std::vector<std::pair<float, State>>, std::greater<>> queue_;
    std::vector<Cell> cells_;
};

/// The narrowest gate across the way ahead of a pose.
std::optional<Segment> gapAhead(const Pose& pose, const AccessGround& ground, const Parked* parked,
                                const Presence& cars) {
    const AccessCity& city = ground.city;
    std::vector<const Solids*> all;
    if (parked != nullptr) {
        all.push_back(&parked->solids);
    }
    for (const std::vector<Solids>* some : {&city.solids, &ground.solids}) {
        std::ranges::for_each(*some, [&all](const Solids& solids) { all.push_back(&solids); });
    }
    std::erase_if(all, [](const Solids* solids) { return !solids->part; });
    const Segment way{pose.centre, pose.centre + pose.heading * city.vehicle.length_m};
    std::optional<Segment> narrowest;
    for (std::size_t one = 0; one < all.size(); ++one) {
        for (std::size_t other = 0; other <= one; ++other) {
            for (const Gate& gate :
                 gatesBetween(all[one]->outlines, all[other]->outlines, city.settings.neededWidth_m)) {
                const bool isNarrower =
                    !narrowest || distance(gate.span.from, gate.span.to) < distance(narrowest->from, narrowest->to);
                if (way.crossing(gate.span) <= 1 && isNarrower &&
                    Closure{{}, gate.owner, gate.otherOwner}.holdsAmong(cars)) {
                    narrowest = gate.span;
                }
            }
        }
    }
    return narrowest;
}

} // namespace

Approach approachTo(BuildingId building, const AccessTrial& trial, const Presence& cars, const AccessGround& intact,
                    const Progress& progress) {
    const AccessCity& city = intact.city;
    const auto gets = [building](const VehicleReach& reach) {
        return std::ranges::any_of(reach.ground.walls[building.index()],
                                   [&](Cell it) { return reach.hose.reaches(it); });
    };
    // As things are, then without the cars, then without the rubble too. What fails last is drawn, on the way that the
    // next one takes.
    std::deque<VehicleReach> tries;
    tries.emplace_back(trial.ground(), trial.closures(), cars, progress);
    for (const AccessGround* ground : {&trial.ground(), &intact}) {
        if (!gets(tries.back())) {
            tries.emplace_back(*ground, std::span<const Closures* const>(), cars, progress);
        }
    }
    const VehicleReach& allowed = tries.back();
    const bool isTooFar = !gets(allowed);
    const VehicleReach& real = isTooFar || tries.size() == 1 ? allowed : tries[tries.size() - 2];
    const auto gapAt = [&](const Pose& pose) {
        return gapAhead(pose, real.ground, &real == &tries.front() ? &trial.parked() : nullptr, cars);
    };
    constexpr std::array kByTries{Hindrance::None, Hindrance::Cars, Hindrance::Rubble};
    Approach approach{isTooFar ? Hindrance::Streets : kByTries.at(tries.size() - 1)};

    Hose hose(city.footing, allowed.links.shut,
              (isTooFar ? kSoughtHoses : 1) * (city.settings.hose_m + city.hoseAllowance_m()) + 1);
    hose.layFrom(allowed.ground.walls[building.index()], progress);
    DriveSearch search(allowed, real, hose, bounds(city.scene.buildings[building.index()].footprint));
    const std::vector<State> steps = search.run(isTooFar ? kNearestHoseMetreCost_m : kHoseMetreCost_m, progress);
    for (const State state : steps) {
        if (!real.driven.has(state)) {
            approach.pinch = city.lattice->poseOf(state);
            approach.gap = gapAt(*approach.pinch);
            return approach;
        }
        approach.drive.push_back(city.lattice->poseOf(state));
    }
    if (&allowed != &real) {
        approach.hindrance = Hindrance::HoseBlocked;
    } else if (!steps.empty()) {
        const Cell start = search.hoseStartAt(steps.back());
        approach.hose = hose.lineFrom(start);
        approach.hose_m = std::max(0.0, hose.lengthTo(start) - city.hoseAllowance_m());
        approach.gap = isTooFar ? gapAt(approach.drive.back()) : std::nullopt;
    }
    return approach;
}

} // namespace clearway
