#include "core/analysis/clear_places.h"

#include "core/analysis/alpha_shape.h"

namespace clearway {
namespace {

constexpr double kSquare_m = 1;
/// With this many samples, chance moves a share near 80 % by about six points, so a square can speak for itself.
constexpr std::uint32_t kSamplesToStandAlone = 50;
/// Just above the circumradius of three corners of a square.
constexpr double kAlphaOfSquares_m = 0.75 * kSquare_m;

} // namespace

ClearPlaces::ClearPlaces(const SampleStore& samples, double leastShare, const Progress& progress) {
    samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.throwIfCancelled();
        for (const Sample& sample : chunk) {
            count(sample);
        }
    });
    for (auto& [key, tile] : tiles_) {
        progress.throwIfCancelled();
        for (std::size_t index = 0; index < kSquaresToATile; ++index) {
            const Square& square = squares_[tile.number][index];
            tile.areClear[index] = square.samples > 0 && isClearEnough(placeInTile(tile, index), leastShare);
            clearSamplesElsewhere_ += tile.areClear[index] ? 0 : square.clearSamples;
        }
    }
}

bool ClearPlaces::isClear(Vec2 point) const {
    const Place place = placeOf(point);
    const auto tile = tiles_.find(keyOf(tileCornerOf(place)));
    return tile != tiles_.end() && tile->second.areClear[indexInTile(place)];
}

Shape ClearPlaces::unclearGround(const Progress& progress) const {
    std::vector<Vec2> corners;
    for (const auto& [key, tile] : tiles_) {
        for (std::size_t index = 0; index < kSquaresToATile; ++index) {
            if (squares_[tile.number][index].samples > 0 && !tile.areClear[index]) {
                const Place place = placeInTile(tile, index);
                const Vec2 low{static_cast<double>(place.x), static_cast<double>(place.y)};
                for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
                    corners.push_back((low + corner) * kSquare_m);
                }
            }
        }
    }
    // The order of the tiles is the hash table's, and the result must not depend on it.
    std::ranges::sort(corners, {}, [](Vec2 corner) { return std::pair(corner.y, corner.x); });
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    Triangulation triangulation;
    triangulation.add(corners, progress);
    return triangulation.alphaShape(kAlphaOfSquares_m, progress);
}

void ClearPlaces::count(const Sample& sample) {
    const Place place = placeOf(sample.position());
    const Place corner = tileCornerOf(place);
    const auto [tile, isNew] = tiles_.try_emplace(keyOf(corner), Tile{corner, squares_.size()});
    if (isNew) {
        squares_.emplace_back();
    }
    Square& square = squares_[tile->second.number][indexInTile(place)];
    ++square.samples;
    square.clearSamples += sample.isClear() ? 1 : 0;
}

/// A square is pooled with its eight neighbours, by weights of 4, 2 and 1, or a few stray samples would riddle the
/// zones with holes. A busy square must also pass alone, or a stream beside it could hide a narrow queue.
bool ClearPlaces::isClearEnough(Place place, double leastShare) const {
    const auto passes = [leastShare](double clear, double all) { return clear / all >= leastShare; };
    if (const Square own = squareAt(place);
        own.samples >= kSamplesToStandAlone && !passes(own.clearSamples, own.samples)) {
        return false;
    }
    double clear = 0;
    double all = 0;
    for (const std::int32_t dy : {-1, 0, 1}) {
        for (const std::int32_t dx : {-1, 0, 1}) {
            const Square square = squareAt({place.x + dx, place.y + dy});
            const double weight = (2 - std::abs(dx)) * (2 - std::abs(dy));
            clear += weight * square.clearSamples;
            all += weight * square.samples;
        }
    }
    return passes(clear, all);
}

ClearPlaces::Square ClearPlaces::squareAt(Place place) const {
    const auto tile = tiles_.find(keyOf(tileCornerOf(place)));
    return tile == tiles_.end() ? Square{} : squares_[tile->second.number][indexInTile(place)];
}

ClearPlaces::Place ClearPlaces::placeOf(Vec2 point) {
    return {static_cast<std::int32_t>(std::floor(point.x / kSquare_m)),
            static_cast<std::int32_t>(std::floor(point.y / kSquare_m))};
}

ClearPlaces::Place ClearPlaces::tileCornerOf(Place place) {
    return {place.x & -kTileSide, place.y & -kTileSide};
}

std::uint64_t ClearPlaces::keyOf(Place place) {
    return std::uint64_t{static_cast<std::uint32_t>(place.x)} << 32U | static_cast<std::uint32_t>(place.y);
}

std::size_t ClearPlaces::indexInTile(Place place) {
    const Place corner = tileCornerOf(place);
    const std::int32_t index = (place.y - corner.y) * kTileSide + place.x - corner.x;
    return static_cast<std::size_t>(index);
}

ClearPlaces::Place ClearPlaces::placeInTile(const Tile& tile, std::size_t index) {
    const auto number = static_cast<std::int32_t>(index);
    return {tile.corner.x + number % kTileSide, tile.corner.y + number / kTileSide};
}

} // namespace clearway
