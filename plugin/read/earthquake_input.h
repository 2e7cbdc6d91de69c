#pragma once

#include "core/collapse/collapse.h"
#include "plugin/read/footprints.h"
#include "plugin/read/shake_map.h"

namespace clearway {

/// The buildings and what shakes them.
class EarthquakeInput {
public:
    /// On the main thread. Refusals go through the log, which may collect them.
    EarthquakeInput(const Arguments& arguments, const Shaking& shaking, Log& log);

    /// Empty where none are given.
    [[nodiscard]] const std::optional<VectorInput>& buildings() const { return buildings_; }
    [[nodiscard]] const std::optional<VectorInput>& fallen() const { return fallen_; }

    /// Reads the field `use` too. Where nothing needs it, a field of that name may hold anything.
    void heedUses();

    /// Valid and disjoint, in the order of the features.
    [[nodiscard]] Footprints read(const CollapseSettings& settings, const MapFrame& frame, Log& log,
                                  const Progress& progress) const;

private:
    [[nodiscard]] Building buildingOf(const Feature& feature, const Column& occupants, Log& log) const;
    [[nodiscard]] double heightOf(const Feature& feature, Log& log) const;
    void reviewPgaField(std::span<const Building> buildings, Log& log) const;
    /// Gives those with no PGA of their own that of the raster, or else the number.
    void shake(Footprints& footprints, const MapFrame& frame, Log& log, const Progress& progress) const;
    void markFallen(Footprints& footprints, const MapFrame& frame, Log& log, const Progress& progress) const;

    double pga_g_;
    std::optional<VectorInput> buildings_;
    std::optional<VectorInput> fallen_;
    std::optional<ShakeMap> shakeMap_;
    Column height_;
    Column damage_;
    Column structure_;
    Column pga_;
    std::optional<Column> use_;
};

} // namespace clearway
