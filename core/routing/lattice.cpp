#include "core/routing/lattice.h"

#include "core/geometry/polyline.h"

namespace clearway {
namespace {

/// Rows beyond the extent, so that every node on the ground has all its neighbours.
constexpr double kMarginCells = 2;
constexpr double kWallPiece_m = 3;
constexpr double kIndexCell_m = 2;
/// A body that touches a wall can still walk along it.
constexpr double kBrush_m = 0.02;
constexpr double kAroundCells = 1.5;

double cellsAcross(double span_m, double cell_m) {
    return std::ceil(span_m / cell_m) + 2 * kMarginCells + 1;
}

bool comeWithin(const Segment& one, const Segment& other, double range_m) {
    const auto isNear = [range_m](const Segment& line, Vec2 point) {
        return squaredLength(line.nearestTo(point) - point) < range_m * range_m;
    };
    return one.crossing(other) <= 1 || isNear(one, other.from) || isNear(one, other.to) || isNear(other, one.from) ||
           isNear(other, one.to);
}

} // namespace

double Lattice::nodesFor(const Box& extent, double cell_m) {
    return cellsAcross(extent.size().x, cell_m) * cellsAcross(extent.size().y, cell_m);
}

Lattice::Lattice(const Box& extent, double cell_m, double width_m, std::vector<Segment> walls, const GroundCost& cost)
    : corner_(extent.grown(kMarginCells * cell_m).low), cell_(cell_m),
      columns_(static_cast<Node>(cellsAcross(extent.size().x, cell_m))),
      rows_(static_cast<Node>(cellsAcross(extent.size().y, cell_m))),
      links_(std::size_t{columns_} * rows_, std::numeric_limits<std::uint8_t>::max()), walls_(std::move(walls)),
      byPlace_(walls_, kIndexCell_m), cost_(&cost), weights_(cost.isEven() ? 0 : links_.size()) {
    for (unsigned bearing = 0; bearing < kBearings; ++bearing) {
        strides_[bearing] = static_cast<Node>(std::llround(kSteps[bearing].x + kSteps[bearing].y * columns_));
    }
    for (const Segment& wall : walls_) {
        forEachPiece(wall, kWallPiece_m, [&](const Segment& piece) { closeAlong(piece, width_m / 2); });
    }
}

Vec2 Lattice::position(Node node) const {
    const Node row = node / columns_;
    return corner_ + Vec2{static_cast<double>(node % columns_), static_cast<double>(row)} * cell_;
}

template <typename Visit>
void Lattice::forEachNodeIn(const Box& box, const Visit& visit) const {
    const Vec2 low = (box.low - corner_) / cell_;
    const Vec2 high = (box.high - corner_) / cell_;
    const auto within = [](double at, Node count) { return static_cast<Node>(std::clamp(at, 1.0, count - 1.0)); };
    for (Node row = within(std::ceil(low.y), rows_); row < within(high.y + 1, rows_); ++row) {
        for (Node column = within(std::ceil(low.x), columns_); column < within(high.x + 1, columns_); ++column) {
            visit(row * columns_ + column);
        }
    }
}

void Lattice::closeAlong(const Segment& wall, double radius_m) {
    const double reach = radius_m + length(kSteps[1]) * cell_;
    forEachNodeIn(bounds(wall).grown(reach), [&](Node node) {
        const Vec2 here = position(node);
        if (distance(wall.nearestTo(here), here) > reach) {
            return;
        }
        for (unsigned bearing = 0; bearing < kBearings / 2; ++bearing) {
            if (isOpen(node, bearing) && comeWithin({here, here + kSteps[bearing] * cell_}, wall, radius_m)) {
                links_[node] &= static_cast<std::uint8_t>(~(1U << bearing));
                links_[neighbour(node, bearing)] &= static_cast<std::uint8_t>(~(1U << opposite(bearing)));
            }
        }
    });
}

Lattice::Cost Lattice::weightAt(Node node) const {
    if (weights_.empty()) {
        return static_cast<Cost>(kEvenWeight);
    }
    if (weights_[node] == 0) {
        const double heaviest = std::numeric_limits<std::uint8_t>::max();
        weights_[node] =
            static_cast<std::uint8_t>(std::min(heaviest, std::round(kEvenWeight * cost_->rateAt(position(node)))));
    }
    return weights_[node];
}

Lattice::Cost Lattice::costOf(Node node, unsigned bearing) const {
    return (bearing % 2 == 0 ? kStraight : kDiagonal) * (weightAt(node) + weightAt(neighbour(node, bearing)));
}

Lattice::Cost Lattice::leastCost(Node from, Node to) const {
    return static_cast<Cost>(distance(position(from), position(to)) / metresOf(1));
}

bool Lattice::isClear(const Segment& line, double radius_m) const {
    bool isMet = false;
    byPlace_.forEachNear(bounds(line).grown(radius_m), [&](std::uint32_t wall) {
        isMet = isMet || comeWithin(line, walls_[wall], std::max(0.0, radius_m - kBrush_m));
    });
    return !isMet;
}

std::vector<Lattice::Node> Lattice::nodesAround(Vec2 point) const {
    std::vector<Node> nodes;
    forEachNodeIn(boxAround(point, kAroundCells * cell_), [&](Node node) {
        if (links_[node] != 0 && isClear({point, position(node)}, 0)) {
            nodes.push_back(node);
        }
    });
    std::ranges::sort(nodes, {}, [&](Node node) { return std::pair(squaredLength(position(node) - point), node); });
    return nodes;
}

} // namespace clearway
