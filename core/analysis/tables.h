#pragma once

#include <cstdint>
#include <optional>

/// The rows of the paper's tables, whose fields the plugin's schema explains. A mean or a ratio of nothing is empty.
namespace clearway {

/// Table 1: the hulls of one alpha.
struct HullStats {
    double alpha_m = 0;
    int count = 0;
    double totalArea_m2 = 0;
    std::optional<double> meanArea_m2;
    std::optional<double> maxArea_m2;
    double totalPerimeter_m = 0;
    std::optional<double> meanPerimeter_m;
    std::optional<double> maxPerimeter_m;
    /// The mean of each hull's own ratio, as the paper seems to have it. Slivers inflate it.
    std::optional<double> meanPerimeterToArea;
    std::optional<double> totalPerimeterToArea;
};

enum class Zone : std::uint8_t { Inside, Outside };

/// Table 2: walking inside or outside the hulls of one alpha. Samples are sorted by where they lie, but paths whole:
/// a path is inside if any of its samples is.
struct PathStats {
    double alpha_m = 0;
    Zone zone = Zone::Inside;
    std::int64_t samples = 0;
    std::optional<double> speed_ms;
    /// The samples with a perceived collision. The next three are means over them.
    std::int64_t threats = 0;
    std::optional<double> threatAngle_deg;
    std::optional<double> threatOffAxis_deg;
    std::optional<double> closingSpeed_ms;
    int paths = 0;
    std::optional<double> meanPath_m;
    std::optional<double> threatsPerPath;
    std::optional<double> threatsPerMeanLength;
    std::optional<double> threatsPerArea;
    double walked_m = 0;
    std::optional<double> threatsPerMetre;
};

} // namespace clearway
