#include "core/prepare/osm/street_widths.h"

#include "core/base/quantile.h"
#include "core/geometry/polyline.h"
#include "core/prepare/parking/stall_sizes.h"

#include <array>

namespace clearway {
namespace {

constexpr double kLeastPavement_m = 1.5;
/// An edge farther than this from the centre line belongs to something else.
constexpr double kFarthestEdge_m = 15;
/// Kerbs break at junctions and driveways, so this share of a block's cross-sections is enough.
constexpr double kShareMeasured = 0.4;
/// A shifted line returns to its junction over this length.
constexpr double kTaper_m = 10;
/// Half of a divided road keeps room for a lane and its outer row, also with the wider stalls of North America.
constexpr double kLaneAndAnyRow_m = 5.5;

/// An estimate must leave a pavement along most of the street's walls, as in an old town it would not. An alley has
/// none.
double narrowedBetweenWalls(double width_m, const Polyline& centre, const ShapeIndex& walls) {
    constexpr int kSamples = 9;
    const MeasuredLine line(centre);
    std::vector<double> rooms_m;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Vec2 point = line.at(line.length() * (sample + 0.5) / kSamples);
        const std::optional<Vec2> wall = walls.nearestOnOutline(point, width_m / 2 + kLeastPavement_m);
        rooms_m.push_back(wall ? 2 * distance(*wall, point) : kInfinity);
    }
    const double room_m = nearestRank(rooms_m, 0.5);
    const double fitting_m = std::max(room_m - 2 * kLeastPavement_m, std::min(room_m, kOneLaneRoad_m));
    // Half metres, so that the stretches of one street mostly stay alike.
    return std::max(std::floor(2 * std::min(width_m, fitting_m)) / 2, std::min(width_m, kRunningLane_m));
}

double rowWidth_m(const Kerb& kerb) {
    return kEuropeanSizes.stall(kerb.parking).depth_m() * shareInCarriageway(kerb.position);
}

/// The width of a row that the tags make room for, and that is not there: the second of a street with one row.
double secondRow_m(const Street& street) {
    const bool hasTwo = hasCars(street.left.parking) && hasCars(street.right.parking);
    return street.hasOneRow && hasTwo ? std::min(rowWidth_m(street.left), rowWidth_m(street.right)) : 0;
}

double estimateOf(const Fragment& fragment) {
    const OsmTags& tags = fragment.way->tags;
    // The tags leave room for cars at every kerb that they do not ban, and a divided road has a kerb fewer.
    const auto bans = [](const Kerb& one, const Kerb& other) {
        return (one.parking == Parking::No ? 1 : 0) + (other.parking == Parking::No ? 1 : 0);
    };
    const int innerKerbs =
        bans(fragment.street.left, fragment.street.right) - bans(kerbOf(tags, "left"), kerbOf(tags, "right"));
    const double least_m = innerKerbs == 1 ? kLaneAndAnyRow_m : kOneLaneRoad_m;
    return std::max(estimatedWidth_m(tags) - innerKerbs * rowWidth_m({}) - secondRow_m(fragment.street),
                    std::min(estimatedWidth_m(tags), least_m));
}

/// The estimate that holds for most of a block's length.
double usualEstimateOf(const Block& block) {
    std::vector<std::pair<double, double>> widthsAndLengths;
    double half_m = 0;
    for (const Fragment& fragment : block) {
        widthsAndLengths.emplace_back(estimateOf(fragment), length(fragment.street.line));
        half_m += widthsAndLengths.back().second / 2;
    }
    std::ranges::sort(widthsAndLengths);
    for (const auto& [width_m, length_m] : widthsAndLengths) {
        half_m -= length_m;
        if (half_m < 0) {
            return width_m;
        }
    }
    return widthsAndLengths.back().first;
}

/// The line with a point at each of these distances along it, where they lie within it.
Polyline withPointsAt(const Polyline& line, std::array<double, 2> places_m) {
    const MeasuredLine measured(line);
    Polyline all;
    double from_m = 0;
    for (const double to_m : {places_m[0], places_m[1], measured.length()}) {
        if (to_m == measured.length() || (to_m > from_m + 1 && to_m < measured.length() - 1)) {
            std::ranges::copy(measured.between(from_m, to_m), std::back_inserter(all));
            from_m = to_m;
        }
    }
    all.back() = line.back();
    return withoutRepeats(std::move(all));
}

} // namespace

CarriagewayGauge::CarriagewayGauge(std::span<const Polyline> kerbs, const Shape& surfaces,
                                   std::span<const Polyline> centreLines, const ShapeIndex& walls)
    : kerbs_(kerbs), surfaces_(surfaces, 10), centreLines_(centreLines), walls_(walls) {}

std::optional<double> CarriagewayGauge::edge_m(Vec2 centre, Vec2 outward, WidthSource source) const {
    const Segment ray{centre, centre + outward * kFarthestEdge_m};
    double distance_m = kInfinity;
    if (source == WidthSource::Surface) {
        distance_m = surfaces_.contains(centre) ? surfaces_.firstCrossing(ray) * kFarthestEdge_m : kInfinity;
    } else if (const std::optional<SideLines::Hit> kerb = kerbs_.firstHit(ray)) {
        distance_m = kerb->distance_m;
    }
    if (distance_m > kFarthestEdge_m) {
        return std::nullopt;
    }
    // An edge behind a wall or behind another street is not this street's.
    const std::optional<SideLines::Hit> street = centreLines_.firstHit(ray);
    const bool isHidden =
        (street && street->distance_m < distance_m) || walls_.firstCrossing(ray) * kFarthestEdge_m < distance_m - 0.5;
    return isHidden ? std::nullopt : std::optional(distance_m);
}

std::optional<MeasuredCarriageway> CarriagewayGauge::measure(const Polyline& line) const {
    const std::vector<CrossSection> sections = crossSectionsOf(line);
    for (const WidthSource source : {WidthSource::Kerbs, WidthSource::Surface}) {
        std::vector<double> lefts_m;
        std::vector<double> rights_m;
        for (const CrossSection& section : sections) {
            const std::optional<double> left_m = edge_m(section.centre, section.left, source);
            const std::optional<double> right_m = edge_m(section.centre, -section.left, source);
            if (left_m && right_m && *left_m + *right_m >= kRunningLane_m) {
                lefts_m.push_back(*left_m);
                rights_m.push_back(*right_m);
            }
        }
        if (static_cast<double>(lefts_m.size()) >= kShareMeasured * static_cast<double>(sections.size())) {
            const double left_m = nearestRank(lefts_m, 0.5);
            const double right_m = nearestRank(rights_m, 0.5);
            return MeasuredCarriageway{left_m + right_m, (left_m - right_m) / 2, source};
        }
    }
    return std::nullopt;
}

/// Mappers split a way wherever its lanes or its parking change, but the kerb runs on. So each fragment takes the
/// estimate of most of its block, unless its own cars need more.
std::vector<double> estimatedWidthsOf(const Block& block, const ShapeIndex& walls) {
    const double usual_m = usualEstimateOf(block);
    std::vector<double> widths_m;
    for (const Fragment& fragment : block) {
        const double least_m = leastWidth_m(fragment.way->tags) - secondRow_m(fragment.street);
        widths_m.push_back(narrowedBetweenWalls(std::max(usual_m, least_m), fragment.street.line, walls));
    }
    return widths_m;
}

void shiftLeft(Block& block, double shift_m) {
    const MeasuredLine whole(lineOf(block));
    double along_m = 0;
    std::optional<Vec2> joint;
    for (Fragment& fragment : block) {
        const Polyline line =
            withPointsAt(fragment.street.line, {kTaper_m - along_m, whole.length() - kTaper_m - along_m});
        Polyline moved = shiftedLeft(line, shift_m);
        for (std::size_t point = 0; point < line.size(); ++point) {
            along_m += point == 0 ? 0 : distance(line[point - 1], line[point]);
            const double share = std::min(std::min(along_m, whole.length() - along_m) / kTaper_m, 1.0);
            moved[point] = Segment{line[point], moved[point]}.at(share);
        }
        moved.front() = joint.value_or(whole.at(0));
        moved.back() = &fragment == &block.back() ? line.back() : moved.back();
        joint = moved.back();
        fragment.street.line = std::move(moved);
    }
}

} // namespace clearway
