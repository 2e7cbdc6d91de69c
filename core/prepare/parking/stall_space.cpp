#include "core/prepare/parking/stall_space.h"

#include "core/geometry/polyline.h"

#include <array>
#include <set>

namespace clearway {
namespace {

/// From the corner of the kerbs, as the German road traffic regulations ask.
constexpr double kJunctionClearance_m = 5;
/// A way narrower than two lanes is a driveway or an alley, and needs only room to turn in.
constexpr double kNarrowestStreet_m = 5;
constexpr double kDrivewayClearance_m = 0.75;
/// Streets that differ by more than 30 degrees cross, and others run side by side or continue each other.
constexpr double kSineOfCrossing = 0.5;

/// Stalls that share an edge do not overlap, however it is rounded.
constexpr double kTouching_m = 0.013;
constexpr double kSearchStep_m = 0.1;
/// Wider than two stalls reach from their centres.
constexpr double kCell_m = 8;

TurnedBox mouthOf(TurnedBox road) {
    road.width += 2 * (road.width < kNarrowestStreet_m ? kDrivewayClearance_m : kJunctionClearance_m);
    return road;
}

std::pair<std::int64_t, std::int64_t> cellOf(Vec2 point) {
    return {std::llround(point.x / kCell_m), std::llround(point.y / kCell_m)};
}

} // namespace

bool outlineCuts(const Shape& shape, const TurnedBox& box) {
    const Box near = box.bounds();
    bool cuts = false;
    forEachEdge(shape, [&](const Segment& edge) {
        cuts = cuts || (near.overlaps(bounds(edge)) && box.overlaps(TurnedBox::along(edge, 0)));
    });
    return cuts;
}

StallSpace::StallSpace(std::span<const Street> streets, std::span<const Shape> solids) : solids_(solids) {
    std::vector<Box> boxes;
    for (const Shape& solid : solids) {
        boxes.push_back(bounds(solid));
    }
    solidsByPlace_ = CellIndex(boxes, 2 * kCell_m);
    boxes.clear();
    for (const Street& street : streets) {
        forEachSegment(withoutRepeats(street.line), [&](const Segment& segment) {
            roads_.push_back(TurnedBox::along(segment, street.width_m));
            streetOfRoad_.push_back(street.id);
            boxes.push_back(mouthOf(roads_.back()).bounds());
        });
    }
    roadsByPlace_ = CellIndex(boxes, 2 * kCell_m);
}

bool StallSpace::isFree(const TurnedBox& stall) const {
    const TurnedBox inner = stall.grown(-kTouching_m);
    bool blocksTraffic = false;
    roadsByPlace_.forEachNear(stall.bounds(), [&](std::uint32_t road) {
        // Rows on one side push the traffic off the centre line, so only the line itself is sure to be driven on.
        TurnedBox centreLine = roads_[road];
        centreLine.width = 0;
        blocksTraffic = blocksTraffic || inner.overlaps(centreLine);
    });
    return !blocksTraffic && !meetsAny(taken_, inner) && !meetsSolid(stall);
}

bool StallSpace::isAtJunction(const TurnedBox& stall, Vec2 heading) const {
    bool isInMouth = false;
    roadsByPlace_.forEachNear(stall.bounds(), [&](std::uint32_t number) {
        TurnedBox road = roads_[number];
        if (std::abs(cross(road.axis, heading)) > kSineOfCrossing) {
            isInMouth = isInMouth || mouthOf(road).overlaps(stall.grown(-kTouching_m));
        } else if (std::abs(cross(road.axis, heading)) > kSineOfCrossing / 3) { // a fork, or a slip road
            road.width = kRunningLane_m;
            isInMouth = isInMouth || road.overlaps(stall);
        }
    });
    return isInMouth;
}

bool StallSpace::isBesideBay(const TurnedBox& stall, Vec2 heading) const {
    constexpr double kBeside_m = 1.5;
    return std::ranges::any_of(std::array{-kBeside_m, kBeside_m}, [&](double shift_m) {
        TurnedBox shifted = stall.grown(-kSearchStep_m);
        shifted.centre += leftOf(heading) * shift_m;
        return meetsAny(bays_, shifted);
    });
}

std::size_t StallSpace::streetsOver(Vec2 point) const {
    std::set<std::int64_t> streets;
    for (const std::uint32_t road : roadsByPlace_.at(point)) {
        if (roads_[road].overlaps({.centre = point})) {
            streets.insert(streetOfRoad_[road]);
        }
    }
    return streets.size();
}

std::vector<Segment> StallSpace::centreLinesNear(const Box& box) const {
    std::vector<Segment> lines;
    for (const std::uint32_t number : roadsByPlace_.near(box)) {
        const TurnedBox& road = roads_[number];
        lines.push_back({road.centre - road.axis * (road.length / 2), road.centre + road.axis * (road.length / 2)});
    }
    return lines;
}

std::vector<StallSpace::Placed> StallSpace::fill(const Row& row, const Fit& fit) {
    constexpr double kStraightEnough = 0.98;
    const MeasuredLine kerb(row.kerb);
    TurnedBox stall{{}, row.size.turn(), row.size.length_m, row.size.width_m};
    const double half_m = stall.reach({1, 0});
    std::vector<Placed> placed;
    int unbroken = 0;
    double along_m = half_m;
    while (along_m + half_m <= kerb.length() + kTouching_m) {
        const Segment chord{kerb.at(along_m - half_m), kerb.at(along_m + half_m)};
        const Vec2 heading = unit(chord.to - chord.from, {1, 0});
        stall.axis = rotated({row.size.turn().x, -row.size.turn().y}, heading); // nose in, where traffic keeps right
        stall.centre = chord.at(0.5) + leftOf(heading) * (row.size.depth_m() / 2);
        const bool isStraight = distance(chord.from, chord.to) >= kStraightEnough * 2 * half_m;
        const std::optional<TurnedBox> fitted = isStraight ? fit(stall, heading) : std::nullopt;
        if (!fitted || !isFree(*fitted)) {
            along_m += kSearchStep_m;
            continue;
        }
        const bool followsOn = !placed.empty() && along_m - placed.back().along_m < row.size.pitch_m() + row.gap_m / 2;
        unbroken = followsOn ? unbroken + 1 : 1;
        placed.push_back({*fitted, along_m});
        take(*fitted);
        along_m += row.size.pitch_m() + (unbroken == row.gapEvery ? row.gap_m : 0);
    }
    return placed;
}

void StallSpace::take(const TurnedBox& stall) {
    taken_[cellOf(stall.centre)].push_back(stall);
}

bool StallSpace::meetsSolid(const TurnedBox& stall) const {
    return std::ranges::any_of(solidsByPlace_.near(stall.bounds()), [&](std::uint32_t solid) {
        return outlineCuts(solids_[solid], stall) || contains(solids_[solid], stall.centre);
    });
}

bool StallSpace::meetsAny(const Stalls& stalls, const TurnedBox& stall) {
    const auto [column, row] = cellOf(stall.centre);
    for (auto x = column - 1; x <= column + 1; ++x) {
        for (auto cell = stalls.lower_bound({x, row - 1}); cell != stalls.upper_bound({x, row + 1}); ++cell) {
            if (std::ranges::any_of(cell->second, [&](const TurnedBox& other) { return stall.overlaps(other); })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace clearway
