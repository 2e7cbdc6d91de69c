#pragma once

#include <array>
#include <cstddef>

/// What the engine's enums are called in parameters and results, each in its enum's order.
namespace clearway {

inline constexpr std::array kCallNames{"equivalent", "better", "worse", "too_close"};
inline constexpr std::array kCompassNames{"east", "north-east", "north", "north-west",
                                          "west", "south-west", "south", "south-east"};
inline constexpr std::array kDamageNames{"none", "facade", "collapse"};
inline constexpr std::array kDamageSourceNames{"stated", "drawn", "pounding"};
inline constexpr std::array kFallNames{"", "pancake", "topple"};
inline constexpr std::array kHazardNames{"", "person", "building", "rubble", "car", "obstacle", "edge"};
inline constexpr std::array kMobilityNames{"walker", "slow", "wheelchair"};
inline constexpr std::array kNeckCauseNames{"crowd", "wall", "rubble", "car"};
inline constexpr std::array kOutcomeNames{"arrived", "cut_off", "trapped", "en_route"};
inline constexpr std::array kSiteStateNames{"open", "overfull", "closed"};
inline constexpr std::array kTierNames{"site", "corner", "sidestep"};
inline constexpr std::array kZoneNames{"inside", "outside"};

template <std::size_t Count, typename Enum>
const char* nameIn(const std::array<const char*, Count>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

} // namespace clearway
