#include "core/geometry/disc_set.h"

namespace clearway {

std::int64_t DiscSet::cellOf(Vec2 point, int east, int north) const {
    constexpr std::int64_t kRowLength = std::int64_t{1} << 30;
    const auto step = [this](double metres) { return static_cast<std::int64_t>(std::floor(metres / cellSize_)); };
    return (step(point.y) + north) * kRowLength + step(point.x) + east;
}

void DiscSet::add(Vec2 centre, double radius) {
    discs_.emplace(cellOf(centre), Disc{centre, radius});
}

bool DiscSet::overlaps(Vec2 centre, double radius) const {
    for (int north = -1; north <= 1; ++north) {
        for (int east = -1; east <= 1; ++east) {
            const auto [first, last] = discs_.equal_range(cellOf(centre, east, north));
            if (std::any_of(first, last, [&](const auto& entry) {
                    return distance(entry.second.centre, centre) < entry.second.radius + radius;
                })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace clearway
