#include "core/crowd/gathering.h"

#include "core/geometry/overlay.h"

#include <numbers>

namespace clearway {
namespace {

/// The strip inside a site's edge that is kept free.
constexpr double kWayIn_m = 1.5;
constexpr double kStandingRoom_m2 = 1.5;
constexpr double kShortestWalkIn_m = 5;
constexpr double kLongestWalkIn_m = 40;
constexpr int kTries = 16;

} // namespace

Gathering::Gathering(const Router& router, std::span<const AssemblySite> sites, std::vector<int> expected,
                     RandomKey key)
    : router_(&router), expected_(std::move(expected)), key_(key) {
    for (std::size_t site = 0; site < sites.size(); ++site) {
        placesLeft_.push_back(expected_[site] > 0 ? area(buffered(sites[site].shape, -kWayIn_m)) / kStandingRoom_m2
                                                  : 0);
    }
}

std::optional<Vec2> Gathering::placeFor(std::uint32_t person, std::size_t site, Vec2 entry, double radius_m) {
    // Far enough for all to stand in a quarter circle, as they must if all come in at one corner.
    const double reach = std::min(
        kLongestWalkIn_m, kShortestWalkIn_m + std::sqrt(4 / std::numbers::pi * kStandingRoom_m2 * expected_[site]));
    Random random(key_, "standing place", person);
    for (int attempt = 0; attempt < kTries && placesLeft_[site] >= 1; ++attempt) {
        const Vec2 way = direction(random.uniform(0, 2 * std::numbers::pi));
        const Vec2 place = entry + way * (reach * std::sqrt(random.uniform()));
        if (!isInTheWayIn(site, place) && router_->walkable().holdsDisc(place, radius_m) &&
            router_->walkable().firstCrossing({entry, place}) > 1) {
            --placesLeft_[site];
            return place;
        }
    }
    return std::nullopt;
}

bool Gathering::isInTheWayIn(std::size_t site, Vec2 position) const {
    return !router_->site(site).holdsDisc(position, kWayIn_m);
}

} // namespace clearway
