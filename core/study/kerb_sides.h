#pragma once

#include "core/city/design.h"

#include <span>

namespace clearway {

enum class Compass : std::uint8_t { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast };

/// The stalls along one side of one street, from junction to junction. Those far from any street form rows instead.
struct KerbSide {
    Bays stalls;
    /// Its place among the scene's streets.
    std::optional<std::size_t> street;
    std::optional<Compass> side;
    /// Empty where neither the streets nor the layout name it.
    std::string name;
    /// The other named streets that it meets, two at most.
    std::vector<std::string> meets;
};

/// Puts each stall in one.
std::vector<KerbSide> kerbSidesOf(const Scene& scene, std::span<const Stall> stalls);

/// For each stall, the place of its side in that list.
std::vector<std::size_t> sideOfEachStall(std::span<const KerbSide> sides);

/// Cuts the sides into stretches that are short enough to be tried one by one.
std::vector<Bays> kerbStretchesOf(std::span<const KerbSide> sides, std::span<const Stall> stalls);

} // namespace clearway
