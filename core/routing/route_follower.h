#pragma once

#include "core/routing/funnel.h"
#include "core/routing/route_field.h"

namespace clearway {

struct Guidance {
    /// Towards the attraction point of the indicative route.
    Vec2 way{1, 0};
    /// The length of the rest of the route.
    double remaining_m = 0;
    /// The corner or the place on the site's edge that is being made for.
    Vec2 goal;
    bool goalIsSite = false;
    bool goalIsNew = false;
    /// The way holds for this much of the route: the goal is far, and nothing is near the line to it.
    double holdsFor_m = 0;
};

/// One person's progress along a route. The route itself touches its corners; the follower rounds each at a berth.
class RouteFollower {
public:
    RouteFollower() = default;
    /// `sweep`, from 0 to 1, is how much of the room at a corner this person takes. It spreads a crowd over a street.
    RouteFollower(const RouteField& field, double radius_m, double sweep)
        : field_(&field), radius_(radius_m), sweep_(sweep) {}

    /// Somebody who is stuck takes no more berth than they need.
    Guidance guide(Vec2 position, bool isStuck = false);
    /// Somebody whom a crowd holds up cuts the next corner less, by this much, until they only keep their lane.
    void swingWider(Vec2 position, double by_m);

    /// They will round their target as widely as this way passes it.
    void keepLane(Vec2 position, Vec2 way);
    void narrowLane(double by_m);
    /// The hand on which they have to pass their target, if it is a corner to be rounded.
    [[nodiscard]] std::optional<Hand> hand(Vec2 position) const;
    /// Whether a way that misses the goal of the last guidance still leads on: past it in the open, or into the site.
    [[nodiscard]] bool hasRoomFor(Vec2 way, Vec2 position, Vec2 goal) const;

    [[nodiscard]] const RouteField& field() const { return *field_; }
    void switchTo(const RouteField& field);
    /// The same, where the best node from their position is known.
    void switchTo(const RouteField& field, MapIndex node, Vec2 position);
    /// The node that they are making for, or kNowhere.
    [[nodiscard]] MapIndex target() const { return target_.node; }
    [[nodiscard]] double sweep() const { return sweep_; }

    /// Fetches what the next guidance will read first.
    void prefetchPlace() const;
    /// Fetches what it will read after that, once the first has come.
    void prefetchWaysOn() const;

private:
    struct Bend {
        MapIndex node = kNowhere;
        Vec2 position{kInfinity, kInfinity};
        double berth = 0;
        double widestBerth = 0;
        /// A wider berth that those on the inside force on them, and the most that there is room for.
        double lane = 0;
        double widestLane = kInfinity;
        Hand hand = Hand::Left;
        bool isDoor = false;
    };

    struct Gap {
        double width = kInfinity;
        /// Whether it ends at another corner, which others may round from the far side.
        bool isShared = false;
    };

    void advance(Vec2 position);
    void replan(Vec2 position);
    void makeFor(MapIndex node, Vec2 position);
    [[nodiscard]] std::optional<Hand> handOf(MapIndex node, Vec2 position) const;
    [[nodiscard]] Gap gapAt(MapIndex node, Vec2 position, Hand hand) const;
    [[nodiscard]] std::optional<Vec2> placeBehindCorner(const Entrance& entrance, Vec2 position) const;
    [[nodiscard]] bool isInView(MapIndex node, Vec2 position, MapIndex triangle) const;
    [[nodiscard]] double gainByVisiting(Vec2 position) const;
    [[nodiscard]] std::optional<Guidance> aim(Vec2 position) const;
    [[nodiscard]] std::optional<Guidance> headingTo(Vec2 goal, Vec2 position) const;
    [[nodiscard]] double wayRound(Vec2 position) const;
    [[nodiscard]] double leastBerth() const;

    const RouteField* field_ = nullptr;
    double radius_ = 0;
    double sweep_ = 0;
    MapIndex triangle_ = kNowhere;
    /// The target at the last guidance.
    MapIndex announced_ = kNowhere;
    Bend target_;
    Bend rounding_;
    /// Where they aim on the last leg, if not at the nearest point of the site.
    std::optional<Vec2> placeInSite_;
    /// Where the next node was last found to be hidden, or no gain.
    Vec2 lastTry_{kInfinity, kInfinity};
};

} // namespace clearway
