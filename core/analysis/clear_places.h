#pragma once

#include "core/base/progress.h"
#include "core/crowd/samples.h"
#include "core/geometry/shape.h"

#include <array>
#include <unordered_map>

namespace clearway {

/// Sorts the ground that people walked on, in squares of one metre, by whether enough of its samples were clear.
/// Threads may share it.
class ClearPlaces {
public:
    ClearPlaces(const SampleStore& samples, double leastShare, const Progress& progress = {});

    /// Whether people were in the point's square, and enough of their samples were clear.
    [[nodiscard]] bool isClear(Vec2 point) const;

    /// Covers every square in which too few samples were clear, and gaps of one square between them.
    [[nodiscard]] Shape unclearGround(const Progress& progress = {}) const;

private:
    struct Square {
        std::uint32_t samples = 0;
        std::uint32_t clearSamples = 0;
        bool isClear = false;
    };
    struct Place {
        std::int32_t x = 0;
        std::int32_t y = 0;
    };

    /// Squares are kept in tiles, and only where people walked, so empty ground costs nothing.
    static constexpr std::int32_t kTileSide = 16;
    struct Tile {
        Place corner;
        std::array<Square, std::size_t{kTileSide} * kTileSide> squares;
    };

    static Place placeOf(Vec2 point);
    static Place tileCornerOf(Place place);
    static std::uint64_t keyOf(Place place);
    static std::size_t indexInTile(Place place);
    static Place placeInTile(const Tile& tile, std::size_t index);

    void count(const Sample& sample);
    [[nodiscard]] Square squareAt(Place place) const;
    [[nodiscard]] bool isClearEnough(Place place, double leastShare) const;

    std::unordered_map<std::uint64_t, Tile> tiles_;
};

} // namespace clearway
