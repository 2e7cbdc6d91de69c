#pragma once

#include "core/city/person.h"
#include "core/city/stretches.h"
#include "core/city/terrain.h"
#include "core/city/use.h"
#include "core/geometry/shape.h"

#include <cstdint>
#include <numbers>
#include <optional>
#include <string>

/// The city before the earthquake, in local metres. Every shape is valid and oriented.
namespace clearway {

enum class Damage : std::uint8_t { None, Facade, Collapse };

inline constexpr double kStoreyHeight_m = 3;
inline constexpr double kCarHeight_m = 1.5;
/// An assembly site given as a point is a disc of this radius.
inline constexpr double kPointSiteRadius_m = 1;

/// Footprints do not overlap one another.
struct Building {
    Shape footprint;
    double height_m = 0;
    /// Empty where it is to be drawn from the shaking.
    std::optional<Damage> damage;
    /// Hazus class and code level, as `URML.PC`. Empty where it is to be assumed.
    std::string structure;
    double pga_g = 0;
    /// A weight, or a head count where no number of people is set.
    std::optional<double> occupants;
    /// Its own stable id, unique in the scene, which keys every draw that concerns it.
    std::optional<std::uint64_t> key;
    Use use = Use::Other;

    [[nodiscard]] double floorArea_m2() const {
        return area(footprint) * std::max(1.0, std::round(height_m / kStoreyHeight_m));
    }
};

/// Stops feet. It also hides what is lower than it.
struct Obstacle {
    Shape shape;
    double height_m = 0;
};

struct Car {
    Shape shape;
    double height_m = kCarHeight_m;
};

struct AssemblySite {
    std::string name;
    Shape shape;
    /// How many it holds before the earthquake, where the user says so.
    std::optional<int> capacity;

    [[nodiscard]] bool isPoint() const {
        return area(shape) <= std::numbers::pi * kPointSiteRadius_m * kPointSiteRadius_m * 1.01;
    }
    /// A point says where a site is, and not how large.
    [[nodiscard]] bool hasKnownSize() const { return capacity || !isPoint(); }

    friend bool operator==(const AssemblySite&, const AssemblySite&) = default;
};

/// A street from one junction to the next, where the data knows its junctions.
struct NamedStreet {
    /// May be empty.
    std::string name;
    Carriageway stretches;
};

/// One person whom the user placed. What is empty is drawn, or chosen for them.
struct Origin {
    Vec2 position;
    std::optional<SiteId> site;
    std::optional<double> speed_ms;
    std::optional<double> radius_m;
    double delay_s = 0;
    std::optional<int> cohort;
    Ties ties;
};

/// A sign or a marshal, pointing from the start of its span to the end.
struct GuidanceLine {
    Segment span;
    double width_m = 10;
    /// How strongly it draws people along, from 0 to less than 1.
    double strength = 0.8;
};

/// How people behave in a place, or anywhere. It binds those who match whichever of its cohort and mobility it has.
struct SituationRule {
    /// Empty for anywhere.
    Shape place;
    std::optional<int> cohort;
    std::optional<Mobility> mobility;
    double speedShare = 1;
    double spacingShare = 1;
    double sight_m = kInfinity;
    /// They stand until this time.
    double waitUntil_s = 0;
    bool keepsAway = false;
    /// The intensity of an area stressor.
    double stress = 0;
};

/// All that designs have in common.
struct Scene {
    /// Nobody walks outside it.
    Shape area;
    std::vector<Building> buildings;
    std::vector<Obstacle> obstacles;
    /// Empty where the streets are not known.
    Shape carriageway;
    std::vector<NamedStreet> streets;
    /// Where vehicles come in. With none, they do so wherever a street leaves the area.
    std::vector<Vec2> entries;
    /// Nobody takes it as a short cut, but whoever starts there or has no other way crosses it.
    Shape privateGround;
    /// Walkers go at stair speed, and wheelchairs cannot pass.
    Shape steps;
    Terrain terrain;
    std::vector<AssemblySite> sites;
    /// Doors that the user placed. A building with none of these gets doors on its open walls.
    std::vector<Vec2> doors;
    /// Where there are any, they replace the drawn population.
    std::vector<Origin> origins;
    /// Signs and marshals, which only routing by a field heeds.
    std::vector<GuidanceLine> guidance;
    std::vector<SituationRule> situations;
};

} // namespace clearway
