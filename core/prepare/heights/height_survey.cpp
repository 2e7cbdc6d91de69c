#include "core/prepare/heights/height_survey.h"

#include "core/base/parallel.h"
#include "core/base/ranges.h"

#include <atomic>

namespace clearway {
namespace {

constexpr double kIndexCell_m = 16;
/// No land lies this far from sea level, so such a value stands for "no data".
constexpr double kWildestLevel_m = 9000;

} // namespace

HeightSurvey::HeightSurvey(std::span<const Shape> footprints)
    : bounds_(transformed(footprints, [](const Shape& shape) { return bounds(shape); })),
      byPlace_(bounds_, kIndexCell_m), ground_(bounds_) {
    for (const Shape& footprint : footprints) {
        footprints_.emplace_back(footprint, kIndexCell_m);
        roofs_.emplace_back(bounds(footprint));
    }
    extent_ = enclosingBox(tiles());
}

bool HeightSurvey::isOverFootprint(Vec2 position) const {
    return std::ranges::any_of(byPlace_.at(position),
                               [&](std::uint32_t building) { return footprints_[building].contains(position); });
}

void HeightSurvey::add(Vec2 position, double z_m, Surface surface) {
    if (!isOfUse(position, z_m)) {
        return;
    }
    bool isOnRoof = false;
    for (const std::uint32_t building : byPlace_.at(position)) {
        if (bounds_[building].contains(position) && footprints_[building].contains(position)) {
            roofs_[building].add(position, z_m, surface);
            isOnRoof = true;
            hasPointOverFootprint_ = true;
        }
    }
    if (surface == Surface::Ground) {
        ground_.addGround(position, z_m);
    } else if (surface == Surface::Unknown && !isOnRoof) {
        ground_.addUnknown(position, z_m);
    }
}

void HeightSurvey::addTerrain(Vec2 position, double z_m) {
    if (isOfUse(position, z_m)) {
        ground_.addGround(position, z_m);
    }
}

std::vector<MeasuredHeight> HeightSurvey::measure(const Progress& progress) const {
    std::vector<MeasuredHeight> heights(roofs_.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(heights.size(), [&](std::size_t building) {
        progress.advance(static_cast<double>(done++) / static_cast<double>(heights.size()));
        MeasuredHeight& measured = heights[building];
        measured.cover = roofs_[building].cover(footprints_[building]);
        const std::optional<double> roof_m = roofs_[building].level_m();
        const auto ground = roof_m ? ground_.around(footprints_[building], bounds_[building]) : std::nullopt;
        if (roof_m && ground) {
            measured.height_m = *roof_m - ground->z_m;
            measured.isGroundEstimated = ground->isEstimated;
        }
    });
    return heights;
}

bool HeightSurvey::isOfUse(Vec2 position, double z_m) const {
    return extent_.contains(position) && std::abs(z_m) < kWildestLevel_m;
}

} // namespace clearway
