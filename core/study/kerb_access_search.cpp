#include "core/access/clearances.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "core/replicate/city_access.h"
#include "core/study/bay_choice.h"
#include "core/study/kerb_search.h"

#include <atomic>
#include <mutex>
#include <numeric>
#include <set>

namespace clearway {
namespace {

/// Each is held in memory, and more would add little to a search.
constexpr std::size_t kMostEarthquakesSearched = 100;
/// The routes are sought again once the best moves are taken, since those open new ones.
constexpr int kMostRounds = 8;
constexpr double kLeastShareOfRoundsBest = 0.3;
/// A bay must gain this share of what an average one does. Less would not be worth a council's trouble.
constexpr double kLeastShareOfAverageBay = 0.5;

/// One earthquake, ready for any of the cars to be taken away.
class Earthquake {
public:
    Earthquake(Replicate& replicate, const Design& design, Traffic traffic, const Progress& progress)
        : ground_(replicate.accessGround(progress)), trial_(*ground_, replicate.cityAccess()->parked(design, progress)),
          traffic_(traffic), cars_(carsOf(design, replicate.settings().key)) {}

    [[nodiscard]] ReachTally tally(const Presence& kept, const Progress& progress) const {
        return trial_.tally(traffic_, among(kept), progress);
    }
    [[nodiscard]] double share_pct(const ReachTally& tally) const {
        return trial_.share_pct(traffic_, tally).value_or(0);
    }

    /// For the buildings that `best` has and `now` lacks. Gains are in points.
    [[nodiscard]] std::vector<BayOffer> offers(const Presence& kept, const ReachTally& now, const ReachTally& best,
                                               const std::vector<std::size_t>& ranks, std::size_t mostBays,
                                               const Progress& progress) const {
        std::vector<std::uint32_t> wanted;
        for (std::uint32_t building = 0; building < now.buildings.size(); ++building) {
            if (now.buildings[building] != best.buildings[building]) {
                wanted.push_back(building);
            }
        }
        const std::vector<double>& areas_m2 = trial_.floorAreas_m2(traffic_);
        const auto found = findClearances(trial_, traffic_, among(kept), wanted, ranks, mostBays, progress);
        return transformed(found, [&, all_m2 = sumOf(areas_m2)](const Clearance& it) {
            return BayOffer{it.bays, 100 * sumOf(it.buildings, [&](auto one) { return areas_m2[one]; }) / all_m2};
        });
    }

private:
    [[nodiscard]] Presence among(Presence kept) const {
        std::transform(kept.begin(), kept.end(), cars_.begin(), kept.begin(), std::logical_and());
        return kept;
    }

    std::shared_ptr<const AccessGround> ground_;
    AccessTrial trial_;
    Traffic traffic_;
    Presence cars_;
};

/// Of two cars at a pinch, the one in the shorter row goes, so that a long pinch is cleared along one side.
std::vector<std::size_t> ranksOf(std::span<const KerbSide> sides) {
    return transformed(sideOfEachStall(sides),
                       [sides](std::size_t side) { return sides[side].stalls.size() * sides.size() + side; });
}

class AccessSearch {
public:
    AccessSearch(const KerbTask& task, KerbFindings& findings)
        : task_(task), findings_(findings),
          traffic_(task.settings.goal == kEngineShare ? Traffic::Vehicle : Traffic::Wheelchair),
          ranks_(ranksOf(findings.sides)), kept_(task.design.stalls.size(), true) {}

    void shake(const Progress& progress) {
        KerbSettings fewer = task_.settings;
        fewer.replicates = std::min(fewer.replicates, kMostEarthquakesSearched);
        cases_.resize(fewer.replicates);
        const KerbTask task{task_.city, task_.design, fewer, task_.resources};
        task.forEachEarthquake(false, progress, [&](std::size_t index, Replicate& replicate, const Progress& own) {
            Case& it = cases_[index];
            const Earthquake& quake = it.quake.emplace(replicate.under(task_.design, own), task_.design, traffic_, own);
            it.now = quake.tally(kept_, own);
            it.best = quake.tally(Presence(kept_.size()), own);
        });
        std::ranges::for_each(cases_, [this](const Case& it) { findings_.reachAsParked.add(it.now); });
        const auto now_pct = [](const Case& it) { return it.quake->share_pct(it.now); };
        findings_.asParked = sumOf(cases_, now_pct) / static_cast<double>(cases_.size());
        findings_.allCars = estimateOf(
            transformed(cases_, [&](const Case& it) { return it.quake->share_pct(it.best) - now_pct(it); }), 1);
    }

    void search(const Progress& progress) {
        const double leastGain = kLeastShareOfAverageBay * findings_.allCars.mean * static_cast<double>(cases_.size()) /
                                 static_cast<double>(kept_.size());
        for (int round = 0; round < kMostRounds && baysLeft() > 0; ++round) {
            progress.advance(1.0 * round / kMostRounds);
            const std::vector<BayChoice> choices = chooseBays(offersNow(progress), baysLeft(), leastGain,
                                                              round + 1 < kMostRounds ? kLeastShareOfRoundsBest : 0);
            if (choices.empty()) {
                break;
            }
            for (const BayChoice& choice : choices) {
                std::ranges::for_each(choice.bays, [this](std::uint32_t bay) { kept_[bay] = false; });
                choices_.push_back(choice);
            }
            parallelFor(cases_.size(), [&](std::size_t index) {
                Case& it = cases_[index];
                it.now = it.now.buildings == it.best.buildings ? it.now : it.quake->tally(kept_, progress);
            });
        }
    }

    /// Puts back each bay without which no earthquake's access is worse. A route is found with few bays but not the
    /// fewest, and a later move may have opened another.
    void putBackTheNeedless(const Progress& progress) {
        for (std::size_t done = 0; BayChoice& choice : choices_) {
            progress.advance(static_cast<double>(done++) / static_cast<double>(choices_.size()));
            std::erase_if(choice.bays, [&](std::uint32_t bay) {
                kept_[bay] = true;
                kept_[bay] = !isWorseInAny(choice.earthquakes, progress);
                return kept_[bay];
            });
        }
    }

    /// A later move in the streets of an earlier one joins it, since a council would take them together.
    void listSteps() {
        const std::vector<std::size_t> sideOf = sideOfEachStall(findings_.sides);
        std::vector<std::set<std::size_t>> sidesOfStep;
        for (const BayChoice& choice : choices_) {
            std::set<std::size_t> sides;
            std::ranges::for_each(choice.bays, [&](std::uint32_t bay) { sides.insert(sideOf[bay]); });
            if (sides.empty()) {
                continue;
            }
            const auto covers = [&sides](const auto& earlier) { return std::ranges::includes(earlier, sides); };
            const auto step = static_cast<std::size_t>(std::ranges::find_if(sidesOfStep, covers) - sidesOfStep.begin());
            if (step == sidesOfStep.size()) {
                sidesOfStep.push_back(sides);
                findings_.steps.emplace_back();
            }
            findings_.steps[step].searchGain += choice.gain / static_cast<double>(cases_.size());
            Bays& stalls = findings_.steps[step].stalls;
            stalls.insert(stalls.end(), choice.bays.begin(), choice.bays.end());
            std::ranges::sort(stalls);
        }
        for (const KerbStep& step : findings_.steps) {
            findings_.kerbs.push_back({.stalls = step.stalls, .isChosen = true});
        }
        for (Bays stalls : transformed(findings_.sides, &KerbSide::stalls)) {
            std::erase_if(stalls, [this](std::uint32_t bay) { return !kept_[bay]; });
            if (!stalls.empty()) {
                findings_.kerbs.push_back({std::move(stalls)});
            }
        }
        cases_.clear();
    }

    /// The earthquakes that chose the bays flatter them, so fresh ones judge each step.
    void confirm(const Progress& progress) {
        if (findings_.steps.empty()) {
            return;
        }
        std::vector<Presence> stages{Presence(kept_.size(), true)};
        for (const KerbStep& step : findings_.steps) {
            stages.push_back(stages.back());
            std::ranges::for_each(step.stalls, [&](std::uint32_t bay) { stages.back()[bay] = false; });
        }
        stages.emplace_back(kept_.size(), false);
        std::vector<std::vector<double>> shares_pct(task_.settings.replicates);
        std::mutex mutex;
        findings_.reachAsParked = {};
        task_.forEachEarthquake(true, progress, [&](std::size_t index, Replicate& replicate, const Progress& own) {
            const Earthquake quake(replicate.under(task_.design, own), task_.design, traffic_, own);
            const std::vector<ReachTally> tallies = talliesAt(stages, quake, own);
            shares_pct[index] = transformed(tallies, [&quake](const ReachTally& it) { return quake.share_pct(it); });
            const std::scoped_lock lock(mutex);
            findings_.reachAsParked.add(tallies.front());
            findings_.reachAfterSteps.add(tallies[findings_.steps.size()]);
        });
        const auto gainAt = [&](std::size_t stage) {
            return estimateOf(transformed(shares_pct, [stage](const auto& it) { return it[stage] - it[0]; }), 1);
        };
        for (std::size_t step = 0; step < findings_.steps.size(); ++step) {
            findings_.steps[step].gain = gainAt(step + 1);
        }
        findings_.allCars = gainAt(stages.size() - 1);
        findings_.asParked =
            sumOf(shares_pct, [](const auto& it) { return it[0]; }) / static_cast<double>(shares_pct.size());
    }

    void findTheBest(CityAccess& access, const Progress& progress) {
        const AccessTrial trial(access.intact, access.parked(task_.design, progress));
        findings_.atBest = trial.share_pct(traffic_, trial.tally(traffic_, Presence(kept_.size()), progress));
    }

private:
    struct Case {
        std::optional<Earthquake> quake;
        /// Among the cars that are kept, and with none.
        ReachTally now;
        ReachTally best;
    };

    [[nodiscard]] std::size_t baysLeft() const {
        return task_.settings.mostStalls - static_cast<std::size_t>(std::count(kept_.begin(), kept_.end(), false));
    }

    [[nodiscard]] std::vector<BayOffer> offersNow(const Progress& progress) const {
        std::vector<std::vector<BayOffer>> byEarthquake(cases_.size());
        parallelFor(cases_.size(), [&](std::size_t index) {
            const Case& it = cases_[index];
            byEarthquake[index] = it.quake->offers(kept_, it.now, it.best, ranks_, baysLeft(), progress);
        });
        std::vector<BayOffer> offers;
        for (std::size_t index = 0; index < cases_.size(); ++index) {
            for (BayOffer& offer : byEarthquake[index]) {
                offer.earthquake = index;
                offers.push_back(std::move(offer));
            }
        }
        return offers;
    }

    /// Than it was before a bay was put back. The likely earthquakes are tried first.
    [[nodiscard]] bool isWorseInAny(const std::vector<std::size_t>& likely, const Progress& progress) const {
        const auto isWorse = [&](std::size_t index) {
            return cases_[index].quake->tally(kept_, progress).buildings != cases_[index].now.buildings;
        };
        const std::set<std::size_t> first(likely.begin(), likely.end());
        std::atomic<bool> isFound = std::ranges::any_of(first, isWorse);
        parallelFor(cases_.size(), [&](std::size_t index) {
            if (!isFound && !first.contains(index) && isWorse(index)) {
                isFound = true;
            }
        });
        return isFound;
    }

    /// To take a car away never narrows access, so between two stages that reach the same buildings none needs a
    /// search. The streets and the sites are right only in the first stage and the last two.
    static std::vector<ReachTally> talliesAt(std::span<const Presence> stages, const Earthquake& quake,
                                             const Progress& progress) {
        const std::size_t lastStep = stages.size() - 2;
        std::vector<ReachTally> tallies(stages.size());
        for (const std::size_t stage : {std::size_t{0}, lastStep, lastStep + 1}) {
            tallies[stage] = quake.tally(stages[stage], progress);
        }
        std::vector<std::pair<std::size_t, std::size_t>> open{{0, lastStep}};
        while (!open.empty()) {
            const auto [low, high] = open.back();
            open.pop_back();
            if (const std::size_t middle = std::midpoint(low, high); middle > low) {
                const bool isFlat = tallies[low].buildings == tallies[high].buildings;
                tallies[middle] = isFlat ? tallies[low] : quake.tally(stages[middle], progress);
                open.insert(open.end(), {{low, middle}, {middle, high}});
            }
        }
        return tallies;
    }

    const KerbTask& task_;
    KerbFindings& findings_;
    Traffic traffic_;
    std::vector<std::size_t> ranks_;
    Presence kept_;
    std::vector<Case> cases_;
    std::vector<BayChoice> choices_;
};

} // namespace

void searchForAccess(const KerbTask& task, KerbFindings& findings, const Progress& progress) {
    const RunSettings& run = task.settings.run;
    IntactCity& city = task.design.works == Works() ? task.city : task.city.with(task.design.works);
    CityAccess* access = city.access(run.access, run.wheelchairSlope_pct);
    if (access == nullptr) {
        throw InputError("Access needs buildings, and an area within its limit.");
    }
    if (task.settings.goal == kEngineShare && !access->city.admitsVehicles()) {
        throw InputError(
            "No street has room for the vehicle where it would enter. See to the widths in STREETS, or give ENTRIES.");
    }
    AccessSearch search(task, findings);
    search.findTheBest(*access, progress);
    search.shake(progress.part(0, 0.25, "Shaking the district"));
    search.search(progress.part(0.25, 0.55, "Seeking routes to clear"));
    search.putBackTheNeedless(progress.part(0.55, 0.7, "Putting back the bays that gain nothing"));
    search.listSteps();
    search.confirm(progress.part(0.7, 1, "Confirming on fresh replicates"));
}

} // namespace clearway
