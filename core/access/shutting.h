#pragma once

#include "core/access/footing.h"
#include "core/access/pose_lattice.h"

/// Turns what stands in the way into the poses and the links that it shuts.
namespace clearway {

/// Things that stop the same travellers.
struct Solids {
    Outlines outlines;
    /// Empty for what does not stop a vehicle.
    std::optional<VehiclePart> part = VehiclePart::Body;
    Links links = kFootLinks | kWheelLinks;
};

/// What things that stay have shut, by node and by cell.
struct ShutGround {
    std::vector<std::uint32_t> poses;
    std::vector<Links> links;
};

/// What cars shut, each with its owner.
struct Closures {
    std::vector<Closure> poses;
    std::vector<Closure> links;
};

struct Shutter {
    /// Null where there are no streets.
    const PoseLattice* lattice;
    const Footing& footing;
    double neededWidth_m;

    /// Adds solids that stay, with their gates to one another and to those that were there.
    void shut(std::span<const Solids> added, std::span<const Solids> earlier, ShutGround& ground,
              const Progress& progress) const;
    /// The same for cars. What `ground` has shut may be left out.
    [[nodiscard]] Closures closuresOf(const Solids& cars, std::span<const Solids> earlier, const ShutGround& ground,
                                      const Progress& progress) const;
    /// Only the gates between the cars and others.
    void addGates(const Solids& cars, std::span<const Solids> others, const ShutGround& ground,
                  Closures& closures) const;
};

} // namespace clearway
