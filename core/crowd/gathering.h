#pragma once

#include "core/base/random.h"
#include "core/routing/router.h"
#include "core/site/person.h"

namespace clearway {

/// Finds those who arrive a place to stand, clear of the way in.
class Gathering {
public:
    /// `expected` is how many are bound for each site. The router must outlive this.
    Gathering(const Router& router, std::span<const AssemblySite> sites, std::vector<int> expected, RandomKey key);

    /// Empty where the site has no room left. That person still counts as arrived, but stands in nobody's way.
    std::optional<Vec2> placeFor(std::uint32_t person, std::size_t site, Vec2 entry, double radius_m);
    /// Whether somebody who stood here would hold up those behind.
    [[nodiscard]] bool isInTheWayIn(std::size_t site, Vec2 position) const;

private:
    const Router* router_;
    std::vector<int> expected_;
    std::vector<double> placesLeft_;
    RandomKey key_;
};

} // namespace clearway
