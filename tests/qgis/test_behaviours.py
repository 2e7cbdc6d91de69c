"""The other models and the behaviours: that each parameter and field reaches the engine, and the result."""

import pytest
from support import box, info, line, point, street

WALKER = [(point(0, 0), {"speed_ms": 1.0, "cohort": 3})]
PLACE = box(10, -10, 30, 10)


def end_s(result, person=0):
    return result.rows("people")[person]["end_s"]


def test_each_model_is_chosen_by_name_and_recorded(space):
    scene = street(ORIGINS=[(point(0, 0), {"count": 8})], BUILDINGS=[(box(20, -6, 25, 4), {"height_m": 5.0})])
    choices = [("ROUTING", name) for name in ("corridor", "grid", "field")]
    choices += [("STEERING", name) for name in ("reynolds", "social_force", "predictive")]
    walked = set()
    for parameter, name in choices:
        result = space.run("simulate", **scene, **{parameter: name})
        assert (info(result)[parameter], result.outputs["ARRIVED"]) == (name, 8)
        assert any("not fitted" in warning for warning in result.warnings) == (parameter == "STEERING")
        walked.add(result.rows("people")[0]["path_m"])
    assert len(walked) == len(choices)


def test_a_guidance_line_draws_people_and_needs_a_field(space):
    scene = street(GUIDANCE=[(line((0, 7), (50, 7)), {"width_m": 4.0, "strength": 0.9})])
    guided = space.run("simulate", **scene, ROUTING="field")
    assert guided.rows("trajectories")[0]["geometry"].Intersects(box(20, 6, 30, 8))
    assert any("guidance lines have no effect" in warning for warning in space.run("simulate", **scene).warnings)


@pytest.mark.parametrize(
    ("row", "seconds"),
    [
        ((PLACE, {"speed_pct": 50}), 70.4),
        ((PLACE, {"WAIT_S": "30,5"}), 70.5),
        ((PLACE, {"speed_pct": 50, "group": "Wheelchair"}), 50.4),
        ((None, {"speed_pct": 50, "group": 3}), 100.4),
    ],
)
def test_a_situation_binds_its_place_and_its_group(space, row, seconds):
    result = space.run("simulate", **street(ORIGINS=WALKER, SITUATIONS=[(box(-9, 5, -5, 9), {}), row]))
    assert end_s(result) == pytest.approx(seconds, abs=1)


def test_a_place_to_keep_away_from_is_gone_round(space):
    result = space.run("simulate", **street(SITUATIONS=[(box(10, -10, 30, 5), {"keep_away": "Yes"})]))
    assert not result.rows("trajectories")[0]["geometry"].Intersects(box(11, -10, 29, 4.5))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ((PLACE, {"speed_pct": 0.5}), 'speed_pct is "0.5"'),
        ((PLACE, {"keep_away": "perhaps"}), 'keep_away is "perhaps"'),
        ((PLACE, {"wait_s": 5, "group": "children"}), 'group is "children"'),
        ((None, {"wait_s": 5}), "needs a group"),
    ],
)
def test_a_situation_that_cannot_be_read_is_refused(space, row, cause):
    message = space.refusal("simulate", **street(SITUATIONS=[(PLACE, {}), row]))
    assert cause in message
    assert "SITUATIONS" in message


def test_a_situation_that_changes_nothing_is_pointed_out(space):
    result = space.run("simulate", **street(SITUATIONS=[(PLACE, {"slow": 50})]))
    assert any("changes nothing" in warning for warning in result.warnings)


def test_families_of_origins_are_named_as_people_type_them(space):
    origins = [(point(10, 0), {"family": "Öztürk"}), (point(0, 0), {"family": " öztürk", "dependence": 1.0})]
    result = space.run("simulate", **street(ORIGINS=origins))
    helper, dependant = result.rows("behaviours")
    assert (helper["family"], dependant["family"], helper["helps_id"], helper["altruism"]) == (1, 1, 2, 1)
    assert 5 < helper["met_s"] == dependant["met_s"] < 12
    assert end_s(result, 0) == pytest.approx(end_s(result, 1), abs=2)


def test_behaviours_are_recorded_only_when_they_are_on(space):
    assert space.run("simulate", **street()).rows("behaviours") == []
    stressed = space.run("simulate", **street(STRESS=True, STRESS_DEADLINE=0, STRESS_CAP=0.3))
    assert stressed.rows("behaviours")[0]["stress_max"] == pytest.approx(0.3)
    aimless = space.run("simulate", **street(AIMLESS_SHARE=1, DURATION=30))
    assert (aimless.rows("behaviours")[0]["aimless"], end_s(aimless)) == (1, None)


def test_compare_says_whether_the_call_holds_under_each_model(space):
    layouts = [space.layer("open", [box(20, 8, 24, 9)]), space.layer("wall", [box(20, -10, 22, 8)])]
    scene = street(ORIGINS=[(point(15, -8), {"count": 3})])
    result = space.run("compare", **scene, LAYOUTS=layouts, REPLICATES=8, OTHER_MODELS="all", STEERING="reynolds")
    calls = {row["group"]: row["call"] for row in result.rows("group_verdict") if row["headline"] and row["call"]}
    assert calls == dict.fromkeys(("grid", "field", "anticipation", "social_force", "predictive"), "worse")
    assert 'With ROUTING=grid, the call on "wall" holds' in result.outputs["SUMMARY"]
    assert 'With STEERING=anticipation, the call on "wall" holds' in result.outputs["SUMMARY"]
