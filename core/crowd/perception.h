#pragma once

#include "core/city/person.h"
#include "core/crowd/candidates.h"
#include "core/crowd/crowd_grid.h"
#include "core/crowd/walls.h"

namespace clearway {

inline constexpr double kEyeShareOfHeight = 0.93;

/// The most urgent collision that a person sees coming.
struct Threat {
    Hazard with = Hazard::None;
    /// Meaningful only where it is with a person.
    Slot other;
    float time_s = 0;
    float angle_deg = 0;
    float closingSpeed_ms = 0;
};

/// All that a person knows of their surroundings, from one look to the next. Steering uses nothing else.
struct Percept {
    /// No wall is nearer than this to their centre.
    double wallFree_m = 0;
    /// Near enough on any side to be touched before the next look.
    Nearest<20> felt;
    /// In the sector, and not hidden.
    Nearest<kMostSeen> seen;
    /// How far off the sector was searched to fill `seen`. The next look starts from there.
    double attention_m = kInfinity;
    Threat threat;
    /// Where the ray met something fixed, the goal that leads round it.
    std::optional<Vec2> sidestep;
};

/// A sector of sight, in the form that is quick to test.
struct Sector {
    double range_m = 0;
    /// The cosine of half its angle, squared with its sign kept.
    double edge = 0;
    /// Half its angle, as a turn.
    Vec2 halfAngle;

    Sector() = default;
    explicit Sector(const Traits& traits);

    /// Holds the sector out to `sight_m`, and all that is within `touch_m` on any side.
    [[nodiscard]] Box bounds(Vec2 eye, Vec2 heading, double sight_m, double touch_m) const;
};

/// One thread's means of looking. The paper's three senses: a sector of sight, a ray at leg height, and touch.
class Perception {
public:
    struct World {
        Bodies bodies;
        const CrowdGrid* grid = nullptr;
        const Walls* walls = nullptr;
        /// The most that any other person's edge can come from where their centre is now, before the next look.
        double othersReach_m = 0;
        double lookInterval_s = 0;
        /// Nobody steers by a threat, so a look that is not recorded finds none.
        bool findsThreats = true;
    };

    explicit Perception(const World& world) : world_(world) {}

    /// Fills `seen` and `felt`.
    void findPeople(Slot slot, const Traits& traits, const Sector& sector, Percept& percept);
    /// Fills `threat` and `sidestep`. `way` is where the person wants to go, and `goalRange_m` how far.
    void findThreat(const Body& self, const Traits& traits, const Neighbours& seen, Vec2 way, double goalRange_m,
                    Percept& percept) const;

private:
    void makeRoom(std::size_t people);
    void scan(const Body& self, const Sector& sector, double reach_m, double touch_m);
    void dropHidden(const Body& self, double wallFree_m);
    void castRay(const Body& self, const Traits& traits, Vec2 way, double goalRange_m, Percept& percept) const;

    World world_;
    Scanned scanned_;
    Candidates inSector_;
    Candidates inTouch_;
};

} // namespace clearway
