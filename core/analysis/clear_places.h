#pragma once

#include "core/base/progress.h"
#include "core/crowd/samples.h"
#include "core/geometry/shape.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <bitset>
#include <vector>

namespace clearway {

/// Sorts the ground that people walked on, in squares of one metre, by whether enough of its samples were clear.
/// Threads may share it.
class ClearPlaces {
public:
    ClearPlaces(const SampleStore& samples, double leastShare, const Progress& progress = {});

    /// Whether people were in the point's square, and enough of their samples were clear.
    [[nodiscard]] bool isClear(Vec2 point) const;

    /// How many clear samples lie in squares that are not clear.
    [[nodiscard]] std::size_t clearSamplesElsewhere() const { return clearSamplesElsewhere_; }

    /// Covers every square in which too few samples were clear, and gaps of one square between them.
    [[nodiscard]] Shape unclearGround(const Progress& progress = {}) const;

private:
    struct Square {
        std::uint32_t samples = 0;
        std::uint32_t clearSamples = 0;
    };
    struct Place {
        std::int32_t x = 0;
        std::int32_t y = 0;
    };

    /// Squares are kept in tiles, and only where people walked, so empty ground costs nothing.
    static constexpr std::int32_t kTileSide = 16;
    static constexpr std::size_t kSquaresToATile = std::size_t{kTileSide} * kTileSide;
    struct Tile {
        Place corner;
        /// Its place in `squares_`.
        std::size_t number = 0;
        std::bitset<kSquaresToATile> areClear;
    };

    static Place placeOf(Vec2 point);
    static Place tileCornerOf(Place place);
    static std::uint64_t keyOf(Place place);
    static std::size_t indexInTile(Place place);
    static Place placeInTile(const Tile& tile, std::size_t index);

    void count(const Sample& sample);
    [[nodiscard]] Square squareAt(Place place) const;
    [[nodiscard]] bool isClearEnough(Place place, double leastShare) const;

    boost::unordered_flat_map<std::uint64_t, Tile> tiles_;
    /// Apart from the tiles, so that `isClear` reads little memory.
    std::vector<std::array<Square, kSquaresToATile>> squares_;
    std::size_t clearSamplesElsewhere_ = 0;
};

} // namespace clearway
