#include "core/study/kerb_stretches.h"

#include "core/base/ranges.h"
#include "core/geometry/cell_index.h"

namespace clearway {
namespace {

/// Cars in a row stand under a metre apart. A wider gap than this is a way through.
constexpr double kWidestGapInRow_m = 1.5;
/// From the first stall of a stretch to any other.
constexpr double kLongestStretch_m = 20;

/// Whether a corner of one is near the other.
bool comesNear(const Shape& one, const Shape& other) {
    return std::ranges::any_of(one, [&](const Polygon& polygon) {
        return std::ranges::any_of(polygon.outer, [&](Vec2 corner) {
            return distance(corner, nearestOnOutline(other, corner)) <= kWidestGapInRow_m;
        });
    });
}

} // namespace

std::vector<KerbStretch> kerbStretchesOf(std::span<const Stall> stalls) {
    const std::vector<Box> boxes = transformed(stalls, [](const Stall& stall) { return bounds(stall.car.shape); });
    const CellIndex cells(boxes, kLongestStretch_m);
    std::vector<bool> isPlaced(stalls.size());
    std::vector<KerbStretch> stretches;
    for (std::size_t first = 0; first < stalls.size(); ++first) {
        if (isPlaced[first]) {
            continue;
        }
        isPlaced[first] = true;
        KerbStretch& stretch = stretches.emplace_back(1, first);
        for (std::size_t member = 0; member < stretch.size(); ++member) {
            const Shape& car = stalls[stretch[member]].car.shape;
            for (const std::size_t next : cells.near(boxes[stretch[member]].grown(kWidestGapInRow_m))) {
                const Shape& other = stalls[next].car.shape;
                if (!isPlaced[next] && distance(boxes[next].centre(), boxes[first].centre()) <= kLongestStretch_m &&
                    (comesNear(car, other) || comesNear(other, car))) {
                    isPlaced[next] = true;
                    stretch.push_back(next);
                }
            }
        }
    }
    return stretches;
}

} // namespace clearway
