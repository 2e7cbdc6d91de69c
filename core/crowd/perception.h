#pragma once

#include "core/crowd/crowd_grid.h"
#include "core/crowd/walls.h"
#include "core/site/person.h"

#include <array>

namespace clearway {

/// The slots of the nearest few people, with no allocation.
template <std::size_t Capacity>
struct Nearest {
    static constexpr std::size_t kCapacity = Capacity;

    std::array<std::uint32_t, Capacity> people{};
    std::uint32_t count = 0;

    [[nodiscard]] const std::uint32_t* begin() const { return people.data(); }
    [[nodiscard]] const std::uint32_t* end() const { return people.data() + count; }
};

/// The most urgent collision that a person sees coming.
struct Threat {
    Hazard with = Hazard::None;
    std::uint32_t other = kNobody;
    float time_s = 0;
    float angle_deg = 0;
    float closingSpeed_ms = 0;
};

/// All that a person knows of their surroundings, from one look to the next. Steering uses nothing else.
struct Percept {
    /// In the sector, and not hidden.
    Nearest<12> seen;
    /// Near enough on any side to be touched before the next look.
    Nearest<20> felt;
    /// How far off the sector was searched to fill `seen`. The next look starts from there.
    double attention_m = kInfinity;
    Threat threat;
    /// Where the ray met something fixed, the goal that leads round it.
    std::optional<Vec2> sidestep;
};

/// One thread's means of looking. The paper's three senses: a sector of sight, a ray at leg height, and touch.
class Perception {
public:
    struct World {
        std::span<const Body> bodies;
        const CrowdGrid* grid = nullptr;
        const Walls* walls = nullptr;
        /// The most that any other person's edge can come from where their centre is now, before the next look.
        double othersReach_m = 0;
        double lookInterval_s = 0;
        double shortestPerson_m = 0;
    };

    explicit Perception(const World& world) : world_(world) {}

    /// `way` is where the person wants to go, and `goalRange_m` how far.
    void look(std::uint32_t person, const Traits& traits, Vec2 way, double goalRange_m, Percept& percept);

private:
    struct Candidate {
        double squaredRange = 0;
        std::uint32_t person = 0;

        friend auto operator<=>(const Candidate&, const Candidate&) = default;
    };

    void scan(std::uint32_t person, const Traits& traits, double reach_m, double touch_m);
    void dropHidden(const Body& self, double reach_m);
    void weighPeople(const Body& self, const Traits& traits, Percept& percept) const;
    void castRay(const Body& self, const Traits& traits, Vec2 way, double goalRange_m, Percept& percept) const;

    World world_;
    std::vector<Candidate> inSector_;
    std::vector<Candidate> inTouch_;
    std::vector<const Wall*> screens_;
};

} // namespace clearway
