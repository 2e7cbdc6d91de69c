#pragma once

#include "core/city/barrier.h"
#include "core/routing/lattice_search.h"
#include "core/routing/navigation_field.h"
#include "core/routing/router.h"

namespace clearway {

/// Before is the city that people knew, with its parked cars.
enum class Era : std::uint8_t { Before, After };

/// The lattices of one walk and the searches on them, each made when it is first needed. All have the same nodes.
/// Throws InputError where they would not fit in memory.
class LatticeMaps {
public:
    struct Ground {
        const Scene& scene;
        std::span<const Barrier> barriers;
        /// The buildings that collapsed.
        std::span<const Barrier> fallen;
    };

    /// The ground and the router must outlive it.
    LatticeMaps(const Ground& ground, Router& router, double cell_m, Progress progress);

    const Lattice& lattice(const Traveller& traveller, Era era = Era::After);
    /// Each node's cost to the site of a route.
    const std::vector<Lattice::Cost>& costs(const Router::Request& route, Era era = Era::After);
    const NavigationField& field(const Router::Request& route);
    Router& router() { return router_; }
    LatticeSearch& search() { return search_; }

private:
    void reserve(double bytesToANode);
    std::vector<Lattice::Node> goalsOf(const Router::Request& route, Era era);

    Ground ground_;
    Router& router_;
    double cell_m_;
    Progress progress_;
    Box extent_;
    double bytes_ = 0;
    std::map<std::pair<Traveller, Era>, Lattice> lattices_;
    std::map<std::pair<Router::Request, Era>, std::vector<Lattice::Cost>> costs_;
    std::map<Router::Request, NavigationField> fields_;
    LatticeSearch search_;
};

} // namespace clearway
