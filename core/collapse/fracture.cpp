#include "core/collapse/fracture.h"

#include "core/collapse/convex.h"
#include "core/collapse/voronoi.h"
#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

/// Finer detail of an outline would give only splinters.
constexpr double kDetail_m = 0.2;
constexpr double kSplinterWidth_m = 0.1;
/// A footprint more slender than this breaks as if it were this wide.
constexpr double kLeastFootprintWidth_m = 0.6;
/// Metres of size that a piece gains for each metre from the nearest wall.
constexpr double kGrowthInward = 0.6;
constexpr double kLargestPiece_m = 30;
constexpr double kMostSites = 10000;

Shape breakableOutline(const Polygon& footprint) {
    Shape outline{footprint};
    if (2 * area(outline) < kLeastFootprintWidth_m / 2 * perimeter(outline)) {
        outline = buffered(outline, kLeastFootprintWidth_m / 2, Corners::Sharp);
    }
    return footprint.outer.size() > 4 ? simplified(outline, kDetail_m) : outline;
}

std::size_t longestOf(const std::vector<Segment>& walls) {
    // Equal walls differ by rounding alone, and that must not choose between them.
    constexpr double kClearlyLonger = 1.001;
    std::size_t longest = 0;
    for (std::size_t i = 1; i < walls.size(); ++i) {
        if (distance(walls[i].from, walls[i].to) > kClearlyLonger * distance(walls[longest].from, walls[longest].to)) {
            longest = i;
        }
    }
    return longest;
}

Ring frameAround(const Ring& ring, Vec2 bearing) {
    const Box box = enclosingBox(ring, [&](Vec2 point) { return Vec2{dot(point, bearing), cross(bearing, point)}; });
    Ring frame = rectangle(box).front().outer;
    for (Vec2& corner : frame) {
        corner = rotated(corner, bearing);
    }
    return frame;
}

std::vector<Segment> wallsThrough(const Ring& cell, const std::vector<Segment>& walls) {
    const Box box = bounds(cell);
    std::vector<Segment> through;
    for (const Segment& wall : walls) {
        if (box.overlaps(bounds(wall))) {
            if (const auto inside = stretchInside(cell, wall); inside && distance(inside->from, inside->to) > 1e-3) {
                through.push_back(*inside);
            }
        }
    }
    return through;
}

/// Cuts a cell along each wall that runs through it, and keeps the parts that are indoors.
void keepIndoors(const Ring& cell, const std::vector<Segment>& walls, const Shape& outline, std::vector<Ring>& kept) {
    std::vector<std::pair<Ring, std::vector<Segment>>> pending{{cell, wallsThrough(cell, walls)}};
    while (!pending.empty()) {
        auto [part, through] = std::move(pending.back());
        pending.pop_back();
        if (slenderWidth(part) < kSplinterWidth_m) {
            continue;
        }
        if (through.empty()) {
            if (contains(outline, centroid(part))) {
                kept.push_back(std::move(part));
            }
            continue;
        }
        std::swap(through[longestOf(through)], through.back());
        const Segment cut = through.back();
        through.pop_back();
        for (const Ring& side : {leftPart(part, cut), rightPart(part, cut)}) {
            pending.emplace_back(side, wallsThrough(side, through));
        }
    }
}

} // namespace

Fracture::Fracture(const Polygon& footprint, double size_m)
    : outline_(breakableOutline(footprint)), walls_(edges(outline_)), size_m_(size_m) {
    if (walls_.empty()) {
        return;
    }
    const Segment& longest = walls_[longestOf(walls_)];
    bearing_ = unit(longest.to - longest.from);
    frame_ = frameAround(outline_.front().outer, bearing_);
    size_m_ = std::max(size_m, std::sqrt(signedArea(frame_) / kMostSites));

    const Vec2 along = frame_[1] - frame_[0];
    const Vec2 across = frame_[3] - frame_[0];
    const int columns = std::max(1, static_cast<int>(length(along) / size_m_ + 0.6));
    const int rows = std::max(1, static_cast<int>(length(across) / size_m_ + 0.6));
    const ShapeIndex index(outline_, kLargestPiece_m / 2);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 place = frame_[0] + along * ((column + 0.5) / columns) + across * ((row + 0.5) / rows);
            const std::optional<Vec2> wall = index.nearestOnOutline(place, kLargestPiece_m);
            const double gap = wall ? distance(*wall, place) : kLargestPiece_m;
            if (gap < size_m_ / 2 || index.contains(place)) {
                const double size = size_m_ + kGrowthInward * std::max(0.0, gap - size_m_);
                sites_.push_back({place, size_m_ * size_m_ / (size * size)});
            }
        }
    }
}

std::vector<Ring> Fracture::storey(Random& random) const {
    std::vector<Vec2> seeds;
    for (const Site& site : sites_) {
        if (random.chance(site.chance)) {
            const Vec2 shift{random.uniform(-0.45, 0.45), random.uniform(-0.45, 0.45)};
            seeds.push_back(site.place + rotated(shift, bearing_) * size_m_);
        }
    }
    std::vector<Ring> pieces;
    for (const Ring& cell : voronoiCells(seeds, frame_)) {
        keepIndoors(cell, walls_, outline_, pieces);
    }
    return pieces;
}

std::pair<Ring, Ring> halves(const Ring& convex, Random& random) {
    const Vec2 centre = centroid(convex);
    const Vec2 furthest = std::ranges::max(convex, {}, [&](Vec2 corner) { return squaredLength(corner - centre); });
    const Vec2 through = centre + (furthest - centre) * random.uniform(-0.2, 0.3);
    const Segment crack{through, through + rotated(leftOf(furthest - centre), direction(random.uniform(-0.5, 0.5)))};
    return {leftPart(convex, crack), rightPart(convex, crack)};
}

} // namespace clearway
