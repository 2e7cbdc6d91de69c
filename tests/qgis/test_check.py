"""The `check` algorithm lists every problem at once."""

from support import box, point, polygon, shape, street


def test_clean_inputs_have_no_problems(space):
    result = space.run("check", **street(BUILDINGS=[(box(20, 2, 30, 8), {"height_m": 9.0, "struct": "URML.PC"})]))
    assert (result.rows(), result.outputs["ERRORS"]) == ([], 0)


def test_every_problem_is_listed_at_its_place_with_errors_first(space):
    yard = shape("POLYGON((0 40,20 40,20 60,0 60,0 40),(5 45,15 45,15 55,5 55,5 45))")
    buildings = [
        (polygon((0, 20), (10, 30), (10, 20), (0, 30)), {"height_m": 5.0}),
        (box(20, 20, 30, 30), {"height_m": 5.0, "damage": "total"}),
        (yard, {}),
    ]
    result = space.run(
        "check",
        BUILDINGS=buildings,
        CLASS_FIELD="klass",
        STREETS=space.layer("bare.shp", [box(0, 0, 50, 10)], label=None),
        OBSTACLES=space.layer("astray", [box(0, 0, 1, 1)], label=4326),
        CARS=[box(22, 22, 26, 24)],
        ASSEMBLY=[point(25, 27), point(60, 0)],
        ORIGINS=[(point(10, 50), {}), (point(0, 0), {"speed_ms": 40.0})],
        ALPHAS="-1",
    )
    expected = [
        ("error", "ALPHAS", None),
        ("error", 'no field "klass"', None),
        ("error", "STREETS (bare) has no CRS", None),
        ("error", "cannot be in its CRS", None),
        ("error", 'damage is "total"', point(25, 25)),
        ("error", 'speed_ms is "40"', point(0, 0)),
        ("warning", "It stands inside a building", point(24, 23)),
        ("warning", "so nobody can go there", point(25, 27)),
        ("warning", "no way to any assembly site", point(10, 50)),
        ("repair", "outline was not valid", point(5, 25)),
        ("assumption", "no height", point(10, 50)),
        ("assumption", "structural class is assumed", None),
    ]
    problems = result.rows()
    assert [each["severity"] for each in problems] == [severity for severity, _, _ in expected]
    for problem, (_, words, place) in zip(problems, expected):
        assert words in problem["message"]
        assert problem["geometry"] is None if place is None else problem["geometry"].Equals(place)
    assert (result.outputs["ERRORS"], result.outputs["WARNINGS"]) == (6, 3)


def test_inputs_with_no_place_on_the_map_still_give_a_list(space):
    bare = space.layer("bare.shp", [box(0, 0, 5, 5)], label=None)
    assert space.run("check", BUILDINGS=bare, ASSEMBLY=bare).outputs["ERRORS"] == 3


def test_the_forecast_follows_the_damage_the_crowd_and_the_duration(space):
    def forecast(damage="collapse", **changes):
        house = (box(20, 20, 30, 30), {"height_m": 9.0, "damage": damage})
        given = {"BUILDINGS": [house], "ASSEMBLY": [box(200, 20, 220, 40)], "PEOPLE": 100, **changes}
        return space.run("check", **given).outputs

    usual = forecast()
    assert usual["EARTHQUAKE_S"] > forecast("none")["EARTHQUAKE_S"] == 0
    assert forecast(PEOPLE=1000)["WALK_S"] > 10 * usual["WALK_S"] > 10 * forecast(DURATION=10)["WALK_S"] > 0
