#include "core/prepare/heights/height_choice.h"

#include "core/base/quantile.h"
#include "core/text/typed_values.h"

namespace clearway {
namespace {

/// Tall storeys under a pitched roof reach about 1.8. Feet taken for metres give 3.3.
constexpr double kSuspectScale = 2.2;

std::optional<ChosenHeight> fromSurvey(const MeasuredHeight& measured, HeightSource source) {
    const double height_m = measured.height_m.value_or(0);
    if (height_m < kLeastMeasuredHeight_m || height_m > kGreatestHeight_m || measured.cover < kLeastCover) {
        return std::nullopt;
    }
    return ChosenHeight{height_m, source, measured.cover, measured.isGroundEstimated};
}

std::optional<double> suspectMedianOf(std::vector<double>& scales) {
    const double scale = scales.empty() ? 1 : nearestRank(scales, 0.5);
    return scale > kSuspectScale || scale < 1 / kSuspectScale ? std::optional(scale) : std::nullopt;
}

} // namespace

ChosenHeight chooseHeight(const HeightEvidence& evidence, double assumed_m) {
    if (const auto lidar = fromSurvey(evidence.lidar, HeightSource::Lidar)) {
        return *lidar;
    }
    if (const auto raster = fromSurvey(evidence.raster, HeightSource::Raster)) {
        return *raster;
    }
    const double cover = std::max(evidence.lidar.cover, evidence.raster.cover);
    if (evidence.typed_m) {
        return {*evidence.typed_m, HeightSource::Field, cover};
    }
    if (evidence.storeys) {
        return {*evidence.storeys * kStoreyHeight_m, HeightSource::Levels, cover};
    }
    return {assumed_m, HeightSource::Assumed, cover};
}

std::vector<bool> findBarePlots(std::span<const HeightEvidence> buildings) {
    const auto isFlat = [](const MeasuredHeight& measured) {
        return measured.cover >= kGoodCover && measured.height_m && *measured.height_m < kLeastMeasuredHeight_m;
    };
    const auto looksFlat = [&](const HeightEvidence& it) { return isFlat(it.lidar) || isFlat(it.raster); };
    std::vector<bool> bare;
    for (const HeightEvidence& building : buildings) {
        bare.push_back(looksFlat(building) && chooseHeight(building).source == HeightSource::Assumed &&
                       building.isRecordedAsFlat);
    }
    return bare;
}

std::string_view nameOf(HeightSource source) {
    constexpr std::array<std::string_view, 5> kNames{"lidar", "raster", "field", "levels", "assumed"};
    return kNames.at(static_cast<std::size_t>(source));
}

std::optional<double> suspectScale(std::span<const HeightEvidence> buildings) {
    std::vector<double> scales;
    for (const HeightEvidence& building : buildings) {
        const double measured_m = building.lidar.height_m.value_or(building.raster.height_m.value_or(0));
        const double recorded_m = building.typed_m.value_or(building.storeys.value_or(0) * kStoreyHeight_m);
        if (measured_m > 0 && recorded_m > 0) {
            scales.push_back(measured_m / recorded_m);
        }
    }
    return suspectMedianOf(scales);
}

std::optional<double> suspectTypedScale(std::span<const HeightEvidence> buildings) {
    std::vector<double> scales;
    for (const HeightEvidence& building : buildings) {
        if (building.typed_m && building.storeys) {
            scales.push_back(*building.typed_m / (*building.storeys * kStoreyHeight_m));
        }
    }
    return suspectMedianOf(scales);
}

} // namespace clearway
