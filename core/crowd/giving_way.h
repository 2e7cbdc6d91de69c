#pragma once

#include "core/crowd/touch.h"

namespace clearway {

/// A step back or aside, for somebody who has the right of way.
struct Retreat {
    Vec2 way;
    bool isForStranger = false;
    /// Just behind the rank of whoever asked, so that those behind make room in turn.
    double rank = 0;
};

/// Nobody gives way across a wider gap.
double widestClaimedGap(const WalkingConstants& constants);

/// Whether somebody who presses finds another in their way.
bool obstructs(const Body& other, const Body& presser, const WalkingConstants& constants);

/// The cure for deadlock. Those who are stuck press on, and whoever is in the way of a better rank gives way and
/// passes that rank on (priority inheritance, as in Okumura et al. 2022). The best rank in any jam is that of the
/// person nearest their site, who never gives way; so every jam lets somebody through. `claimants` has a bit for each
/// of those felt who may have a claim.
std::optional<Retreat> giveWay(const SteeringInput& now, std::uint32_t claimants, const Touch& walls,
                               const WalkingConstants& constants);

} // namespace clearway
