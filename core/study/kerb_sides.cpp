#include "core/study/kerb_sides.h"

#include "core/base/ranges.h"
#include "core/geometry/cell_index.h"

#include <map>
#include <numbers>

namespace clearway {
namespace {

/// Cars in a row stand under a metre apart. A wider gap than this is a way through.
constexpr double kWidestGapInRow_m = 1.5;
/// From the first stall of a stretch to any other.
constexpr double kLongestStretch_m = 20;
/// A row of cars that stand end-on behind the pavement still belongs to its street.
constexpr double kFurthestFromKerb_m = 8;
constexpr double kMeeting_m = 1;

/// Finds the stretches of the scene's streets by place.
class StreetMap {
public:
    explicit StreetMap(const Scene& scene) : streets_(scene.streets) {
        std::vector<Box> boxes;
        for (std::size_t street = 0; street < streets_.size(); ++street) {
            for (const Stretch& stretch : streets_[street].stretches) {
                stretches_.emplace_back(street, &stretch);
                boxes.push_back(bounds(stretch.axis).grown(stretch.width_m / 2 + kFurthestFromKerb_m));
            }
        }
        byPlace_ = CellIndex(boxes, kLongestStretch_m);
    }

    struct Beside {
        std::size_t street;
        bool isLeft;
        /// From the centre line.
        Vec2 way;
    };

    [[nodiscard]] std::optional<Beside> at(Vec2 point) const {
        std::optional<Beside> found;
        double least_m = kFurthestFromKerb_m;
        for (const std::uint32_t number : byPlace_.at(point)) {
            const auto [street, stretch] = stretches_[number];
            const double fromKerb_m = distance(point, stretch->axis.nearestTo(point)) - stretch->width_m / 2;
            if (fromKerb_m < least_m) {
                least_m = fromKerb_m;
                const Vec2 left = leftOf(unit(stretch->axis.to - stretch->axis.from));
                const bool isLeft = dot(point - stretch->axis.from, left) > 0;
                found = {street, isLeft, isLeft ? left : -left};
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<std::string> namesAtTheEndsOf(std::size_t street) const {
        const NamedStreet& own = streets_[street];
        std::vector<std::string> names;
        for (const Vec2 end : {own.stretches.front().axis.from, own.stretches.back().axis.to}) {
            for (const std::uint32_t number : byPlace_.at(end)) {
                const auto [other, stretch] = stretches_[number];
                const std::string& name = streets_[other].name;
                if (!name.empty() && name != own.name && std::ranges::count(names, name) == 0 &&
                    distance(end, stretch->axis.nearestTo(end)) <= kMeeting_m) {
                    names.push_back(name);
                    break;
                }
            }
        }
        return names;
    }

private:
    std::span<const NamedStreet> streets_;
    std::vector<std::pair<std::size_t, const Stretch*>> stretches_;
    CellIndex byPlace_;
};

Compass compassOf(Vec2 way) {
    return static_cast<Compass>((std::lround(std::atan2(way.y, way.x) / (std::numbers::pi / 4)) + 8) % 8);
}

/// Whether a corner of one is near the other.
bool comesNear(const Shape& one, const Shape& other) {
    return std::ranges::any_of(one, [&](const Polygon& polygon) {
        return std::ranges::any_of(polygon.outer, [&](Vec2 corner) {
            return distance(corner, nearestOnOutline(other, corner)) <= kWidestGapInRow_m;
        });
    });
}

/// Groups of these stalls, each within a stretch's length of its first. In a row, each also stands close to another.
std::vector<Bays> groupsOf(const Bays& some, std::span<const Stall> stalls, bool areRows) {
    const std::vector<Box> boxes =
        transformed(some, [&](std::uint32_t stall) { return bounds(stalls[stall].car.shape); });
    const CellIndex cells(boxes, kLongestStretch_m);
    std::vector<bool> isPlaced(some.size());
    std::vector<Bays> groups;
    for (std::uint32_t first = 0; first < some.size(); ++first) {
        if (isPlaced[first]) {
            continue;
        }
        isPlaced[first] = true;
        Bays members(1, first);
        for (std::size_t member = 0; member < members.size(); ++member) {
            const Shape& car = stalls[some[members[member]]].car.shape;
            for (const std::uint32_t next :
                 cells.near(boxes[members[member]].grown(areRows ? kWidestGapInRow_m : kLongestStretch_m))) {
                const Shape& other = stalls[some[next]].car.shape;
                if (!isPlaced[next] && distance(boxes[next].centre(), boxes[first].centre()) <= kLongestStretch_m &&
                    (!areRows || comesNear(car, other) || comesNear(other, car))) {
                    isPlaced[next] = true;
                    members.push_back(next);
                }
            }
        }
        std::ranges::sort(members);
        groups.push_back(transformed(members, [&some](std::uint32_t member) { return some[member]; }));
    }
    return groups;
}

} // namespace

std::vector<KerbSide> kerbSidesOf(const Scene& scene, std::span<const Stall> stalls) {
    const StreetMap map(scene);
    std::map<std::pair<std::size_t, bool>, std::pair<Bays, Vec2>> byKerb;
    Bays astray;
    for (std::uint32_t stall = 0; stall < stalls.size(); ++stall) {
        if (const auto beside = map.at(centroid(stalls[stall].car.shape))) {
            auto& [bays, way] = byKerb[{beside->street, beside->isLeft}];
            bays.push_back(stall);
            way += beside->way;
        } else {
            astray.push_back(stall);
        }
    }
    std::vector<KerbSide> sides;
    sides.reserve(byKerb.size());
    for (auto& [kerb, found] : byKerb) {
        sides.push_back({std::move(found.first), kerb.first, compassOf(found.second), scene.streets[kerb.first].name,
                         map.namesAtTheEndsOf(kerb.first)});
    }
    for (Bays& row : groupsOf(astray, stalls, true)) {
        sides.push_back({std::move(row)});
    }
    for (KerbSide& side : sides) {
        side.name = side.name.empty() ? stalls[side.stalls.front()].street : side.name;
    }
    return sides;
}

std::vector<std::size_t> sideOfEachStall(std::span<const KerbSide> sides) {
    std::vector<std::size_t> numbers;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const std::uint32_t stall : sides[side].stalls) {
            numbers.resize(std::max<std::size_t>(numbers.size(), stall + 1));
            numbers[stall] = side;
        }
    }
    return numbers;
}

std::vector<Bays> kerbStretchesOf(std::span<const KerbSide> sides, std::span<const Stall> stalls) {
    std::vector<Bays> stretches;
    for (const KerbSide& side : sides) {
        std::ranges::move(groupsOf(side.stalls, stalls, false), std::back_inserter(stretches));
    }
    return stretches;
}

} // namespace clearway
