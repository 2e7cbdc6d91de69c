#pragma once

#include "core/routing/ground_cost.h"

#include <array>

namespace clearway {

/// A regular graph over the ground, as bodies of one width find it: a link is open where the body can walk all along
/// it. What lies inside a barrier stays linked, but nothing leads there. For one thread at a time.
class Lattice {
public:
    using Node = std::uint32_t;
    /// Whole numbers, so that routes of equal length tie exactly.
    using Cost = std::uint32_t;
    static constexpr Cost kUnreached = std::numeric_limits<Cost>::max();
    /// A search asks whether it is cancelled once in so many nodes.
    static constexpr Node kNodesToACheck = 1U << 14U;
    /// Bearings count anticlockwise from east. The odd ones are diagonal.
    static constexpr unsigned kBearings = 8;
    static constexpr std::array<Vec2, kBearings> kSteps{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

    static constexpr unsigned opposite(unsigned bearing) { return (bearing + kBearings / 2) % kBearings; }
    static double nodesFor(const Box& extent, double cell_m);

    /// The walls must enclose the ground, within the extent. The cost must outlive the lattice.
    Lattice(const Box& extent, double cell_m, double width_m, std::vector<Segment> walls, const GroundCost& cost);

    [[nodiscard]] std::size_t size() const { return links_.size(); }
    [[nodiscard]] double cell() const { return cell_; }
    [[nodiscard]] Vec2 position(Node node) const;
    [[nodiscard]] bool isOpen(Node node, unsigned bearing) const { return (links_[node] >> bearing & 1U) != 0; }
    [[nodiscard]] Node neighbour(Node node, unsigned bearing) const { return node + strides_[bearing]; }

    /// What a metre costs at a node, in metres of open ground.
    [[nodiscard]] double rateAt(Node node) const { return weightAt(node) / kEvenWeight; }
    [[nodiscard]] Cost costOf(Node node, unsigned bearing) const;
    /// No more than any route between the two costs.
    [[nodiscard]] Cost leastCost(Node from, Node to) const;
    [[nodiscard]] double metresOf(Cost cost) const { return cost * cell_ / (kStraight * 2 * kEvenWeight); }

    /// Whether a body can walk a straight line, brushing the walls at most.
    [[nodiscard]] bool isClear(const Segment& line, double radius_m) const;
    /// The linked nodes round a point that no wall parts from it, the nearest first.
    [[nodiscard]] std::vector<Node> nodesAround(Vec2 point) const;

private:
    /// 99 / 70 is within 0.01 % of the root of two.
    static constexpr Cost kStraight = 70;
    static constexpr Cost kDiagonal = 99;
    static constexpr double kEvenWeight = 10;

    template <typename Visit>
    void forEachNodeIn(const Box& box, const Visit& visit) const;
    void closeAlong(const Segment& wall, double radius_m);
    [[nodiscard]] Cost weightAt(Node node) const;

    Vec2 corner_;
    double cell_;
    Node columns_;
    Node rows_;
    std::array<Node, kBearings> strides_{};
    /// A bit for each bearing.
    std::vector<std::uint8_t> links_;
    std::vector<Segment> walls_;
    CellIndex byPlace_;
    const GroundCost* cost_;
    /// Each node's cost of ground, worked out when first needed and zero until then.
    mutable std::vector<std::uint8_t> weights_;
};

} // namespace clearway
