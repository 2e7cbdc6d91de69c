#include "core/routing/lattice_maps.h"

#include "core/base/errors.h"

namespace clearway {
namespace {

constexpr double kMostBytes = 2e9;
/// A lattice's links and weights and the memory of A*, and then a search's cost and direction.
constexpr double kLatticeBytes = 7;
constexpr double kSearchBytes = 5;

} // namespace

LatticeMaps::LatticeMaps(const Ground& ground, Router& router, double cell_m, Progress progress)
    : ground_(ground), router_(router), cell_m_(cell_m), progress_(std::move(progress)),
      extent_(bounds(ground.scene.area)) {}

void LatticeMaps::reserve(double bytesToANode) {
    progress_.throwIfCancelled();
    bytes_ += bytesToANode * Lattice::nodesFor(extent_, cell_m_);
    if (bytes_ > kMostBytes) {
        throw InputError("The grids for this area and these assembly sites would pass the limit of 2 GB. Raise CELL, "
                         "or give a smaller AREA.");
    }
}

const Lattice& LatticeMaps::lattice(const Traveller& traveller, Era era) {
    const std::pair key{traveller, era};
    if (const auto known = lattices_.find(key); known != lattices_.end()) {
        return known->second;
    }
    reserve(kLatticeBytes);
    std::vector<Segment> walls = edges(ground_.scene.area);
    const auto add = [&](const Barrier& barrier) {
        if (era == Era::After || barrier.kind != Hazard::Rubble) {
            forEachEdge(barrier.shape, [&](const Segment& edge) {
                if (bounds(edge).overlaps(extent_)) {
                    walls.push_back(edge);
                }
            });
        }
    };
    std::ranges::for_each(
        traveller.isWheeled && !ground_.wheelBarriers.empty() ? ground_.wheelBarriers : ground_.barriers, add);
    if (era == Era::Before) {
        std::ranges::for_each(ground_.fallen, add);
    }
    return lattices_.try_emplace(key, extent_, cell_m_, traveller.width_m, std::move(walls), router_.costFor(traveller))
        .first->second;
}

std::vector<Lattice::Node> LatticeMaps::goalsOf(const Router::Request& route, Era era) {
    reserve(kSearchBytes);
    return nodesAt(router_.entrances(route), lattice(route.traveller, era));
}

const std::vector<Lattice::Cost>& LatticeMaps::costs(const Router::Request& route, Era era) {
    std::vector<Lattice::Cost>& costs = costs_[{route, era}];
    if (costs.empty()) {
        costs = costsTo(goalsOf(route, era), lattice(route.traveller, era), progress_);
    }
    return costs;
}

const NavigationField& LatticeMaps::field(const Router::Request& route) {
    if (const auto known = fields_.find(route); known != fields_.end()) {
        return known->second;
    }
    return fields_
        .try_emplace(route, lattice(route.traveller), goalsOf(route, Era::After), ground_.scene.guidance, progress_)
        .first->second;
}

} // namespace clearway
