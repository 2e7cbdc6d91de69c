#pragma once

#include "core/access/clearances.h"
#include "core/base/ranges.h"
#include "core/replicate/city_access.h"
#include "core/replicate/replicate.h"
#include "core/study/bay_choice.h"

namespace clearway {

/// One earthquake, ready for any of the cars to be taken away.
class EarthquakeAccess {
public:
    EarthquakeAccess(Replicate& replicate, const Design& design, Traffic traffic, const Progress& progress)
        : ground_(replicate.accessGround(progress)), trial_(*ground_, replicate.cityAccess()->parked(design, progress)),
          traffic_(traffic), cars_(carsOf(design, replicate.settings().key)) {}

    [[nodiscard]] ReachTally tally(const Presence& kept, const Progress& progress) const {
        return trial_.tally(traffic_, among(kept), progress);
    }
    /// Where nothing is left standing, no wheelchair gets out.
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

} // namespace clearway
