#pragma once

#include "core/routing/corridor_map.h"
#include "core/routing/squeezes.h"

namespace clearway {

/// A corridor map as bodies of one width find it: narrower portals are walls.
class Passages {
public:
    /// The open ground round a point of the outline, from one wall anticlockwise to the next.
    struct Corner {
        Vec2 position;
        /// The directions of the two walls, and the one midway between them.
        Vec2 firstWall;
        Vec2 lastWall;
        Vec2 outward;
        /// The first triangle, and its side that lies along the first wall.
        Portal first;
        /// Only a corner that juts into the open can bend a shortest route.
        bool juts = false;
    };

    Passages(const CorridorMap& map, double width_m);

    [[nodiscard]] const CorridorMap& map() const { return *map_; }
    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] const Squeezes& squeezes() const { return squeezes_; }
    [[nodiscard]] const std::vector<Corner>& corners() const { return corners_; }
    [[nodiscard]] const CorridorMap::Triangle& triangle(MapIndex number) const { return map_->triangles()[number]; }

    /// The same portal, named from the triangle beyond it, which is kNowhere if the portal cannot be passed.
    [[nodiscard]] Portal through(Portal portal) const {
        const Links& links = links_[portal.triangle];
        return {links.across[portal.side], links.sideAcross[portal.side]};
    }
    [[nodiscard]] MapIndex cornerAt(MapIndex triangle, std::size_t index) const {
        return links_[triangle].corners[index];
    }
    /// Two triangles are connected where this is equal.
    [[nodiscard]] MapIndex region(MapIndex triangle) const { return links_[triangle].region; }

    void prefetchTriangle(MapIndex number) const {
        prefetch(&triangle(number).corners);
        prefetch(&triangle(number).across.back());
        prefetch(&links_[number]);
    }

    /// Visits the triangles round a corner, each as its side that starts there.
    template <typename Visit>
    void forEachAround(const Corner& corner, const Visit& visit) const {
        for (Portal at = corner.first; at.triangle != kNowhere; at = through({at.triangle, previousSide(at.side)})) {
            visit(at);
        }
    }

private:
    struct Links {
        std::array<MapIndex, 3> across{kNowhere, kNowhere, kNowhere};
        std::array<MapIndex, 3> corners{};
        MapIndex region = kNowhere;
        std::array<std::uint8_t, 3> sideAcross{};
    };

    void linkTriangles();
    void addCorner(Portal first);
    void floodRegion(MapIndex seed);

    const CorridorMap* map_;
    double width_;
    std::vector<Links> links_;
    std::vector<Corner> corners_;
    Squeezes squeezes_;
};

} // namespace clearway
