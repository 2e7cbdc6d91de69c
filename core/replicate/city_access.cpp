#include "core/replicate/city_access.h"

namespace clearway {

CityAccess::Known& CityAccess::knownOf(const Design& design, const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    const auto isSame = [&design](const Known& known) {
        const auto sameStall = [](const Stall& a, const Stall& b) {
            return a.chance == b.chance && a.car.shape == b.car.shape;
        };
        return std::ranges::equal(known.design.stalls, design.stalls, sameStall) &&
               std::ranges::equal(known.design.obstacles, design.obstacles, {}, &Obstacle::shape, &Obstacle::shape);
    };
    const auto found = std::ranges::find_if(designs_, isSame);
    return found != designs_.end() ? *found : designs_.emplace_back(design, Parked(city, design, progress));
}

const Parked& CityAccess::parked(const Design& design, const Progress& progress) {
    return knownOf(design, progress).parked;
}

ReachTally CityAccess::before(const Design& design, const Presence& cars, const Progress& progress) {
    if (!city.admitsVehicles()) {
        return {};
    }
    Known& known = knownOf(design, progress);
    const auto find = [&] { return AccessTrial(intact, known.parked).tally(Traffic::Vehicle, cars, progress); };
    if (!design.hasExactCars()) {
        return find();
    }
    const std::scoped_lock lock(mutex_);
    return known.before ? *known.before : known.before.emplace(find());
}

} // namespace clearway
