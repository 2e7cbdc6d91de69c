#include "core/routing/passages.h"

namespace clearway {

Passages::Passages(const CorridorMap& map, double width_m)
    : map_(&map), width_(width_m), links_(map.triangles().size()) {
    linkTriangles();
    for (MapIndex number = 0; number < links_.size(); ++number) {
        for (std::size_t side = 0; side < 3; ++side) {
            if (links_[number].across[side] == kNowhere) {
                addCorner({number, side});
            }
        }
        if (links_[number].region == kNowhere) {
            floodRegion(number);
        }
    }
    squeezes_ = Squeezes(*this);
}

void Passages::linkTriangles() {
    for (MapIndex number = 0; number < links_.size(); ++number) {
        for (std::size_t side = 0; side < 3; ++side) {
            const auto [from, to] = triangle(number).side(side);
            if (triangle(number).across[side] != kNowhere && squaredLength(to - from) >= width_ * width_) {
                const Portal beyond = map_->opposite({number, side});
                links_[number].across[side] = beyond.triangle;
                links_[number].sideAcross[side] = static_cast<std::uint8_t>(beyond.side);
            }
        }
    }
}

void Passages::addCorner(Portal first) {
    const Segment wall = triangle(first.triangle).side(first.side);
    Corner corner{.position = wall.from, .firstWall = unit(wall.to - wall.from), .first = first};
    forEachAround(corner, [&](Portal at) {
        links_[at.triangle].corners[at.side] = static_cast<MapIndex>(corners_.size());
        corner.lastWall = unit(triangle(at.triangle).corners[previousSide(at.side)] - corner.position);
    });
    corner.outward = unit(leftOf(corner.firstWall - corner.lastWall), -corner.firstWall);
    corner.juts = dot(corner.outward, corner.firstWall) < -1e-7;
    corners_.push_back(corner);
}

void Passages::floodRegion(MapIndex seed) {
    std::vector<MapIndex> open{seed};
    links_[seed].region = seed;
    while (!open.empty()) {
        const MapIndex number = open.back();
        open.pop_back();
        for (const MapIndex beyond : links_[number].across) {
            if (beyond != kNowhere && links_[beyond].region == kNowhere) {
                links_[beyond].region = seed;
                open.push_back(beyond);
            }
        }
    }
}

} // namespace clearway
