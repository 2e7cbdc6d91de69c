#include "core/access/shutting.h"

#include "core/routing/traveller.h"

namespace clearway {
namespace {

/// Where spots go. `known` has the poses that need not be given.
struct Sinks {
    const std::vector<std::uint32_t>& known;
    std::function<void(const Closure&)> pose;
    std::function<void(const Closure&)> link;
};

void cutBy(const Shutter& shutter, const Solids& solids, const Outlines::Edge& edge, const Sinks& to) {
    if (shutter.lattice != nullptr && solids.part) {
        shutter.lattice->forEachCut(edge.span, *solids.part, to.known, [&](Spot spot) { to.pose({spot, edge.owner}); });
    }
    if (solids.links != 0) {
        shutter.footing.forEachCut(edge.span, solids.links, [&](Spot spot) { to.link({spot, edge.owner}); });
    }
}

void cutByGates(const Shutter& shutter, const Solids& one, const Solids& other, const Sinks& to) {
    const double walker_m = anyAdult().width_m;
    const double wheelchair_m = travellerOf({.radius_m = kWheelchairRadius_m}).width_m;
    // A vehicle's own body finds any narrower gap.
    constexpr double kNarrowestForVehicles_m = 2;
    const bool stopsVehicles = shutter.lattice != nullptr && one.part && other.part;
    const Links links = one.links & other.links;
    const double widest_m = std::max(stopsVehicles ? shutter.neededWidth_m : 0, links != 0 ? wheelchair_m : 0);
    if (widest_m == 0) {
        return;
    }
    for (const Gate& gate : gatesBetween(one.outlines, other.outlines, widest_m)) {
        const double width_m = distance(gate.span.from, gate.span.to);
        if (stopsVehicles && width_m > kNarrowestForVehicles_m) {
            shutter.lattice->forEachCut(gate.span, VehiclePart::Spine, to.known,
                                        [&](Spot spot) { to.pose({spot, gate.owner, gate.otherOwner}); });
        } else if (const Links whose = width_m < walker_m ? links : links & kWheelLinks;
                   whose != 0 && width_m < wheelchair_m) {
            shutter.footing.forEachCut(gate.span, whose,
                                       [&](Spot spot) { to.link({spot, gate.owner, gate.otherOwner}); });
        }
    }
}

Sinks sinksInto(Closures& closures, const ShutGround& ground) {
    return {ground.poses, [&closures](const Closure& closure) { closures.poses.push_back(closure); },
            [&closures](const Closure& closure) { closures.links.push_back(closure); }};
}

/// One car's edges cut much the same places. A closure for each place keeps the lists short.
void moveMerged(std::vector<Closure>& ofOneCar, std::vector<Closure>& all) {
    std::ranges::sort(ofOneCar, {}, [](const Closure& closure) { return closure.spot.place; });
    for (const std::size_t first = all.size(); const Closure& closure : ofOneCar) {
        if (all.size() > first && all.back().spot.place == closure.spot.place) {
            all.back().spot.bits |= closure.spot.bits;
        } else {
            all.push_back(closure);
        }
    }
    ofOneCar.clear();
}

} // namespace

void Shutter::shut(std::span<const Solids> added, std::span<const Solids> earlier, ShutGround& ground,
                   const Progress& progress) const {
    const Sinks to{ground.poses, [&ground](const Closure& it) { ground.poses[it.spot.place] |= it.spot.bits; },
                   [&ground](const Closure& it) { ground.links[it.spot.place] |= static_cast<Links>(it.spot.bits); }};
    for (std::size_t index = 0; index < added.size(); ++index) {
        for (const Outlines::Edge& edge : added[index].outlines.edges()) {
            progress.throwIfCancelled();
            cutBy(*this, added[index], edge, to);
        }
        for (const std::span<const Solids> others : {added.first(index + 1), earlier}) {
            for (const Solids& other : others) {
                progress.throwIfCancelled();
                cutByGates(*this, added[index], other, to);
            }
        }
    }
}

Closures Shutter::closuresOf(const Solids& cars, std::span<const Solids> earlier, const ShutGround& ground,
                             const Progress& progress) const {
    Closures closures;
    Closures ofOne;
    const Sinks to = sinksInto(ofOne, ground);
    const std::vector<Outlines::Edge>& edges = cars.outlines.edges();
    for (std::size_t index = 0; index < edges.size(); ++index) {
        cutBy(*this, cars, edges[index], to);
        if (index + 1 == edges.size() || edges[index + 1].owner != edges[index].owner) {
            progress.throwIfCancelled();
            moveMerged(ofOne.poses, closures.poses);
            moveMerged(ofOne.links, closures.links);
        }
    }
    addGates(cars, {&cars, 1}, ground, closures);
    addGates(cars, earlier, ground, closures);
    return closures;
}

void Shutter::addGates(const Solids& cars, std::span<const Solids> others, const ShutGround& ground,
                       Closures& closures) const {
    for (const Solids& other : others) {
        cutByGates(*this, cars, other, sinksInto(closures, ground));
    }
}

} // namespace clearway
