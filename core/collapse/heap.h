#pragma once

#include "core/collapse/gaps.h"
#include "core/geometry/grid.h"

#include <bit>
#include <cstdint>

namespace clearway {

/// A depth for each cell of a grid.
struct DepthMap {
    Grid grid;
    std::vector<float> depth_m;
};

/// Rubble that is poured, piece by piece, onto flat ground and flat roofs. It keeps its volume, and is nowhere
/// steeper than its angle of repose.
class Heap {
public:
    /// Rubble stays within the boxes.
    Heap(std::span<const Box> room, double cell_m);

    void addRoof(const Polygon& footprint, double height_m);

    /// Pours a volume evenly over a convex outline, from where it runs down. Gives the height of the top that it makes.
    double pour(const Ring& outline, double volume_m3);

    /// The depths on the ground. For smooth contours they run on a little way into each building, and below zero
    /// beyond the foot of the heap.
    [[nodiscard]] DepthMap groundDepths() const;

private:
    /// Stands for a flood later than any, so that none enters.
    static constexpr std::uint32_t kClosed = UINT32_MAX;

    /// What a flood reads lies side by side, since pieces land all over a large grid.
    struct Cell {
        float surface_m = 0;
        /// The number of the last flood that reached it.
        std::uint32_t reachedBy = kClosed;
    };

    /// A cell, and the level that the source must reach before rubble gets there.
    class Wetting {
    public:
        Wetting(double level_m, std::size_t cell)
            : key_(std::uint64_t{std::bit_cast<std::uint32_t>(static_cast<float>(level_m))} << 32U | cell) {}

        [[nodiscard]] double level_m() const { return std::bit_cast<float>(static_cast<std::uint32_t>(key_ >> 32U)); }
        [[nodiscard]] std::size_t cell() const { return static_cast<std::uint32_t>(key_); }
        auto operator<=>(const Wetting&) const = default;

    private:
        /// No level is negative, so its bits sort as it does.
        std::uint64_t key_;
    };

    struct Flood {
        double level_m = 0;
        /// What ran over a roof's edge, or round a corner, and the cell where it did.
        double spilt_m3 = 0;
        std::size_t spillCell = 0;
    };

    Flood flood(const Ring& source, double volume_m3, bool maySpill);
    void startAt(const Ring& source);
    /// Marks a cell as reached by this flood. False for one that already was, or that is closed.
    bool isNewlyReached(std::size_t cell);
    [[nodiscard]] Wetting wettingOf(std::size_t cell) const;
    void addToFront(Wetting wetting);
    void deposit(double level_m, double volume_m3);

    Grid grid_;
    std::vector<Cell> cells_;
    std::vector<std::uint8_t> isRoof_;
    std::uint32_t floods_ = 0;
    Gaps toSource_;
    /// The cells that the flood reaches next, with the lowest level last. This is quicker than a binary heap.
    std::vector<Wetting> front_;
    std::vector<Wetting> covered_;
};

} // namespace clearway
