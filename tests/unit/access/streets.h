#pragma once

#include "core/access/access_trial.h"
#include "core/geometry/overlay.h"
#include "tests/unit/support/shapes.h"

namespace clearway::testing {

/// A scene with all that access needs of it. Everything is drawn along the x axis, and then turned.
struct Streets {
    explicit Streets(double turn_rad = 0) : bearing(turn_rad) {}

    [[nodiscard]] Shape turned(const Shape& shape) const { return placed(shape, bearing, {0.13, 0.07}); }
    [[nodiscard]] Vec2 turned(Vec2 point) const { return rotated(point, direction(bearing)) + Vec2{0.13, 0.07}; }

    void addStreet(const Polyline& line, double width_m) {
        Polyline own;
        std::ranges::transform(line, std::back_inserter(own), [this](Vec2 point) { return turned(point); });
        scene.carriageway = unionOf({scene.carriageway, buffered(own, width_m / 2, Corners::Sharp)});
        scene.streets.push_back({"", stretchesAlong(own, width_m)});
    }
    void addHouse(const Shape& footprint, std::vector<Vec2> doors = {}) {
        scene.buildings.push_back({turned(footprint), 9});
        std::ranges::for_each(doors, [this](Vec2& door) { door = turned(door); });
        facts.doors.push_back(std::move(doors));
    }
    void addWall(const Shape& shape) { scene.obstacles.push_back({turned(shape), 3}); }
    void park(const Shape& car) { design.stalls.push_back({{turned(car)}, design.stalls.size()}); }

    double bearing;
    Scene scene;
    GroundFacts facts;
    AccessSettings settings;
    Design design;
    Ruins ruins;
};

/// The streets, worked out.
struct Tried {
    explicit Tried(const Streets& streets)
        : city(streets.scene, streets.facts, streets.settings, {}), ground(city, streets.ruins, {}),
          parked(city, streets.design, {}), trial(ground, parked), all(streets.design.stalls.size(), true) {}

    [[nodiscard]] double share_pct(Traffic traffic = Traffic::Vehicle) const {
        return trial.share_pct(traffic, trial.tally(traffic, all, {})).value();
    }

    AccessCity city;
    AccessGround ground;
    Parked parked;
    AccessTrial trial;
    Presence all;
};

/// A dead end 60 m long, with one house at its end and a short hose.
inline Streets deadEnd(double width_m, double bearing = 0) {
    Streets lane(bearing);
    lane.scene.area = lane.turned(box(0, -8, 70, 8));
    lane.addStreet({{0, 0}, {60, 0}}, width_m);
    lane.addHouse(box(62, -5, 68, 5));
    lane.settings.hose_m = 10;
    return lane;
}

} // namespace clearway::testing
