#include "core/study/kept_ruins.h"

#include "core/base/ranges.h"
#include "core/collapse/fragment_middle.h"

#include <ranges>

namespace clearway {
namespace {

constexpr double kMillimetresToAMetre = 1000;

/// Goes from point to point of a grid, to write down the steps or to follow them.
class GridWalk {
public:
    explicit GridWalk(double stepsToAMetre) : stepsToAMetre_(stepsToAMetre) {}

    /// False for a point that is not on the grid.
    bool stepTo(Vec2 point, std::vector<std::int64_t>& steps) {
        steps.push_back(std::llround(point.x * stepsToAMetre_ - place_.x));
        steps.push_back(std::llround(point.y * stepsToAMetre_ - place_.y));
        return follow(steps) == point;
    }

    Vec2 follow(const std::vector<std::int64_t>& steps) {
        place_.x += static_cast<double>(steps.at(taken_++));
        place_.y += static_cast<double>(steps.at(taken_++));
        return {place_.x / stepsToAMetre_, place_.y / stepsToAMetre_};
    }

private:
    double stepsToAMetre_;
    /// In steps.
    Vec2 place_;
    std::size_t taken_ = 0;
};

std::vector<std::size_t> cornersOf(const Polygon& polygon) {
    std::vector<std::size_t> counts{polygon.outer.size()};
    std::ranges::transform(polygon.holes, std::back_inserter(counts), std::ranges::size);
    return counts;
}

Polygon polygonFrom(const std::vector<std::size_t>& corners, const std::vector<std::int64_t>& steps, GridWalk& walk) {
    Polygon polygon;
    for (const std::size_t count : corners) {
        Ring& ring = polygon.outer.empty() ? polygon.outer : polygon.holes.emplace_back();
        ring.resize(count);
        std::ranges::generate(ring, [&] { return walk.follow(steps); });
    }
    return polygon;
}

} // namespace

std::optional<KeptRuins> keptFrom(const Ruins& ruins) {
    KeptRuins kept{.buildings = ruins.buildings, .impassable = ruins.impassable};
    bool isExact = true;
    GridWalk corners(kMillimetresToAMetre);
    for (const RubbleBand& band : ruins.rubble) {
        kept.bands.push_back({transformed(band.shape, cornersOf), band.depth_m, band.passable, band.stopsWheels});
        forEachEdge(band.shape,
                    [&](const Segment& edge) { isExact = isExact && corners.stepTo(edge.from, kept.cornerSteps_mm); });
    }
    GridWalk middles(kCentimetresToAMetre);
    for (const Fragment& fragment : ruins.debris) {
        kept.owners.push_back(fragment.building.index());
        middles.stepTo(middleOf(fragment), kept.middleSteps_cm);
    }
    return isExact ? std::optional(std::move(kept)) : std::nullopt;
}

bool isSound(const KeptRuins& kept, std::size_t buildings) {
    std::size_t stepsLeft = kept.cornerSteps_mm.size();
    for (const KeptRuins::Band& band : kept.bands) {
        if (std::ranges::any_of(band.corners, std::ranges::empty)) {
            return false;
        }
        for (const std::size_t count : std::views::join(band.corners)) {
            if (count < 3 || count > stepsLeft / 2) {
                return false;
            }
            stepsLeft -= 2 * count;
        }
    }
    bool hasRings = true;
    forEachRing(kept.impassable, [&](const Ring& ring) { hasRings = hasRings && ring.size() >= 3; });
    return stepsLeft == 0 && hasRings && kept.buildings.size() == buildings &&
           kept.middleSteps_cm.size() == 2 * kept.owners.size() &&
           std::ranges::all_of(kept.owners, [buildings](std::size_t owner) { return owner < buildings; });
}

Ruins ruinsFrom(const KeptRuins& kept) {
    Ruins ruins{.buildings = kept.buildings, .impassable = kept.impassable};
    GridWalk corners(kMillimetresToAMetre);
    for (const KeptRuins::Band& band : kept.bands) {
        Shape shape;
        for (const std::vector<std::size_t>& counts : band.corners) {
            shape.push_back(polygonFrom(counts, kept.cornerSteps_mm, corners));
        }
        ruins.rubble.push_back({std::move(shape), band.depth_m, band.passable, band.stopsWheels});
    }
    GridWalk middles(kCentimetresToAMetre);
    for (const std::size_t owner : kept.owners) {
        ruins.debris.push_back({.building = BuildingId(owner), .outline = {middles.follow(kept.middleSteps_cm)}});
    }
    return ruins;
}

} // namespace clearway
