#pragma once

#include "core/city/design.h"

namespace clearway {

/// What it is worth, in one earthquake, to have all of some bays cleared.
struct BayOffer {
    Bays bays;
    double gain = 0;
    std::size_t earthquake = 0;
};

/// Bays to clear together.
struct BayChoice {
    Bays bays;
    /// Those in which it completes an offer.
    std::vector<std::size_t> earthquakes;
    double gain = 0;

    [[nodiscard]] double gainForABay() const { return bays.empty() ? 0 : gain / static_cast<double>(bays.size()); }
};

/// Chooses again and again the bays that gain the most for each one, counting every offer that they complete. It stops
/// at `mostBays`, or where a bay would gain less than `leastGain`, or under `leastShareOfFirst` of what the first did.
std::vector<BayChoice> chooseBays(std::vector<BayOffer> offers, std::size_t mostBays, double leastGain,
                                  double leastShareOfFirst);

} // namespace clearway
