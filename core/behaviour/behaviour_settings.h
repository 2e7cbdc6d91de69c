#pragma once

#include "core/city/population_settings.h"

namespace clearway {

enum class Knowledge : std::uint8_t { Full, Limited };

struct StressSettings {
    bool isOn = false;
    /// The time by which people feel that they must be at their site.
    double deadline_s = 300;
    /// The most that the response changes in a second, and its greatest size.
    double ratePerSecond = 0.2;
    double cap = 1;
};

/// Each is off by default. The scene holds the situations.
struct BehaviourSettings {
    StressSettings stress;
    double familyShare = 0;
    /// A drawn family has one dependant. The dependence is theirs, and the altruism that of the others.
    Range dependence{0.5, 1};
    Range altruism{0.5, 1};
    double aimlessShare = 0;
    Knowledge knowledge = Knowledge::Full;
};

} // namespace clearway
