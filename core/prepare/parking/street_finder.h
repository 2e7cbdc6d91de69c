#pragma once

#include "core/city/street.h"
#include "core/geometry/cell_index.h"

#include <span>

namespace clearway {

/// Where a point lies, seen from the street that it belongs to.
struct StreetPlace {
    const Street* street = nullptr;
    /// Of the centre line there.
    Vec2 heading;
    /// From the centre line. Negative on the right.
    double left_m = 0;

    [[nodiscard]] Side side() const { return left_m > 0 ? Side::Left : Side::Right; }
    [[nodiscard]] double beyondKerb_m() const { return std::abs(left_m) - street->width_m / 2; }
};

/// Finds the street that a bay or a car lies in or beside.
class StreetFinder {
public:
    /// `streets` must outlive it.
    explicit StreetFinder(std::span<const Street> streets);

    /// The street with the nearest kerb, if one is near. A named street is preferred to a driveway.
    [[nodiscard]] std::optional<StreetPlace> find(Vec2 point) const;
    /// That street's address. What it does not tell is taken from `stated`.
    [[nodiscard]] Address addressAt(Vec2 point, const Address& stated = {}) const;

private:
    std::vector<Segment> segments_;
    std::vector<const Street*> owners_;
    CellIndex byPlace_;
};

} // namespace clearway
