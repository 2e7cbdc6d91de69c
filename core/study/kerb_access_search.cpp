#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "core/study/access_confirmation.h"
#include "core/study/earthquake_access.h"

#include <atomic>
#include <set>

namespace clearway {
namespace {

/// The routes are sought again once the best moves are taken, since those open new ones.
constexpr int kMostRounds = 8;
constexpr double kLeastShareOfRoundsBest = 0.3;
/// A bay must gain this share of what an average one does. Less would not be worth a council's trouble.
constexpr double kLeastShareOfAverageBay = 0.5;

/// Of two cars at a pinch, the one in the shorter row goes, so that a long pinch is cleared along one side.
std::vector<std::size_t> ranksOf(std::span<const KerbSide> sides) {
    return transformed(sideOfEachStall(sides),
                       [sides](std::size_t side) { return sides[side].stalls.size() * sides.size() + side; });
}

/// The steps first, and then what stays of each side.
void listStretches(KerbFindings& findings) {
    std::set<std::uint32_t> chosen;
    for (const KerbStep& step : findings.steps) {
        findings.kerbs.push_back({.stalls = step.stalls, .isChosen = true});
        chosen.insert(step.stalls.begin(), step.stalls.end());
    }
    for (Bays stalls : transformed(findings.sides, &KerbSide::stalls)) {
        std::erase_if(stalls, [&chosen](std::uint32_t bay) { return chosen.contains(bay); });
        if (!stalls.empty()) {
            findings.kerbs.push_back({std::move(stalls)});
        }
    }
}

class AccessSearch {
public:
    AccessSearch(const KerbTask& task, Traffic traffic, KerbFindings& findings)
        : task_(task), findings_(findings), traffic_(traffic), ranks_(ranksOf(findings.sides)),
          kept_(task.design.stalls.size(), true) {}

    void shake(const Progress& progress) {
        cases_.resize(task_.settings.replicates);
        task_.forEachEarthquake(false, progress, [&](std::size_t index, Replicate& replicate, const Progress& own) {
            Case& it = cases_[index];
            const EarthquakeAccess& quake =
                it.quake.emplace(replicate.under(task_.design, own), task_.design, traffic_, own);
            it.asParked = it.now = quake.tally(kept_, own);
            it.best = quake.tally(Presence(kept_.size()), own);
        });
        std::ranges::for_each(cases_, [this](const Case& it) { findings_.reachAsParked.add(it.asParked); });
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
        cases_.clear();
    }

    void findTheBest(CityAccess& access, const Progress& progress) {
        const AccessTrial trial(access.intact, access.parked(task_.design, progress));
        findings_.atBest = trial.share_pct(traffic_, trial.tally(traffic_, Presence(kept_.size()), progress));
    }

private:
    struct Case {
        std::optional<EarthquakeAccess> quake;
        /// Among all the cars, among those that are kept, and with none.
        ReachTally asParked;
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
            const Case& it = cases_[index];
            // Where the cleared bays gained nothing, to put one back loses nothing.
            return it.now.buildings != it.asParked.buildings &&
                   it.quake->tally(kept_, progress).buildings != it.now.buildings;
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
    const Traffic traffic = task.settings.goal == kEngineShare ? Traffic::Vehicle : Traffic::Wheelchair;
    if (traffic == Traffic::Vehicle && !access->city.admitsVehicles()) {
        throw InputError(
            "No street has room for the vehicle where it would enter. Check the widths in STREETS, or give ENTRIES.");
    }
    AccessSearch search(task, traffic, findings);
    search.findTheBest(*access, progress);
    search.shake(progress.part(0, 0.25, "Shaking the district"));
    search.search(progress.part(0.25, 0.55, "Seeking routes to clear"));
    search.putBackTheNeedless(progress.part(0.55, 0.7, "Putting back the bays that gain nothing"));
    search.listSteps();
    if (!findings.steps.empty()) {
        confirmAccess(task, traffic, findings, progress.part(0.7, 1, "Confirming on fresh earthquakes"));
    }
    listStretches(findings);
}

} // namespace clearway
