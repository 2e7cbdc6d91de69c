#pragma once

#include "core/routing/passages.h"

#include <optional>

/// Straight lines through the passages of a corridor map.
namespace clearway {

/// The directions from `right` anticlockwise to `left`, less than half a turn.
struct Cone {
    Vec2 right;
    Vec2 left;

    [[nodiscard]] bool holds(Vec2 way) const { return cross(right, way) >= 0 && cross(way, left) >= 0; }

    [[nodiscard]] std::optional<Cone> within(const Cone& other) const {
        if (!holds(other.right) && !other.holds(right)) {
            return std::nullopt;
        }
        return Cone{holds(other.right) ? other.right : right, holds(other.left) ? other.left : left};
    }
};

/// Finds all that can be reached in a straight line from one point, by triangular expansion (Bungiu et al. 2014).
/// A viewer has `seeCorner(corner)`, `seeTriangle(triangle, cone)` and `wants(portal, cone)`, which may cut the search
/// short.
class Expansion {
public:
    explicit Expansion(const Passages& passages) : passages_(&passages) { open_.reserve(kUsualWindows); }

    /// Looks out through one side of the triangle in which the eye is, as far as that lies within `limit`.
    template <typename Viewer>
    void look(Vec2 eye, Portal side, const std::optional<Cone>& limit, Viewer& viewer) {
        const Segment window = passages_->triangle(side.triangle).side(side.side);
        const Cone whole{window.from - eye, window.to - eye};
        const std::optional<Cone> cone = limit ? whole.within(*limit) : whole;
        if (!cone) {
            return;
        }
        viewer.seeTriangle(side.triangle, *cone);
        lookOn(eye, side, *cone, viewer);
    }

    /// Goes on through a portal, as one that the viewer did not want before.
    template <typename Viewer>
    void lookOn(Vec2 eye, Portal portal, const Cone& cone, Viewer& viewer) {
        for (Window window{portal, cone};;) {
            if (enter(eye, window, viewer)) {
                continue;
            }
            if (open_.empty()) {
                return;
            }
            window = open_.back();
            open_.pop_back();
        }
    }

private:
    static constexpr std::size_t kUsualWindows = 20;

    struct Window {
        Portal portal;
        Cone cone;
    };

    /// Moves the window on to the far side of the triangle beyond it, and returns whether there is such a side. Where
    /// the view splits, its right part is kept for later.
    template <typename Viewer>
    bool enter(Vec2 eye, Window& window, Viewer& viewer) {
        const Portal entry = passages_->through(window.portal);
        if (entry.triangle == kNowhere || !viewer.wants(window.portal, window.cone)) {
            return false;
        }
        viewer.seeTriangle(entry.triangle, window.cone);
        const std::size_t opposite = previousSide(entry.side);
        const Vec2 apex = passages_->triangle(entry.triangle).corners[opposite] - eye;
        const double pastRight = cross(window.cone.right, apex);
        const double shortOfLeft = cross(apex, window.cone.left);
        if (pastRight >= 0 && shortOfLeft >= 0) {
            viewer.seeCorner(passages_->cornerAt(entry.triangle, opposite));
        }
        const Portal right{entry.triangle, nextSide(entry.side)};
        if (pastRight > 0 && shortOfLeft > 0) {
            if (passages_->through(right).triangle != kNowhere) {
                open_.push_back({right, {window.cone.right, apex}});
            }
            window.cone.right = apex;
        }
        window.portal = shortOfLeft > 0 ? Portal{entry.triangle, opposite} : right;
        return pastRight > 0 || shortOfLeft > 0;
    }

    const Passages* passages_;
    std::vector<Window> open_;
};

/// Follows a line from a point in `triangle`, and gives `pass` each portal on the way and its span, right end first,
/// until that returns false. Returns the last triangle, or kNowhere if the line meets a wall or too narrow a gap.
template <typename Pass>
MapIndex followLine(const Passages& passages, MapIndex triangle, const Segment& line, const Pass& pass) {
    const Vec2 way = line.to - line.from;
    while (triangle != kNowhere) {
        const CorridorMap::Triangle& here = passages.triangle(triangle);
        const auto isLeft = [&](std::size_t corner) { return cross(way, here.corners[corner] - line.from) > 0; };
        const std::array<bool, 3> left{isLeft(0), isLeft(1), isLeft(2)};
        std::size_t side = 0;
        while (side < 3 && (left[side] || !left[nextSide(side)])) {
            ++side;
        }
        if (side == 3) {
            return here.contains(line.to) ? triangle : kNowhere;
        }
        const Segment portal = here.side(side);
        if (cross(portal.to - portal.from, line.to - portal.from) >= -1e-9) {
            return triangle;
        }
        const MapIndex beyond = passages.through({triangle, side}).triangle;
        if (beyond != kNowhere && !pass(Portal{triangle, side}, portal)) {
            return triangle;
        }
        triangle = beyond;
    }
    return kNowhere;
}

} // namespace clearway
