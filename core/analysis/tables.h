#pragma once

#include <cstdint>
#include <optional>

/// The rows of the paper's tables. A mean or a ratio of nothing is empty. Comments start with the field's name.
namespace clearway {

/// Table 1: the hulls of one alpha.
struct HullStats {
    double alpha_m = 0;
    int count = 0;
    /// total_m2, mean_m2, max_m2.
    double totalArea_m2 = 0;
    std::optional<double> meanArea_m2;
    std::optional<double> maxArea_m2;
    /// perim_m, mean_per_m, max_per_m.
    double totalPerimeter_m = 0;
    std::optional<double> meanPerimeter_m;
    std::optional<double> maxPerimeter_m;
    /// pa_mean: the mean of each hull's perimeter over its area, as the paper seems to have it. Slivers inflate it.
    std::optional<double> meanPerimeterToArea;
    /// pa_total: the total perimeter over the total area.
    std::optional<double> totalPerimeterToArea;
};

enum class Zone : std::uint8_t { Inside, Outside };

/// Table 2: walking inside or outside the hulls of one alpha. Samples are sorted by where they lie, but paths whole:
/// a path is inside if any of its samples is.
struct PathStats {
    double alpha_m = 0;
    Zone zone = Zone::Inside;
    std::int64_t samples = 0;
    /// speed_ms: the mean of the samples.
    std::optional<double> speed_ms;
    /// threats: the samples with a perceived collision.
    std::int64_t threats = 0;
    /// angle_deg, off_deg, closing_ms: means over those samples, of the collision's bearing (left positive), of its
    /// size whichever the side, and of the speed at which it nears.
    std::optional<double> threatAngle_deg;
    std::optional<double> threatOffAxis_deg;
    std::optional<double> closingSpeed_ms;
    int paths = 0;
    /// path_m: the mean whole length of those paths.
    std::optional<double> meanPath_m;
    /// per_path, per_length, per_m2: the paper's ratios of threats to the count of paths, to their mean length and
    /// (inside only) to the hulls' area.
    std::optional<double> threatsPerPath;
    std::optional<double> threatsPerMeanLength;
    std::optional<double> threatsPerArea;
    /// walked_m, per_m: the distance that all walked in the zone, and the true rate of threats for each metre of it.
    double walked_m = 0;
    std::optional<double> threatsPerMetre;
};

} // namespace clearway
