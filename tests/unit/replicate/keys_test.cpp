#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

#include <map>

// A building's draws follow its key, and not its place in the list.
namespace clearway::testing {
namespace {

constexpr std::uint64_t kLoneKey = 77;

/// A lone ruin, listed first, and far from it a terrace whose houses fall on one another.
Trial town() {
    Trial trial(box(-120, -30, 130, 30), {box(110, -15, 128, 15)});
    trial.scene.buildings.push_back({.footprint = box(-100, 0, -90, 10),
                                     .height_m = 9,
                                     .damage = Damage::Collapse,
                                     .occupants = 3,
                                     .key = kLoneKey});
    for (int house = 0; house < 8; ++house) {
        trial.scene.buildings.push_back({.footprint = box(10.0 * house, 0, 10.0 * house + 10, 10),
                                         .height_m = 7.0 + house,
                                         .pga_g = 0.45,
                                         .occupants = 4,
                                         .key = 500 - 7 * house});
    }
    trial.scene.buildings[3].damage = trial.scene.buildings[4].damage = Damage::Collapse;
    trial.settings.population.people = 0;
    trial.settings.crowd.duration_s = 1;
    return trial;
}

struct Drawn {
    Damage damage = Damage::None;
    FallMode mode = FallMode::None;
    std::vector<double> debris;
    std::vector<double> occupants;

    friend bool operator==(const Drawn&, const Drawn&) = default;
};

std::map<std::uint64_t, Drawn> drawnByKey(const Trial& trial) {
    const RunResult result = trial.run();
    std::map<std::uint64_t, Drawn> all;
    const auto of = [&](BuildingId id) -> Drawn& { return all[*trial.scene.buildings[id.index()].key]; };
    for (BuildingId id; const BuildingDamage& state : result.ruins.buildings) {
        of(id) = {state.damage, state.mode};
        ++id;
    }
    for (const Fragment& piece : result.ruins.debris) {
        std::vector<double>& debris = of(piece.building).debris;
        debris.insert(debris.end(), {piece.travel.x, piece.travel.y, piece.volume_m3, piece.top_m});
    }
    for (const Person& person : result.people) {
        std::vector<double>& occupants = of(*person.building).occupants;
        occupants.insert(occupants.end(), {person.start.x, person.start.y, person.delay_s, person.traits.speed_ms,
                                           person.traits.height_m});
    }
    return all;
}

TEST(BuildingKeys, DroppingOneBuildingRedrawsNoOther) {
    Trial trial = town();
    auto expected = drawnByKey(trial);
    ASSERT_GT(std::ranges::count_if(expected, [](const auto& entry) { return !entry.second.debris.empty(); }), 3);
    expected.erase(kLoneKey);
    trial.scene.buildings.erase(trial.scene.buildings.begin());
    EXPECT_EQ(drawnByKey(trial), expected);
}

TEST(BuildingKeys, ReorderingTheBuildingsRedrawsNone) {
    Trial trial = town();
    const auto expected = drawnByKey(trial);
    std::ranges::reverse(trial.scene.buildings);
    EXPECT_EQ(drawnByKey(trial), expected);
}

TEST(BuildingKeys, AnotherKeyGivesOtherDraws) {
    Trial trial = town();
    const Drawn before = drawnByKey(trial).at(kLoneKey);
    trial.scene.buildings.front().key = kLoneKey + 1;
    const Drawn after = drawnByKey(trial).at(kLoneKey + 1);
    EXPECT_NE(after.debris, before.debris);
    EXPECT_NE(after.occupants, before.occupants);
}

} // namespace
} // namespace clearway::testing
