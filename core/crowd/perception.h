#pragma once

#include "core/city/person.h"
#include "core/crowd/crowd_grid.h"
#include "core/crowd/nearest.h"
#include "core/crowd/walls.h"

namespace clearway {

inline constexpr double kEyeShareOfHeight = 0.93;
/// The ray reaches as far as one walks in this time.
inline constexpr double kRayReach_s = 1.5;
/// Slower than this, two things are keeping their distance.
inline constexpr double kLeastClosing_ms = 0.1;

/// The most urgent collision that a person sees coming.
struct Threat {
    Hazard with = Hazard::None;
    /// Meaningful only where it is with a person.
    Slot other;
    float time_s = 0;
    float angle_deg = 0;
    float closingSpeed_ms = 0;
};

/// The angle and the closing speed of something at an offset, with a velocity against one's own.
Threat threatAt(const Body& self, Vec2 offset, Vec2 velocity, double time_s);

/// All that a person knows of their surroundings, from one look to the next. Steering uses nothing else.
struct Percept {
    /// No wall is nearer than this to their centre.
    float wallFree_m = 0;
    NearWalls walls;
    /// Near enough on any side to be touched before the next look.
    Nearest<kMostFelt> felt;
    /// In the sector, and not hidden.
    Nearest<kMostSeen> seen;
    Threat threat;
    /// Where the ray met something fixed, the goal that leads round it.
    std::optional<Vec2> sidestep;
};

/// A sector of sight.
struct Sector {
    float range_m = 0;
    /// Half its angle, as a turn.
    Float2 halfAngle;
    /// How far off it was searched at the last look. The next starts from there.
    float attention_m = 0;

    Sector() = default;
    explicit Sector(const Traits& traits);
};

/// People whom a look has found, each field in an array of its own. Those who are felt need no offset or height.
struct Candidates {
    std::vector<Slot> slots;
    std::vector<float> squaredRanges;
    /// From the eye.
    std::vector<float> east;
    std::vector<float> north;
    std::vector<float> heights;

    void makeRoom(std::size_t people) {
        if (slots.size() < people) [[unlikely]] {
            resize(2 * people);
        }
    }

private:
    void resize(std::size_t people);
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

    [[nodiscard]] const World& world() const { return world_; }
    /// Fills `sidestep`, and `threat` if the wall that the ray of this reach has hit is the most urgent. `way` is where
    /// the person wants to go.
    void noticeWall(const Body& self, const Walls::Hit& hit, Vec2 way, double reach_m, Percept& percept) const;

    /// Some walls that may be in the view of the person in a lane, and one that is.
    struct ScreenList {
        std::size_t lane = 0;
        std::span<const std::uint32_t> numbers;
    };
    struct ScreenInView {
        std::size_t lane = 0;
        const Wall* wall = nullptr;
    };

    /// Room to work in.
    Candidates inSector;
    Candidates inTouch;
    std::vector<ScreenList> screenLists;
    std::vector<ScreenInView> screensInView;

private:
    World world_;
};

} // namespace clearway
