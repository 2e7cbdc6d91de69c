#include "core/geometry/contour.h"

#include "core/base/ranges.h"
#include "core/geometry/cell_index.h"
#include "core/geometry/overlay.h"

#include <array>

namespace clearway {
namespace {

/// Marching squares, following each contour with the inside on its left.
class Tracer {
public:
    Tracer(const Grid& grid, std::span<const float> values, double level)
        : grid_(grid), values_(values), level_(level), traced_(grid.size()),
          steps_{1, grid.columns(), std::size_t{0} - 1, std::size_t{0} - grid.columns()} {}

    std::vector<Ring> rings() {
        std::vector<Ring> found;
        for (std::size_t cell = 0; cell + 1 < grid_.size(); ++cell) {
            if (cell % kBlock == 0 && cell + kBlock < grid_.size() && isAllOutside(cell)) {
                cell += kBlock - 1;
            } else if (isInside(cell) && !isInside(cell + 1) && !traced_[cell]) {
                found.push_back(follow(cell));
            }
        }
        return found;
    }

private:
    /// Most of a grid is outside. So many cells are passed over at once, which the compiler does in parallel.
    static constexpr std::size_t kBlock = 32;

    [[nodiscard]] bool isAllOutside(std::size_t first) const {
        // Whichever way this rounds, a value below it is below the level.
        const auto level = static_cast<float>(level_);
        int inside = 0;
        for (const float value : values_.subspan(first).first<kBlock>()) {
            inside += value >= level ? 1 : 0;
        }
        return inside == 0;
    }

    [[nodiscard]] bool isInside(std::size_t cell) const { return values_[cell] >= level_; }

    /// Where the contour crosses between two cells' centres. It avoids the centres, where two contours could touch.
    [[nodiscard]] Vec2 crossing(std::size_t inside, std::size_t outside) const {
        const double share = (values_[inside] - level_) / (values_[inside] - values_[outside]);
        return Segment{grid_.centreOf(inside), grid_.centreOf(outside)}.at(std::clamp(share, 0.01, 0.99));
    }

    Ring follow(std::size_t start) {
        Ring ring;
        std::size_t cell = start;
        std::size_t out = 0;
        while (ring.empty() || cell != start || out != 0) {
            traced_[cell] = traced_[cell] || out == 0;
            ring.push_back(crossing(cell, cell + steps_[out]));
            const std::size_t ahead = cell + steps_[(out + 1) % 4];
            if (!isInside(ahead)) {
                out = (out + 1) % 4;
            } else if (isInside(ahead + steps_[out])) {
                cell = ahead + steps_[out];
                out = (out + 3) % 4;
            } else {
                cell = ahead;
            }
        }
        return ring;
    }

    const Grid& grid_;
    std::span<const float> values_;
    double level_;
    /// Whether the contour east of each cell has been followed.
    std::vector<bool> traced_;
    /// East, north, west and south. Unsigned sums wrap round.
    std::array<std::size_t, 4> steps_;
};

/// Gives each hole to the smallest polygon round it.
void placeHoles(Shape& shape, std::vector<Ring> holes) {
    std::ranges::stable_sort(shape, {}, [](const Polygon& polygon) { return signedArea(polygon.outer); });
    constexpr double kCell_m = 30;
    const CellIndex index(boundsOfParts(shape), kCell_m);
    for (Ring& hole : holes) {
        for (const std::size_t number : index.at(hole.front())) {
            if (contains({{.outer = shape[number].outer}}, hole.front())) {
                shape[number].holes.push_back(std::move(hole));
                break;
            }
        }
    }
}

} // namespace

Shape contourAt(const Grid& grid, std::span<const float> values, double level, double leastArea_m2) {
    Shape shape;
    std::vector<Ring> holes;
    for (Ring& ring : Tracer(grid, values, level).rings()) {
        if (const double area_m2 = signedArea(ring); area_m2 >= leastArea_m2) {
            shape.push_back({.outer = std::move(ring)});
        } else if (area_m2 <= -leastArea_m2) {
            holes.push_back(std::move(ring));
        }
    }
    if (!holes.empty()) {
        placeHoles(shape, std::move(holes));
    }
    return shape;
}

std::vector<Polygon> thinned(const Shape& contour, double tolerance_m) {
    const auto isHole = [](const Ring& ring) { return signedArea(ring) < 0; };
    std::vector<Polygon> parts;
    for (const Polygon& polygon : contour) {
        const auto roughly = [&](const Ring& ring) { return roughlySimplified(ring, tolerance_m); };
        Polygon rough{roughly(polygon.outer), transformed(polygon.holes, roughly)};
        if (signedArea(rough.outer) > 0 && std::ranges::all_of(rough.holes, isHole) && isValid({rough})) {
            parts.push_back(std::move(rough));
            continue;
        }
        Shape thin = simplified({{.outer = polygon.outer}}, tolerance_m);
        const std::vector<Shape> holes =
            transformed(polygon.holes, [&](const Ring& hole) { return simplified({{.outer = hole}}, tolerance_m); });
        std::ranges::move(holes.empty() ? thin : difference(thin, united(holes)), std::back_inserter(parts));
    }
    return parts;
}

} // namespace clearway
