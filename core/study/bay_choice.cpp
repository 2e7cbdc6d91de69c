#include "core/study/bay_choice.h"

#include <map>
#include <set>
#include <span>

namespace clearway {
namespace {

/// Each offer, and each two that share a bay. Several earthquakes pinch a street in much the same place.
std::set<Bays> candidatesOf(std::span<const BayOffer> offers, const std::multimap<std::uint32_t, std::size_t>& byBay) {
    std::set<Bays> candidates;
    for (const BayOffer& offer : offers) {
        candidates.insert(offer.bays);
        for (auto [at, end] = byBay.equal_range(offer.bays.front()); at != end; ++at) {
            Bays both;
            std::ranges::set_union(offer.bays, offers[at->second].bays, std::back_inserter(both));
            candidates.insert(std::move(both));
        }
    }
    return candidates;
}

BayChoice bestChoice(std::span<const BayOffer> offers, std::size_t mostBays) {
    std::multimap<std::uint32_t, std::size_t> byBay;
    for (std::size_t offer = 0; offer < offers.size(); ++offer) {
        std::ranges::for_each(offers[offer].bays, [&](std::uint32_t bay) { byBay.emplace(bay, offer); });
    }
    BayChoice best;
    for (const Bays& bays : candidatesOf(offers, byBay)) {
        BayChoice choice{bays};
        for (const std::uint32_t bay : bays) {
            for (auto [at, end] = byBay.equal_range(bay); at != end; ++at) {
                if (const BayOffer& offer = offers[at->second];
                    offer.bays.front() == bay && std::ranges::includes(bays, offer.bays)) {
                    choice.gain += offer.gain;
                    choice.earthquakes.push_back(offer.earthquake);
                }
            }
        }
        if (bays.size() <= mostBays && choice.gainForABay() > best.gainForABay()) {
            best = std::move(choice);
        }
    }
    return best;
}

} // namespace

std::vector<BayChoice> chooseBays(std::vector<BayOffer> offers, std::size_t mostBays, double leastGain,
                                  double leastShareOfFirst) {
    std::vector<BayChoice> choices;
    for (;;) {
        std::erase_if(offers, [](const BayOffer& offer) { return offer.bays.empty(); });
        BayChoice best = bestChoice(offers, mostBays);
        if (best.bays.empty() || best.gainForABay() < leastGain) {
            return choices;
        }
        leastGain = choices.empty() ? std::max(leastGain, leastShareOfFirst * best.gainForABay()) : leastGain;
        mostBays -= best.bays.size();
        for (BayOffer& offer : offers) {
            std::erase_if(offer.bays,
                          [&best](std::uint32_t bay) { return std::ranges::binary_search(best.bays, bay); });
        }
        choices.push_back(std::move(best));
    }
}

} // namespace clearway
