#pragma once

#include "core/geometry/cell_index.h"

#include <array>

namespace clearway {

/// Numbers the squares of a grid that has no bounds.
struct Square {
    std::int32_t column = 0;
    std::int32_t row = 0;

    static Square of(Vec2 point, double side_m) {
        return {static_cast<std::int32_t>(std::floor(point.x / side_m)),
                static_cast<std::int32_t>(std::floor(point.y / side_m))};
    }
    friend bool operator==(Square, Square) = default;

    struct Hash {
        std::size_t operator()(Square square) const {
            return std::size_t{static_cast<std::uint32_t>(square.column)} << 32U |
                   static_cast<std::uint32_t>(square.row);
        }
    };
};

/// What a crowd adds to the cost of routes at one moment, as the metres that could have been walked in the time lost.
/// It does not change once built, so threads may share it.
class Delays {
public:
    static constexpr double kCell_m = 1.5;

    /// A cell, and what each metre in it adds.
    struct Queue {
        Square cell;
        double loss = 0;
    };
    /// A line that somebody cannot get across.
    struct Bar {
        Segment span;
        double toll_m = 0;
    };

    Delays(std::span<const Queue> queues, std::vector<Bar> bars);

    /// The loss in the queues that a stretch passes, and the toll of the dearest bar that it crosses. A sum that
    /// reaches `enough` may be understated.
    [[nodiscard]] double along(const Segment& stretch, double enough = kInfinity) const {
        const double loss_m = inQueues(stretch, enough);
        return loss_m < enough ? loss_m + atBars(stretch) : loss_m;
    }

private:
    static constexpr std::size_t kTileSide = 16;
    using Tile = std::array<float, kTileSide * kTileSide>;

    /// The tile of a cell, and its place in that. Cells are counted from `first_`.
    [[nodiscard]] std::pair<std::size_t, std::size_t> placeOf(std::size_t column, std::size_t row) const {
        return {row / kTileSide * tilesToARow_ + column / kTileSide, row % kTileSide * kTileSide + column % kTileSide};
    }
    [[nodiscard]] float lossAt(std::int64_t column, std::int64_t row) const;
    [[nodiscard]] double inQueues(const Segment& stretch, double enough) const;
    [[nodiscard]] double atBars(const Segment& stretch) const;

    /// The cells from the first to the last queue.
    Square first_;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::size_t tilesToARow_ = 0;
    /// For each tile of those, its place in `tiles_`. All that have no queue share the first.
    std::vector<std::uint32_t> tileNumbers_;
    std::vector<Tile> tiles_;
    CellIndex nearQueues_;
    std::vector<Bar> bars_;
    CellIndex nearBars_;
};

} // namespace clearway
