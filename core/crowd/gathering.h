#pragma once

#include "core/base/random.h"
#include "core/crowd/outdoors.h"
#include "core/routing/router.h"

namespace clearway {

/// What people do once they have arrived: they walk in, slow down and stand, clear of the way in. Whoever finds no such
/// place still counts as arrived, and leaves the simulation, so that a full site keeps nobody from arriving.
class Gathering {
public:
    /// The router must outlive this.
    Gathering(const Router& router, std::span<const AssemblySite> sites, std::span<const Person> people, RandomKey key);

    void walkIn(Outdoors& outdoors, std::uint32_t slot);
    /// Whether somebody who is walking in has got there, or can get no further.
    static bool isThere(const Walker& walker, const Body& body);
    void stand(Outdoors& outdoors, std::uint32_t slot) const;
    /// Those who stand cost nothing, until the person in this slot needs them to make room.
    static void rouseBystanders(Outdoors& outdoors, std::uint32_t slot, const WalkingConstants& constants,
                                std::vector<std::uint32_t>& roused);

private:
    std::optional<Vec2> placeFor(const Walker& walker, Vec2 entry);
    [[nodiscard]] bool isInTheWayIn(const Walker& walker, Vec2 position) const;

    const Router* router_;
    std::vector<int> expected_;
    std::vector<double> placesLeft_;
    RandomKey key_;
};

} // namespace clearway
