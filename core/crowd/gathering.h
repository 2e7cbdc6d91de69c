#pragma once

#include "core/base/random.h"
#include "core/crowd/crowd_state.h"
#include "core/routing/router.h"

namespace clearway {

/// What people do once they have arrived: they walk in, slow down and stand, clear of the way in. Whoever finds no such
/// place still counts as arrived, and leaves the simulation, so that a full site keeps nobody from arriving.
class Gathering {
public:
    /// The router must outlive this.
    Gathering(const Router& router, std::span<const AssemblySite> sites, People people, RandomKey key);

    void walkIn(CrowdState& state, Slot slot);
    /// Whether somebody who is walking in has got there, or can get no further.
    static bool isThere(const Walker& walker, const Body& body);
    void stand(CrowdState& state, Slot slot) const;
    /// Wakes the standing people who are in the way of the person in this slot, so that they make room.
    static void rouseBystanders(CrowdState& state, Slot slot, const WalkingConstants& constants,
                                std::vector<Slot>& roused);

private:
    std::optional<Vec2> placeFor(const Walker& walker, Vec2 entry);
    [[nodiscard]] bool isInTheWayIn(const Walker& walker, Vec2 position) const;

    const Router* router_;
    People people_;
    IdVector<SiteId, int> expected_;
    IdVector<SiteId, double> placesLeft_;
    RandomKey key_;
};

} // namespace clearway
