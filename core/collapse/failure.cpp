#include "core/collapse/failure.h"

#include "core/collapse/fracture.h"

#include <numbers>

namespace clearway {
namespace {

// Moya et al. 2020: debris reaches 0.31 H + 1.10 m, with a deviation of 1.11 m, from houses up to 10 m high.
constexpr double kReachPerHeight = 0.31;
constexpr double kReachOffset_m = 1.10;
constexpr double kReachDeviation_m = 1.11;
constexpr double kSurveyedHeight_m = 10;

// Fitted, so that the heap's 0.5 m edge has the survey's reach once it has slumped.
/// This much of the reach comes from the slump alone, and needs no throw.
constexpr double kSlumpPerHeight = 0.27;
constexpr double kSlumpOffset_m = 0.8;
constexpr double kToppleGain = 1.8;
constexpr double kPancakeGain = 1.35;

constexpr double kToppleChance = 0.5;
/// A building topples only if it is narrower than this many times its height.
constexpr double kWidestThatTopples = 4;
/// How much the spill of a pancaking wall swells and shrinks along it, and over how many heights.
constexpr double kLobeSwing = 0.4;
constexpr double kLobeLength = 2.5;
/// Each piece strays by this share of its storey's throw.
constexpr double kStray = 0.12;

constexpr double kPieceSize_m = 3;
/// Taller buildings break in tiers of several storeys, and larger ones into larger pieces.
constexpr int kMostTiers = 10;
constexpr double kPiecesAlongWalls = 500;
constexpr double kLargestWallPiece_m = 9;

/// Where the top storey is headed. A lower one goes less far, in proportion.
class Spill {
public:
    Spill(const Polygon& part, double height_m, double throw_m, Vec2 bearing, Random& random)
        : outline_({part}), origin_(part.outer.front()), throw_m_(throw_m), zone_m_(std::max(height_m / 2, 5.0)),
          wave_(rotated(bearing, direction(random.uniform(0.4, 1.2))) *
                (2 * std::numbers::pi / (kLobeLength * height_m + 10))),
          phase_(random.uniform(0, 2 * std::numbers::pi)) {}

    /// The floors come straight down, and push out what is near a wall.
    [[nodiscard]] Vec2 outwardAt(Vec2 place) const {
        const std::optional<Vec2> wall = outline_.nearestOnOutline(place, zone_m_);
        if (!wall) {
            return {};
        }
        const double nearness = 1 - std::pow(distance(*wall, place) / zone_m_, 2);
        const double lobe = 1 + kLobeSwing * std::sin(dot(wave_, place - origin_) + phase_);
        return unit(*wall - place) * (kPancakeGain * throw_m_ * nearness * lobe);
    }

private:
    ShapeIndex outline_;
    Vec2 origin_;
    double throw_m_;
    double zone_m_;
    Vec2 wave_;
    double phase_;
};

/// Across one of the walls, chosen by its length. A wall with a neighbour against it is all but ruled out.
Vec2 drawToppleSide(const Polygon& part, const Skyline& before, Random& random) {
    constexpr double kLeanRoom_m = 1;
    constexpr double kProppedWeight = 1e-6;
    Vec2 side;
    double total = 0;
    forEachEdge(part.outer, [&](const Segment& wall) {
        const bool propped = before.buildingAt(wall.at(0.5) + outwardOf(wall) * kLeanRoom_m).has_value();
        const double weight = distance(wall.from, wall.to) * (propped ? kProppedWeight : 1);
        total += weight;
        side = random.uniform() * total < weight ? outwardOf(wall) : side;
    });
    return rotated(side, direction(random.normal(0, 0.15)));
}

/// Each tier's pieces, at rest, sharing the tier's rubble by their areas.
Wreck stackTiers(const Fracture& fracture, double volume_m3, double height_m, int tiers, Random& random) {
    Wreck wreck;
    double total_m2 = 0;
    for (int tier = 0; tier < tiers; ++tier) {
        for (Ring& outline : fracture.storey(random)) {
            total_m2 += signedArea(outline);
            wreck.push_back({.outline = std::move(outline),
                             .bottom_m = height_m * tier / tiers,
                             .top_m = height_m * (tier + 1) / tiers});
        }
    }
    for (Piece& piece : wreck) {
        piece.volume_m3 = volume_m3 * signedArea(piece.outline) / total_m2;
    }
    return wreck;
}

Wreck breakPart(const Polygon& part, double height_m, FallMode mode, const Skyline& before, Random& random) {
    const int tiers = std::clamp(static_cast<int>(std::lround(height_m / kStoreyHeight_m)), 2, kMostTiers);
    const double size_m = std::clamp(perimeter({part}) * tiers / kPiecesAlongWalls, kPieceSize_m, kLargestWallPiece_m);
    const Fracture fracture(part, size_m);
    const double slump_m = kSlumpPerHeight * height_m + kSlumpOffset_m;
    const double throw_m = std::max(0.0, drawReach_m(height_m, random) - slump_m);
    const Spill spill(part, height_m, throw_m, fracture.bearing(), random);
    const Vec2 lean = drawToppleSide(part, before, random) * (kToppleGain * throw_m);

    Wreck wreck = stackTiers(fracture, kRubbleShare * area(part) * height_m, height_m, tiers, random);
    const double topTier_m = height_m * (tiers - 1) / tiers;
    for (Piece& piece : wreck) {
        const double share = piece.bottom_m / topTier_m;
        const Vec2 stray{random.normal(0, kStray * throw_m), random.normal(0, kStray * throw_m)};
        const Vec2 shift = mode == FallMode::Topple ? lean : spill.outwardAt(centroid(piece.outline));
        piece.velocity = launchVelocity((shift + rotated(stray, fracture.bearing())) * share, piece.bottom_m);
        piece.spin_rads = random.normal(0, 0.3) * share * std::min(1.0, 4 / std::sqrt(signedArea(piece.outline)));
    }
    return wreck;
}

} // namespace

double drawReach_m(double height_m, Random& random) {
    const double mean = kReachPerHeight * height_m + kReachOffset_m;
    const double deviation = kReachDeviation_m * std::max(1.0, height_m / kSurveyedHeight_m);
    return std::clamp(random.normal(mean, deviation), 0.0, mean + 3 * deviation);
}

FallMode drawFallMode(const Building& building, const BuildingDamage& state, Random& random) {
    // Four areas over the perimeter is a square's side, and twice the width of a long strip.
    const bool narrow =
        4 * area(building.footprint) < kWidestThatTopples * building.height_m * perimeter(building.footprint);
    const bool topples = random.chance(kToppleChance) && narrow && !state.tower && !state.mergedBlock;
    return topples ? FallMode::Topple : FallMode::Pancake;
}

std::vector<Wreck> breakUp(BuildingId building, FallMode mode, const Skyline& before, Random& random) {
    const double height_m = std::max(before.building(building).height_m, kLeastHeight_m);
    std::vector<Wreck> wrecks;
    for (const Polygon& part : before.building(building).footprint) {
        for (Piece& piece : wrecks.emplace_back(breakPart(part, height_m, mode, before, random))) {
            piece.building = building;
        }
    }
    return wrecks;
}

} // namespace clearway
