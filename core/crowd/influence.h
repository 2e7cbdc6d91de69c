#pragma once

#include "core/routing/route_follower.h"
#include "core/routing/router.h"

namespace clearway {

/// All that any behaviour, or any other routing model, can change in one person until their next look: their goal,
/// their speed, their spacing and their sight.
struct Influence {
    /// The site that they are bound for, and what the ground costs them. Unlike the rest, it holds from look to look.
    Router::Request route;
    /// Where they go instead of along that route on the corridor map.
    std::optional<Guidance> goal;
    /// Whom they queue with, if not with all who go to their site.
    std::optional<std::uint32_t> stream;
    bool mayArrive = true;
    /// Of their preferred speed. At 0 they stand.
    double speedShare = 1;
    /// Of the distance that they keep from others.
    double spacingShare = 1;
    double sight_m = kInfinity;
};

} // namespace clearway
