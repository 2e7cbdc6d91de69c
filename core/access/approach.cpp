#include "core/access/approach.h"

#include <memory>
#include <queue>

namespace clearway {
namespace {

/// What a driver would rather avoid, each as so many metres.
constexpr double kTurnCost_m = 1.5;
constexpr double kDriftCost_m = 1;
constexpr double kBackingCost_m = 40;
constexpr double kShutCost_m = 30;
constexpr double kHoseMetreCost_m = 8;
/// Where no hose reaches, the nearest stop is sought this many times as far.
constexpr double kSoughtHoses = 4;

/// The cheapest drive among the states that one flood reached.
class DriveSearch {
public:
    /// Poses that `shunned` has shut cost dear. `toBuilding` starts at the building.
    DriveSearch(const VehicleReach& allowed, const Barring<std::uint32_t>& shunned, const Hose& toBuilding)
        : city_(allowed.ground.city), allowed_(allowed), shunned_(shunned), toBuilding_(toBuilding),
          labels_(city_.lattice->nodes()) {}

    struct Step {
        State state;
        /// It, or the pose half way to it.
        bool isShut;
    };

    std::vector<Step> run(const Progress& progress) {
        for (const State start : allowed_.starts()) {
            offer(start, start, 0, PoseLattice::spotOf(start));
        }
        std::pair<double, State> best{kInfinity, 0};
        for (std::size_t taken = 0; !queue_.empty() && queue_.top().first < best.first; ++taken) {
            const auto [cost_m, state] = queue_.top();
            queue_.pop();
            if (taken % (1U << 16U) == 0) {
                progress.throwIfCancelled();
            }
            if (cost_m == labelOf(state).cost_m) {
                best = std::min(best, {cost_m + kHoseMetreCost_m * toBuilding_.lengthTo(hoseStartAt(state)), state});
                moveOn(state, cost_m);
            }
        }
        std::vector<Step> steps;
        for (State state = best.second; best.first < kInfinity; state = labelOf(state).before) {
            steps.push_back({state, labelOf(state).isShut});
            if (labelOf(state).before == state) {
                break;
            }
        }
        return {steps.rbegin(), steps.rend()};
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
        bool isShut = false;
    };

    Label& labelOf(State state) {
        auto& labels = labels_[state / kHeadings];
        labels = labels ? std::move(labels) : std::make_unique<std::array<Label, kHeadings>>();
        return (*labels)[state % kHeadings];
    }

    void offer(State state, State before, double cost_m, Spot midway) {
        const bool isShut = !shunned_.admits(state, midway, PoseLattice::spotOf(state));
        const auto total_m = static_cast<float>(cost_m + (isShut ? kShutCost_m : 0));
        if (Label& label = labelOf(state); total_m < label.cost_m) {
            label = {total_m, before, isShut};
            queue_.emplace(total_m, state);
        }
    }

    void moveOn(State state, double cost_m) {
        for (const bool isBackward : {false, true}) {
            city_.lattice->forEachMove(state, isBackward, [&](const Move& move, State next, Spot midway) {
                if (allowed_.driven.has(next) && allowed_.poses.admits(next, midway, midway)) {
                    const double dislike_m = (move.turns ? kTurnCost_m : 0) + (move.drifts ? kDriftCost_m : 0) +
                                             (isBackward ? kBackingCost_m : 0);
                    offer(next, state, cost_m + length(move.end.metres()) + dislike_m, midway);
                }
            });
        }
    }

    const AccessCity& city_;
    const VehicleReach& allowed_;
    const Barring<std::uint32_t>& shunned_;
    const Hose& toBuilding_;
    std::vector<std::unique_ptr<std::array<Label, kHeadings>>> labels_;
    std::priority_queue<std::pair<float, State>, std::vector<std::pair<float, State>>, std::greater<>> queue_;
    std::vector<Cell> cells_;
};

/// The narrowest gate across the way ahead of a pose.
std::optional<Segment> gapAhead(const Pose& pose, const AccessTrial& trial, const Presence& cars) {
    const AccessCity& city = trial.ground().city;
    std::vector<const Solids*> all{&trial.parked().solids};
    for (const std::vector<Solids>* some : {&city.solids, &trial.ground().solids}) {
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
    const VehicleReach real(trial.ground(), trial.closures(), cars, progress);
    const auto gets = [building](const VehicleReach& reach) {
        return std::ranges::any_of(reach.ground.walls[building.index()],
                                   [&](Cell it) { return reach.hose.reaches(it); });
    };
    Approach approach;
    // The way is sought in the first of these in which it gets there: as things are, without cars, without rubble too.
    std::optional<VehicleReach> eased;
    if (!gets(real)) {
        approach.hindrance =
            gets(eased.emplace(trial.ground(), std::span<const Closures* const>(), cars, progress)) ? Hindrance::Cars
            : gets(eased.emplace(intact, std::span<const Closures* const>(), cars, progress))       ? Hindrance::Rubble
                                                                                              : Hindrance::Streets;
    }
    const bool isTooFar = approach.hindrance == Hindrance::Streets;
    const VehicleReach& allowed = eased && !isTooFar ? *eased : real;
    Hose hose(city.footing, allowed.links.shut,
              (isTooFar ? kSoughtHoses : 1) * (city.settings.hose_m + city.hoseAllowance_m()) + 1);
    hose.layFrom(allowed.ground.walls[building.index()], progress);
    DriveSearch search(allowed, real.poses, hose);
    const std::vector<DriveSearch::Step> steps = search.run(progress);
    for (const DriveSearch::Step& step : steps) {
        if (step.isShut || !real.driven.has(step.state)) {
            approach.pinch = city.lattice->poseOf(step.state);
            approach.gap = gapAhead(*approach.pinch, trial, cars);
            return approach;
        }
        approach.drive.push_back(city.lattice->poseOf(step.state));
    }
    if (&allowed != &real) {
        approach.hindrance = Hindrance::HoseBlocked;
    } else if (!steps.empty()) {
        const Cell start = search.hoseStartAt(steps.back().state);
        approach.hose = hose.lineFrom(start);
        approach.hose_m = std::max(0.0, hose.lengthTo(start) - city.hoseAllowance_m());
    }
    return approach;
}

} // namespace clearway
