#pragma once

#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/city/scene.h"

#include <span>

/// Which buildings fall, and where their rubble comes to lie. docs/method/collapse.md explains the method.
namespace clearway {

/// No survey of debris covers buildings taller than this.
inline constexpr double kTowerHeight_m = 30;
/// A larger footprint is probably several buildings drawn as one.
inline constexpr double kMergedBlockArea_m2 = 5000;

/// Which strikes may damage a neighbour. They are listed in any case.
enum class Pounding : std::uint8_t {
    Off,
    /// Only strikes that follow from stated damage, on neighbours with none stated. Hazus already counts the rest.
    Auto,
    /// Any strike, on any neighbour.
    All,
};

/// What the buildings that state no class are mostly built of.
enum class Construction : std::uint8_t {
    ByHeight,
    Masonry,
    ReinforcedMasonry,
    Timber,
    OldConcrete,
    ModernConcrete,
    Steel
};

struct CollapseSettings {
    /// Rubble at least this deep cannot be crossed.
    double blockingDepth_m = 0.5;
    /// The log-normal spread of the fragility curves.
    double beta = 0.4;
    Pounding pounding = Pounding::Auto;
    Construction construction = Construction::ByHeight;
    /// Rubble at least this deep stops a wheelchair.
    double wheelchairDepth_m = 0.1;
};

enum class DamageSource : std::uint8_t { Stated, Drawn, Pounding };

/// How a collapsed building came down.
enum class FallMode : std::uint8_t { None, Pancake, Topple };

struct BuildingDamage {
    Damage damage = Damage::None;
    DamageSource source = DamageSource::Stated;
    FallMode mode = FallMode::None;
    /// The Hazus class, as `URML.PC`.
    std::string structure;
    /// The building has no class of its own, so its height chose one.
    bool classAssumed = false;
    bool mergedBlock = false;
    bool tower = false;
};

/// A settled piece of a building, convex in plan.
struct Fragment {
    BuildingId building;
    Ring outline;
    double volume_m3 = 0;
    /// Above the ground, also where it lies on a roof.
    double top_m = 0;
    /// From where it stood to where it lies.
    Vec2 travel;
    /// When it landed, counted from when its building gave way.
    double landed_s = 0;
};

/// A connected part of a heap between two depths. Bands overlap neither one another nor a standing building.
struct RubbleBand {
    Shape shape;
    /// The band's mean.
    double depth_m = 0;
    bool passable = true;
    bool stopsWheels = false;
};

/// All that the debris of one building did to the walls and the roof of another.
struct Strike {
    BuildingId from;
    BuildingId struck;
    /// Where the hardest blow fell.
    Vec2 place;
    double impulse_kns = 0;
    /// The impulse over the struck building's mass.
    double jolt_ms = 0;
    /// What it raised the neighbour's damage to; None where it changed nothing.
    Damage caused = Damage::None;
};

struct Ruins {
    /// In the order of the scene's buildings.
    std::vector<BuildingDamage> buildings;
    std::vector<Fragment> debris;
    std::vector<RubbleBand> rubble;
    /// The bands that are not passable, as one shape. Bands stop a hair short of a standing wall; this runs on into
    /// it, so that the two unite without a slit.
    Shape impassable;
    std::vector<Strike> strikes;
};

/// Decides which buildings fall, and lets them. Cars play no part, so every layout gets the same earthquake.
/// A building whose debris cannot get `within` has its damage drawn, and leaves none.
/// Throws InputError for an unknown class or a setting out of range, and Cancelled.
Ruins collapse(std::span<const Building> buildings, const CollapseSettings& settings, RandomKey key,
               const Progress& progress, const std::optional<Box>& within = {});

} // namespace clearway
