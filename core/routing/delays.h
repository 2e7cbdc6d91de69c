#pragma once

#include "core/geometry/cell_index.h"

#include <array>
#include <unordered_map>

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

    /// The loss in the queues that a stretch passes, and the toll of the dearest bar that it crosses.
    [[nodiscard]] double along(const Segment& stretch) const { return inQueues(stretch) + atBars(stretch); }

private:
    static constexpr std::int32_t kTileSide = 16;
    using Tile = std::array<float, std::size_t{kTileSide} * kTileSide>;

    static std::pair<Square, std::size_t> placeOf(Square cell);
    [[nodiscard]] double inQueues(const Segment& stretch) const;
    [[nodiscard]] double atBars(const Segment& stretch) const;

    std::unordered_map<Square, Tile, Square::Hash> tiles_;
    CellIndex nearQueues_;
    std::vector<Bar> bars_;
    CellIndex nearBars_;
};

} // namespace clearway
