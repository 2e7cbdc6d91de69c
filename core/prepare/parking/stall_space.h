#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/turned_box.h"
#include "core/prepare/parking/stall_sizes.h"

#include <functional>
#include <map>

namespace clearway {

/// Knows where a stall may lie: clear of buildings, of traffic, and of the stalls that are there already.
class StallSpace {
public:
    /// `solids` must outlive it.
    StallSpace(std::span<const Street> streets, std::span<const Shape> solids);

    [[nodiscard]] bool isFree(const TurnedBox& stall) const;
    /// Whether a stall on a kerb that runs along `heading` is in or near the mouth of another street or a driveway.
    [[nodiscard]] bool isAtJunction(const TurnedBox& stall, Vec2 heading) const;
    /// Whether a stall would stand in a second row, beside a mapped bay.
    [[nodiscard]] bool isBesideBay(const TurnedBox& stall, Vec2 heading) const;
    /// How many streets have the point in their carriageway.
    [[nodiscard]] std::size_t streetsOver(Vec2 point) const;
    /// The stretches of centre line that may lie in the box.
    [[nodiscard]] std::vector<Segment> centreLinesNear(const Box& box) const;

    /// Gives the stall as it fits in its place, which may be smaller than was asked for, or nothing.
    using Fit = std::function<std::optional<TurnedBox>(const TurnedBox& stall, Vec2 heading)>;
    struct Placed {
        TurnedBox stall;
        /// Of its middle, along the kerb.
        double along_m = 0;
    };
    struct Row {
        /// Stalls lie on its left.
        Polyline kerb;
        StallSize size;
        /// Leaves a way through after so many stalls. 0 leaves none.
        int gapEvery = 0;
        double gap_m = 0;
    };
    /// Fills a kerb from its start with stalls that fit and are free, and takes their space.
    std::vector<Placed> fill(const Row& row, const Fit& fit);
    void take(const TurnedBox& stall);
    /// Remembers all that is taken so far as mapped bays.
    void finishBays() { bays_ = taken_; }

private:
    /// By the cell of their centres.
    using Stalls = std::map<std::pair<std::int64_t, std::int64_t>, std::vector<TurnedBox>>;

    [[nodiscard]] bool meetsSolid(const TurnedBox& stall) const;
    [[nodiscard]] static bool meetsAny(const Stalls& stalls, const TurnedBox& stall);

    std::span<const Shape> solids_;
    CellIndex solidsByPlace_;
    std::vector<TurnedBox> roads_;
    std::vector<std::int64_t> streetOfRoad_;
    CellIndex roadsByPlace_;
    Stalls taken_;
    Stalls bays_;
};

/// Whether any edge of the shape passes through the box.
bool outlineCuts(const Shape& shape, const TurnedBox& box);

} // namespace clearway
