#include "core/access/pose_lattice.h"

#include "core/base/ranges.h"
#include "core/geometry/grid.h"
#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

constexpr double kZoneCell_m = 12;
/// Zones overlap by this, so that a point which is handed to one finds a node of its own there.
constexpr double kOverlap_m = 0.7;
constexpr double kProbeStep_m = 2;
/// The poses half way through a turn are so much larger on each side, to cover what the corners sweep between poses.
constexpr Vec2 kSweepMargin_m{0.3, 0.15};

using ByHalfHeading = std::array<float, kHeadings>;

struct Turns {
    ByHalfHeading cosines{};
    ByHalfHeading sines{};
    std::array<std::uint32_t, kHeadings> bits{};

    Turns() {
        for (std::uint32_t half = 0; half < kHeadings; ++half) {
            cosines[half] = static_cast<float>(std::cos(angleOf(half / 2.0)));
            sines[half] = static_cast<float>(std::sin(angleOf(half / 2.0)));
            bits[half] = 1U << half;
        }
    }
};

const Turns kTurns;

Vec2 halfSizeOf(const Vehicle& vehicle, VehiclePart part, bool isInTurn) {
    if (part == VehiclePart::Spine) {
        // The spines at both ends of any move must overlap, or a gate could lie between them.
        return {(kLongestMove_m + kNodeStep_m) / 2, 0};
    }
    if (part == VehiclePart::Wheels) {
        return Vec2{vehicle.wheelbase_m, vehicle.width_m} / 2;
    }
    return Vec2{vehicle.length_m, vehicle.width_m} / 2 + (isInTurn ? kSweepMargin_m : Vec2());
}

/// The separating-axis test of one edge against a rectangle at every half heading.
class EdgeTest {
public:
    EdgeTest(const Segment& edge, const Vehicle& vehicle, VehiclePart part)
        : middle_(edge.at(0.5)), half_((edge.to - edge.from) / 2) {
        for (std::size_t turn = 0; turn < kHeadings; ++turn) {
            const Vec2 size = halfSizeOf(vehicle, part, turn % 2 == 1);
            const Vec2 way{kTurns.cosines[turn], kTurns.sines[turn]};
            const Vec2 own{std::abs(dot(half_, way)), std::abs(cross(half_, way))};
            along_[turn] = static_cast<float>(size.x + own.x);
            across_[turn] = static_cast<float>(size.y + own.y);
            aside_[turn] = static_cast<float>(size.x * own.y + size.y * own.x);
        }
        furthestAside_ = std::ranges::max(aside_);
    }

    [[nodiscard]] std::uint32_t cutsAt(Vec2 centre) const {
        const auto aside = static_cast<float>(std::abs(cross(middle_ - centre, half_)));
        if (aside > furthestAside_) {
            return 0;
        }
        const auto x = static_cast<float>(middle_.x - centre.x);
        const auto y = static_cast<float>(middle_.y - centre.y);
        std::uint32_t cuts = 0;
        // Free of branches, so that the compiler does several headings at once.
        for (std::size_t turn = 0; turn < kHeadings; ++turn) {
            const float beyondEnd = std::abs(x * kTurns.cosines[turn] + y * kTurns.sines[turn]) - along_[turn];
            const float beyondSide = std::abs(y * kTurns.cosines[turn] - x * kTurns.sines[turn]) - across_[turn];
            const float beyond = std::max(std::max(beyondEnd, beyondSide), aside - aside_[turn]);
            cuts |= kTurns.bits[turn] & (0U - static_cast<std::uint32_t>(beyond < 0));
        }
        return cuts;
    }

private:
    Vec2 middle_;
    Vec2 half_;
    ByHalfHeading along_{};
    ByHalfHeading across_{};
    ByHalfHeading aside_{};
    float furthestAside_ = 0;
};

/// Joins the stretches that were cut from one straight.
Carriageway straightsOf(const Carriageway& stretches) {
    Carriageway straights;
    for (const Stretch& stretch : stretches) {
        if (stretch.overlapBefore_m > 0 && !straights.empty() && straights.back().axis.to == stretch.axis.from) {
            straights.back().axis.to = stretch.axis.to;
        } else {
            straights.push_back(stretch);
        }
    }
    return straights;
}

int roundedTo(double metres, double step_m) {
    return static_cast<int>(std::lround(metres / step_m));
}

} // namespace

Vec2 PoseLattice::Zone::localAt(std::uint32_t slot) const {
    const auto own = static_cast<int>(slot - firstSlot);
    return NodeOffset{first.along + own / lanes, first.across + own % lanes}.metres();
}

bool PoseLattice::Zone::covers(Vec2 point, double margin_m) const {
    const Vec2 place = local(point);
    return place.x >= -margin_m && place.x <= local(stretch.axis.to).x + margin_m &&
           std::abs(place.y) <= stretch.width_m / 2 + margin_m;
}

/// A zone owns its own stretch, and whatever else of the streets is nearest to its axis, such as a junction's corners.
class PoseLattice::Builder {
public:
    Builder(PoseLattice& lattice, const Shape& drivable, const Carriageway& stretches)
        : lattice_(lattice), zones_(lattice.zones_), ground_(drivable),
          axes_(transformed(stretches, &Stretch::axis), kZoneCell_m) {
        for (const Stretch& stretch : stretches) {
            const Zone& zone = zones_.emplace_back(stretch, unit(stretch.axis.to - stretch.axis.from, {1, 0}));
            owned_.push_back({{0, -stretch.width_m / 2}, {zone.local(stretch.axis.to).x, stretch.width_m / 2}});
        }
        const Grid probes(bounds(drivable), kProbeStep_m, kInfinity);
        for (const Polygon& part : drivable) {
            for (const std::size_t cell : probes.cellsInside(part.outer, part.holes)) {
                const Vec2 probe = probes.centreOf(cell);
                const std::uint32_t zone = nearestZone(probe);
                if (!zones_[zone].covers(probe, 0)) {
                    owned_[zone].add(boxAround(zones_[zone].local(probe), kProbeStep_m));
                }
            }
        }
    }

    void laySlots() {
        std::vector<Box> extents;
        NodeOffset furthest;
        for (const std::vector<Move>& moves : lattice_.moves_.forward) {
            for (const Move& move : moves) {
                furthest = {std::max(furthest.along, move.end.along), std::max(furthest.across, move.end.across)};
            }
        }
        const Vec2 halo = NodeOffset{furthest.along + 2, furthest.across + 2}.metres();
        std::vector<int>& blocks = lattice_.lanesByBlock_ = {0};
        for (std::size_t number = 0; number < zones_.size(); ++number) {
            Zone& zone = zones_[number];
            owned_[number] = owned_[number].grown(kOverlap_m);
            const Box box{owned_[number].low - halo, owned_[number].high + halo};
            zone.first = {roundedTo(box.low.x, kNodeStep_m), roundedTo(box.low.y, kLaneStep_m)};
            zone.rows = roundedTo(box.size().x, kNodeStep_m) + 2;
            zone.lanes = roundedTo(box.size().y, kLaneStep_m) + 2;
            zone.firstSlot = static_cast<std::uint32_t>(blocks.size()) * kSlotsInABlock;
            blocks.resize(blocks.size() + 1 + static_cast<std::size_t>(zone.rows * zone.lanes) / kSlotsInABlock,
                          zone.lanes);
            const Box& own = owned_[number];
            const Vec2 centre = zone.stretch.axis.from + rotated(own.centre(), zone.way);
            extents.push_back(TurnedBox{centre, zone.way, own.size().x, own.size().y}.bounds());
        }
        lattice_.slots_.assign((blocks.size() + 1) * kSlotsInABlock, kNoNode);
        lattice_.zonesByPlace_ = CellIndex(extents, kZoneCell_m);
    }

    void placeNodes(std::uint32_t number) {
        const Zone& zone = zones_[number];
        const auto end = zone.firstSlot + static_cast<std::uint32_t>(zone.rows * zone.lanes);
        for (std::uint32_t slot = zone.firstSlot; slot < end; ++slot) {
            const Vec2 place = zone.placeOf(slot);
            if (!ground_.holdsDisc(place, lattice_.vehicle_.width_m / 2 - 1e-3)) {
                continue;
            }
            const bool isOwn = owned_[number].contains(zone.localAt(slot)) &&
                               (zone.covers(place, kOverlap_m) ||
                                distanceTo(number, place) <= distanceTo(nearestZone(place), place) + kOverlap_m);
            if (isOwn) {
                lattice_.slots_[slot] = static_cast<std::uint32_t>(lattice_.nodes_.size()) * kHeadings;
                lattice_.nodes_.push_back({slot, number});
            } else {
                handovers_.push_back({slot, number});
            }
        }
    }

    /// A move that leaves its zone ends at the nearest pose of the zone that it comes into.
    void handOver() {
        for (const Node from : handovers_) {
            const Zone& own = zones_[from.zone];
            const Vec2 place = own.placeOf(from.slot);
            const Zone& next = zones_[zoneToEnter(own, place)];
            const int row = roundedTo(next.local(place).x, kNodeStep_m) - next.first.along;
            const int lane = roundedTo(next.local(place).y, kLaneStep_m) - next.first.across;
            if (row < 0 || row >= next.rows || lane < 0 || lane >= next.lanes) {
                continue;
            }
            const std::uint32_t slot = next.firstSlot + static_cast<std::uint32_t>(row * next.lanes + lane);
            const std::uint32_t state = lattice_.slots_[slot];
            if (state != kNoNode && lattice_.nodes_[state / kHeadings].slot == slot) {
                const int turn = roundedTo(std::atan2(cross(next.way, own.way), dot(next.way, own.way)), angleOf(1));
                lattice_.slots_[from.slot] = state + (turn + kHeadings) % kHeadings;
            }
        }
    }

private:
    [[nodiscard]] double distanceTo(std::uint32_t zone, Vec2 point) const {
        return distance(point, zones_[zone].stretch.axis.nearestTo(point));
    }

    [[nodiscard]] std::uint32_t nearestZone(Vec2 point) const {
        std::pair<double, std::uint32_t> best{kInfinity, 0};
        for (int cells = 1; best.first > kZoneCell_m * cells / 4; cells *= 2) {
            axes_.forEachNear(boxAround(point, kZoneCell_m * cells / 2),
                              [&](std::uint32_t zone) { best = std::min(best, {distanceTo(zone, point), zone}); });
        }
        return best.second;
    }

    /// Of the stretches that cover the place, the one that runs on most nearly straight.
    [[nodiscard]] std::uint32_t zoneToEnter(const Zone& own, Vec2 place) const {
        std::pair<double, std::uint32_t> best{-1, 0};
        for (const std::uint32_t zone : lattice_.zonesByPlace_.at(place)) {
            if (zones_[zone].covers(place, 0)) {
                best = std::max(best, {std::abs(dot(own.way, zones_[zone].way)), zone});
            }
        }
        return best.first >= 0 ? best.second : nearestZone(place);
    }

    PoseLattice& lattice_;
    std::vector<Zone>& zones_;
    ShapeIndex ground_;
    CellIndex axes_;
    /// For each zone, the local box that holds its own nodes.
    std::vector<Box> owned_;
    std::vector<Node> handovers_;
};

PoseLattice::PoseLattice(const Shape& drivable, Carriageway stretches, const Vehicle& vehicle, const Progress& progress)
    : vehicle_(vehicle), moves_(movesOf(vehicle)) {
    const Box extent = bounds(drivable);
    std::erase_if(stretches, [&](const Stretch& it) { return !bounds(it.axis).grown(it.width_m).overlaps(extent); });
    if (stretches.empty()) {
        stretches = stretchesWithin(drivable);
    }
    if (stretches.empty()) {
        stretches.push_back({edges(drivable).front(), 0});
    }
    Builder builder(*this, drivable, straightsOf(stretches));
    builder.laySlots();
    for (std::uint32_t zone = 0; zone < zones_.size(); ++zone) {
        progress.throwIfCancelled();
        builder.placeNodes(zone);
    }
    builder.handOver();
    foreignByBlock_.resize(slots_.size() / kSlotsInABlock);
    for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot] != kNoNode && slotOf(slots_[slot]) != slot) {
            foreignByBlock_[slot / kSlotsInABlock] |= std::uint64_t{1} << (slot % kSlotsInABlock);
        }
    }
}

Pose PoseLattice::poseOf(State state) const {
    const Node node = nodes_[state / kHeadings];
    const Zone& zone = zones_[node.zone];
    const std::uint32_t half = 2 * state % kHeadings;
    const Vec2 way = rotated({kTurns.cosines[half], kTurns.sines[half]}, zone.way);
    return {zone.placeOf(node.slot), state % kHeadings < kHeadings / 2 ? way : -way};
}

template <typename Visit>
void PoseLattice::forEachNodeIn(std::uint32_t zone, const Box& box, const Visit& visit) const {
    const Zone& in = zones_[zone];
    const int lastRow = std::min(in.rows - 1, roundedTo(box.high.x, kNodeStep_m) - in.first.along);
    const int firstLane = std::max(0, roundedTo(box.low.y, kLaneStep_m) - in.first.across);
    const int lastLane = std::min(in.lanes - 1, roundedTo(box.high.y, kLaneStep_m) - in.first.across);
    for (int row = std::max(0, roundedTo(box.low.x, kNodeStep_m) - in.first.along); row <= lastRow; ++row) {
        for (int lane = firstLane; lane <= lastLane; ++lane) {
            const std::uint32_t state = slots_[in.firstSlot + static_cast<std::uint32_t>(row * in.lanes + lane)];
            if (state != kNoNode && nodes_[state / kHeadings].zone == zone) {
                visit(state / kHeadings, NodeOffset{in.first.along + row, in.first.across + lane}.metres());
            }
        }
    }
}

void PoseLattice::forEachCut(const Segment& edge, VehiclePart part, const std::vector<std::uint32_t>& known,
                             const std::function<void(Spot)>& take) const {
    const double reach_m = length(halfSizeOf(vehicle_, part, true));
    for (const std::uint32_t zone : zonesByPlace_.near(bounds(edge).grown(reach_m))) {
        const Segment local{zones_[zone].local(edge.from), zones_[zone].local(edge.to)};
        std::optional<EdgeTest> test;
        forEachNodeIn(zone, bounds(local).grown(reach_m), [&](std::uint32_t node, Vec2 place) {
            if (~known[node] == 0) {
                return;
            }
            const std::uint32_t cuts = (test ? *test : test.emplace(local, vehicle_, part)).cutsAt(place);
            if ((cuts & ~known[node]) != 0) {
                take({node, cuts});
            }
        });
    }
}

std::vector<std::uint32_t> PoseLattice::nodesNear(Vec2 point, double reach_m) const {
    std::vector<std::uint32_t> found;
    for (const std::uint32_t zone : zonesByPlace_.near(boxAround(point, reach_m))) {
        const Vec2 local = zones_[zone].local(point);
        forEachNodeIn(zone, boxAround(local, reach_m), [&](std::uint32_t node, Vec2 place) {
            if (distance(place, local) <= reach_m) {
                found.push_back(node);
            }
        });
    }
    return found;
}

} // namespace clearway
