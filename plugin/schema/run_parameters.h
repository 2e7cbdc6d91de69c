#pragma once

#include "core/study/comparison.h"
#include "plugin/schema/parameters.h"

/// The rows of the input layers and the settings that several algorithms share.
namespace clearway {

/// More than has ever been recorded. A larger figure is in another unit.
inline constexpr Bounds kPga_g{0, 5, "g"};
/// Matches the names of layers of parked cars.
inline constexpr const char* kCarsPattern = "^(?!.*(bay|stall|kerb)).*(parking|parked|(^|[^a-z])cars?($|[^a-z]))";

/// What gives each building its shaking, where no field does.
struct Shaking {
    enum class Unit : std::uint8_t { G, PercentG, LogG };

    double pga_g = 0.6;
    Unit rasterUnit = Unit::G;
};

struct ComparisonSettings {
    /// Without its scene and its designs, which are read from layers.
    StudyPlan plan;
    Shaking shaking;
    std::size_t replicates = 30;
    std::uint64_t firstReplicate = 0;
};

/// An algorithm of many runs has no `CARS` and no `REPLICATE`, but its own ways to name them.
enum class Runs : std::uint8_t { One, Many };

/// Returns `BUILDINGS`, which is required unless the caller makes it optional.
Parameter& addEarthquake(Parameters& rows, Shaking& shaking, CollapseSettings& collapse);
Parameter& addStreets(Parameters& rows);
/// All the layers and settings of a run, the earthquake's too.
void addRun(Parameters& rows, RunSettings& run, Shaking& shaking, Runs runs);
/// Returns `REPLICATES`.
Parameter& addReplicates(Parameters& rows, Part part, std::size_t& count, std::uint64_t& first, int least,
                         const QString& help);
void addComparison(Parameters& rows, ComparisonSettings& settings);

} // namespace clearway
