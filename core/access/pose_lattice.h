#pragma once

#include "core/access/closures.h"
#include "core/access/moves.h"
#include "core/base/progress.h"
#include "core/city/stretches.h"

#include <functional>

namespace clearway {

/// A node and a heading, as `node * kHeadings + heading`.
using State = std::uint32_t;

/// What of a vehicle an edge stops.
enum class VehiclePart : std::uint8_t {
    Body,
    /// The body may overhang a kerb.
    Wheels,
    /// The line along its middle, which crosses any gate that it passes.
    Spine,
};

/// The poses that a vehicle is tried in. Each stretch of street has a lattice of its own, laid along it, so that no
/// bearing is favoured. It depends on the streets alone. Threads may share it.
///
/// A node has a bit for each half heading. A vehicle covers the same ground whichever way it faces, so 32 bits do.
class PoseLattice {
public:
    PoseLattice(const Shape& drivable, Carriageway stretches, const Vehicle& vehicle, const Progress& progress);

    [[nodiscard]] std::size_t nodes() const { return nodes_.size(); }
    [[nodiscard]] Pose poseOf(State state) const;
    [[nodiscard]] static Spot spotOf(State state) { return {state / kHeadings, 1U << (2 * state % kHeadings)}; }

    /// Gives `take` the spots at which an edge cuts a part of the vehicle, exactly. Bits of `known` may be left out.
    void forEachCut(const Segment& edge, VehiclePart part, const std::vector<std::uint32_t>& known,
                    const std::function<void(Spot)>& take) const;
    [[nodiscard]] std::vector<std::uint32_t> nodesNear(Vec2 point, double reach_m) const;

    /// Calls `visit(move, next, midway)` for each move that stays on the streets.
    template <typename Visit>
    void forEachMove(State state, bool isBackward, const Visit& visit) const {
        const Node node = nodes_[state / kHeadings];
        const std::uint32_t* const here = &slots_[node.slot];
        const std::ptrdiff_t lanes = zones_[node.zone].lanes;
        for (const Move& move : (isBackward ? moves_.backward : moves_.forward)[state % kHeadings]) {
            const std::uint32_t end = here[move.end.along * lanes + move.end.across];
            const std::uint32_t midway = here[move.midway.along * lanes + move.midway.across];
            if (end != kNoNode && midway != kNoNode) {
                visit(move, State{end / kHeadings * kHeadings + (end + move.heading) % kHeadings},
                      Spot{midway / kHeadings, 1U << ((2 * midway + move.midwayHalves) % kHeadings)});
            }
        }
    }

    /// For a search that moves many slots at once. A zone's slots run lane by lane, and then row by row. They fill
    /// whole blocks, and the first and the last block are spare.
    static constexpr std::uint32_t kSlotsInABlock = 64;
    static constexpr std::uint32_t kNoNode = std::numeric_limits<std::uint32_t>::max();
    /// The state that the zone's heading 0 has in each. Beyond its own nodes, that is a state of another zone.
    [[nodiscard]] const std::vector<State>& statesBySlot() const { return slots_; }
    [[nodiscard]] std::uint32_t slotOf(State state) const { return nodes_[state / kHeadings].slot; }
    [[nodiscard]] int lanesInBlock(std::uint32_t block) const { return lanesByBlock_[block]; }
    /// A bit for each slot that stands for a node of another zone.
    [[nodiscard]] std::uint64_t foreignInBlock(std::uint32_t block) const { return foreignByBlock_[block]; }
    [[nodiscard]] const Moves& moves() const { return moves_; }

private:
    /// The lattice of one stretch. Its slots run on beyond its own nodes, as far as a move may reach.
    struct Zone {
        Stretch stretch;
        Vec2 way;
        /// Of its first slot, from the start of the stretch's axis.
        NodeOffset first;
        int rows = 0;
        int lanes = 0;
        std::uint32_t firstSlot = 0;

        [[nodiscard]] Vec2 local(Vec2 point) const { return rotated(point - stretch.axis.from, {way.x, -way.y}); }
        [[nodiscard]] Vec2 localAt(std::uint32_t slot) const;
        [[nodiscard]] Vec2 placeOf(std::uint32_t slot) const { return stretch.axis.from + rotated(localAt(slot), way); }
        [[nodiscard]] bool covers(Vec2 point, double margin_m) const;
    };

    struct Node {
        std::uint32_t slot;
        std::uint32_t zone;
    };

    class Builder;

    /// Calls `visit(node, place)` for a zone's own nodes in a box. The box and the place are local to the zone.
    template <typename Visit>
    void forEachNodeIn(std::uint32_t zone, const Box& box, const Visit& visit) const;

    Vehicle vehicle_;
    Moves moves_;
    std::vector<Zone> zones_;
    CellIndex zonesByPlace_;
    std::vector<State> slots_;
    std::vector<int> lanesByBlock_;
    std::vector<std::uint64_t> foreignByBlock_;
    std::vector<Node> nodes_;
};

} // namespace clearway
