"""Where the emergency vehicle and wheelchairs get to, in `simulate`, `compare`, `merge`, `approach` and `kerbs`."""

import pytest
from lanes import NEAR, across_the_lane, column, fence, houses, lane, pinch, shares, tower, verdict
from support import ORIGIN, box, contents, info, line, point

THROUGH = [(line((0, 0), (150, 0)), {"width_m": 7.0})]
VAST = [box(0, -20, 150, 30), box(3300, 3300, 3310, 3310)]


@pytest.fixture
def layouts(space):
    return [space.layer("both", pinch()), space.layer("one", pinch()[:1])]


def warned(result):
    return " ".join(result.warnings)


def test_an_open_lane_serves_every_house_and_site(space):
    result = space.run("simulate", **lane())
    assert shares(result) == (100, 100)
    found = [(row["bldg_id"], row["engine"], row["before"], row["wheel"]) for row in result.rows("access")]
    assert found == [(1, 1, 1, 1), (2, 1, 1, 1)]
    assert result.rows("access")[0]["geometry"].Area() == pytest.approx(NEAR.Area())
    assert column(result, "sites", "engine") == [1]
    (street,) = result.rows("street_access")
    assert (street["street"], street["engine_pct"], street["wheel_pct"]) == ("Mill Lane", 100, 100)
    assert street["eng_gain"] is street["wheel_gain"] is None
    assert not result.warnings


def test_two_cars_abreast_keep_the_vehicle_from_all_behind_them(space):
    sites = [(box(2, -18, 10, -10), {"name": "green"}), (box(120, -18, 130, -10), {"name": "far green"})]
    result = space.run("simulate", **lane(ASSEMBLY=sites), CARS=pinch())
    assert shares(result) == (25, 100)
    assert column(result, "access", "engine") == column(result, "access", "before") == [1, 0]
    assert column(result, "sites", "engine") == [1, 0]
    assert "hose's length of assembly site 'far green'" in warned(result)
    assert column(result, "street_access", "engine_pct") == [pytest.approx(100 * 30 / 130, abs=4)]


@pytest.mark.parametrize(
    ("gap_m", "settings", "expected_pct"),
    [
        (3.55, {}, 100),
        (3.4, {"NEEDED_WIDTH": 3.3}, 100),
        (3.55, {"NEEDED_WIDTH": 3.7}, 25),
        (3.4, {"HOSE_M": 70}, 25),
        (3.4, {"HOSE_M": 90}, 100),
        (2.65, {"NEEDED_WIDTH": 2, "VEHICLE": "engine"}, 100),
        (2.65, {"NEEDED_WIDTH": 2, "VEHICLE": "ambulance"}, 25),
        (2.85, {"NEEDED_WIDTH": 2, "VEHICLE": "ambulance"}, 100),
        (2.85, {"NEEDED_WIDTH": 2, "VEHICLE": "engine_us"}, 25),
    ],
)
def test_the_width_the_hose_and_the_vehicle_decide(space, gap_m, settings, expected_pct):
    assert shares(space.run("simulate", **lane(), CARS=pinch(gap_m), **settings))[0] == expected_pct


def test_a_taller_house_counts_for_more(space):
    assert shares(space.run("simulate", **lane(BUILDINGS=houses(height_m=18.0)), CARS=pinch()))[0] == pytest.approx(10)


def test_rubble_shuts_what_was_open_before(space):
    result = space.run("simulate", **lane(BUILDINGS=houses(tower(damage="collapse"))))
    assert column(result, "access", "engine") == [1, 0, 1]
    assert column(result, "access", "before") == [1, 1, 1]
    assert column(result, "access", "wheel")[2] is None
    (street,) = result.rows("street_access")
    assert street["engine_pct"] < 30 < street["before_pct"] == 100


def test_a_house_outside_the_area_does_not_count(space):
    result = space.run("simulate", **lane(BUILDINGS=houses(box(60, 50, 90, 70))), CARS=pinch())
    assert shares(result) == (25, 100)
    assert column(result, "access", "engine") == [1, 0, None]
    assert "outside the study area" in space.refusal("approach", INPUT=result.path, BUILDING=3)


def test_entries_replace_the_ends_of_a_through_street(space):
    given = lane(STREETS=THROUGH, CARS=pinch(x=70), HOSE_M=20)

    def reached(**entries):
        return column(space.run("simulate", **given, **entries), "access", "engine")

    assert reached() == [1, 1]
    assert reached(ENTRIES=[point(0, 0)]) == [1, 0]
    assert reached(ENTRIES=[point(145, 9)]) == [0, 1]


def test_entries_that_meet_no_street_are_named(space):
    astray = point(80, 25)
    assert "no entry within 10 m of a street" in space.refusal("simulate", **lane(), ENTRIES=[astray])
    assert "needs STREETS" in space.refusal("simulate", **lane(STREETS=None), ENTRIES=[astray])
    assert "no vehicle enters there" in warned(space.run("simulate", **lane(), ENTRIES=[point(0, 0), astray]))


def test_where_no_street_leaves_the_area_its_ends_stand_in(space):
    result = space.run("simulate", **lane(AREA=[box(-20, -20, 150, 30)]))
    assert shares(result)[0] == 100
    assert "vehicles enter at the outermost ends" in warned(result)


def test_without_streets_only_wheelchairs_are_known(space):
    result = space.run("simulate", **lane(STREETS=None))
    assert shares(result) == (None, 100)
    assert column(result, "access", "engine") == column(result, "access", "before") == [None, None]
    assert column(result, "sites", "engine") == [None]
    assert result.rows("street_access") == []
    assert "with STREETS" in space.refusal("approach", INPUT=result.path)


def test_a_street_too_narrow_to_enter_is_pointed_out(space):
    result = space.run("simulate", **lane(STREETS=[(line((0, 0), (130, 0)), {"width_m": 2.0})]))
    assert shares(result)[0] is None
    assert "has room for the vehicle where it would enter" in warned(result)


def test_too_large_an_area_gets_no_access(space, layouts):
    result = space.run("simulate", **lane(AREA=VAST))
    assert shares(result) == (None, None)
    assert "over 10 km²" in warned(result)
    assert "within 10 km²" in space.refusal("compare", **lane(AREA=VAST), LAYOUTS=layouts, WALK=False)
    assert "within 10 km²" in space.refusal("kerbs", **lane(AREA=VAST), LAYOUT=layouts[0], GOAL="wheel_pct")


@pytest.mark.parametrize(("gap_m", "expected"), [(0.7, [1, 0]), (0.9, [1, 1])])
def test_a_wheelchair_needs_more_room_than_a_walker(space, gap_m, expected):
    given = lane(OBSTACLES=fence(), ORIGINS=[point(66, 0)])
    result = space.run("simulate", **given, CARS=[across_the_lane(gap_m)])
    assert column(result, "access", "wheel") == expected
    assert shares(result)[1] == 25 + 75 * expected[1]
    assert column(result, "people", "outcome") == ["arrived"]


def test_steps_stop_both(space):
    result = space.run("simulate", **lane(OBSTACLES=fence()), GROUND=[(box(58, -4, 63, 4), {"kind": "steps"})])
    assert shares(result) == (25, 25)


def test_without_the_crowd_the_vehicle_decides(space, layouts):
    result = space.run("compare", **lane(ORIGINS=None), LAYOUTS=layouts, WALK=False, REPLICATES=8)
    one = verdict(result, "engine_pct")["one"]
    assert (one["headline"], one["margin"], one["call"]) == (1, 1, "better")
    assert (one["mean"], one["diff"], one["ci_low"], one["ci_high"]) == pytest.approx((100, 75, 75, 75))
    assert verdict(result, "wheel_pct")["one"]["call"] == "equivalent"
    assert (info(result)["HEADLINE"], info(result)["MARGIN"]) == ("engine_pct", "1")
    assert "the emergency vehicle reaches rises by 75.0" in result.outputs["SUMMARY"]
    for measure in ("mean_s", "cut_off", "ontime_pct", "t95_s", "hull_m2"):
        assert set(column(result, "runs", measure)) == {None}, measure

    assert (
        column(result, "access_chance_1", "engine_pct") == column(result, "access_chance_1", "before_pct") == [100, 0]
    )
    assert column(result, "access_chance_1", "eng_gain") == [None, None]
    assert column(result, "access_chance_2", "eng_gain") == [0, 100]
    assert column(result, "access_chance_2", "wheel_gain") == [0, 0]
    assert column(result, "street_access_2", "eng_gain") == [pytest.approx(100 * 100 / 130, abs=4)]


def test_without_the_crowd_or_streets_wheelchairs_decide(space):
    layouts = [space.layer(name, [across_the_lane(gap_m)]) for name, gap_m in (("wide", 0.9), ("tight", 0.7))]
    given = lane(STREETS=None, OBSTACLES=fence())
    result = space.run("compare", **given, LAYOUTS=layouts, WALK=False, REPLICATES=8, MARGIN=3)
    tight = verdict(result, "wheel_pct")["tight"]
    assert (tight["headline"], tight["margin"], tight["diff"], tight["call"]) == (1, 3, -75, "worse")
    assert column(result, "access_chance_2", "wheel_gain") == [0, -100]


def test_with_the_crowd_a_difference_in_access_is_told_too(space, layouts):
    result = space.run("compare", **lane(), LAYOUTS=layouts, REPLICATES=8)
    assert verdict(result, "mean_s")["one"]["call"] == "equivalent"
    assert 'For access, "one" is better' in result.outputs["SUMMARY"]


def test_a_measure_of_access_has_its_own_margin(space, layouts):
    result = space.run("compare", **lane(), LAYOUTS=layouts, REPLICATES=1, WALK=False, HEADLINE="wheel_pct", MARGIN=4)
    assert [verdict(result, measure)["one"]["margin"] for measure in ("wheel_pct", "engine_pct")] == [4, 1]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"HEADLINE": "cut_off"}, "cut_off, which needs the crowd"),
        ({"TWICE_THE_PEOPLE": True}, "which WALK leaves out"),
        ({"HEADLINE": "engine_pct", "STREETS": None}, "needs STREETS"),
        ({"STREETS": [line((0, 60), (130, 60))]}, "needs STREETS in the study area"),
        ({"BUILDINGS": None}, "needs BUILDINGS"),
    ],
)
def test_a_comparison_that_could_give_no_answer_is_refused(space, layouts, changes, words):
    assert words in space.refusal("compare", **lane(**changes), LAYOUTS=layouts, WALK=False)


def test_chances_count_the_earthquakes_and_parts_merge_into_them(space, layouts):
    city = lane(BUILDINGS=houses(tower(struct="URMM.PC")), PGA=0.3)
    study = {**space.parameters(**city), "LAYOUTS": layouts, "WALK": False}
    del study["OUTPUT"]
    whole = space.run("compare", **study, REPLICATES=12)
    open_in = [row["engine_pct"] == 100 for row in whole.rows("runs") if row["layout"] == "one"]
    assert 0 < sum(open_in) < 12
    far = whole.rows("access_chance_2")[1]
    assert (far["engine_pct"], far["before_pct"]) == pytest.approx((100 * sum(open_in) / 12, 100))

    parts = [space.run("compare", **study, FIRST_REPLICATE=first, REPLICATES=6, THREADS=1).path for first in (6, 0)]
    assert contents(space.run("merge", INPUTS=parts).path) == contents(whole.path)
    other = space.run("compare", **study, FIRST_REPLICATE=12, REPLICATES=1, HOSE_M=50)
    assert "differ in HOSE_M" in space.refusal("merge", INPUTS=[whole.path, other.path])

    for is_open in (True, False):
        way = space.run("approach", INPUT=whole.path, BUILDING=2, LAYOUT=2, REPLICATE=open_in.index(is_open))
        assert way.outputs["SUMMARY"].startswith("The vehicle reaches" if is_open else "Rubble keeps")


def approach(space, building, **changes):
    """Its sentence, and its rows by their kind."""
    way = space.run("approach", INPUT=space.run("simulate", **lane(**changes)).path, BUILDING=building)
    return way.outputs["SUMMARY"], {row["kind"]: row for row in way.rows()}


def test_an_approach_sweeps_no_car_and_ends_with_a_hose(space):
    words, drawn = approach(space, 2, CARS=pinch(4))
    assert words.startswith("The vehicle reaches building 2")
    assert set(drawn) == {"building", "car", "path", "vehicle", "hose"}
    assert not any(drawn["path"]["geometry"].Intersects(car) for car in pinch(4))
    assert drawn["path"]["length_m"] == pytest.approx(105, abs=8)
    assert drawn["vehicle"]["geometry"].Area() == pytest.approx(8 * 2.55, abs=0.1)
    assert drawn["hose"]["length_m"] == pytest.approx(12 - 3.5, abs=2)
    assert drawn["hose"]["geometry"].Distance(drawn["building"]["geometry"]) < 0.6


def test_an_approach_shows_the_pinch_and_its_gap(space):
    words, drawn = approach(space, 2, CARS=pinch())
    assert words.startswith("Parked cars")
    assert "The gap there is 3.4 m, and it needs 3.5 m." in words
    assert set(drawn) == {"building", "car", "path", "pinch", "gap"}
    assert drawn["gap"]["length_m"] == pytest.approx(3.4)
    assert drawn["gap"]["geometry"].Centroid().GetX() - ORIGIN[0] == pytest.approx(32.2, abs=2.3)


def test_an_approach_says_when_the_hose_is_too_short(space):
    words, drawn = approach(space, 1, HOSE_M=5)
    assert "out of reach even with no car and no earthquake" in words
    assert drawn["hose"]["length_m"] > 5


def test_an_approach_names_what_its_result_lacks(space):
    result = space.run("simulate", **lane()).path
    assert "BUILDING is 3, and it has 2 buildings" in space.refusal("approach", INPUT=result, BUILDING=3)
    assert "LAYOUT is 2" in space.refusal("approach", INPUT=result, LAYOUT=2)
    assert "no result of simulate" in space.refusal("approach", INPUT=space.layer("cars", pinch()))
    assert "also an input" in space.refusal("approach", INPUT=result, OUTPUT=result)


def two_pinches():
    """A row at the north kerb, and two lone cars across from it."""
    row = [box(x, 1.7, x + 4.4, 3.5) for x in range(20, 55, 5)]
    return row + [pinch(x=x)[0] for x in (25, 45)]


def test_kerbs_clears_two_pinches_in_a_row_and_no_other_bay(space):
    side_street = (line((130, 0), (130, -15)), {"width_m": 5.0, "name": "Well Street"})
    given = lane(STREETS=[*lane()["STREETS"], side_street], LAYOUT=two_pinches())
    result = space.run("kerbs", **given, GOAL="engine_pct", REPLICATES=8)
    (change,) = result.rows("changes")
    assert (change["step"], change["bays"], change["gain"]) == (1, 2, 75)
    assert (change["street"], change["side"], change["between"]) == ("Mill Lane", "south", "off Well Street")
    curve = [(row["step"], row["bays"], row["gain"], row["ci_low"], row["ci_high"]) for row in result.rows("frontier")]
    assert curve == [(0, 0, 0, 0, 0), (1, 2, 75, 75, 75), (None, 9, 75, 75, 75)]
    assert [(row["class"], row["bays"], row["street"]) for row in result.rows("kerbs")] == [
        ("remove", 2, "Mill Lane"),
        ("unproven", 7, "Mill Lane"),
    ]
    (summary,) = result.rows("summary")
    assert [summary[field] for field in ("goal", "as_parked", "gain", "all_gain", "at_best", "proposed")] == [
        *("engine_pct", 25, 75, 75, 100, 1)
    ]
    assert summary["gain_s"] is summary["cars_s"] is None
    assert column(result, "access_chance", "eng_gain") == [0, 100]
    assert column(result, "street_access", "engine_pct")[0] == 100
    assert "The streets to change, with their bays: Mill Lane (2)." in result.outputs["SUMMARY"]


def test_kerbs_opens_a_way_for_wheelchairs_and_says_where_with_no_street(space):
    given = lane(STREETS=None, OBSTACLES=fence(), LAYOUT=[across_the_lane(0.7), *pinch()])
    (change,) = space.run("kerbs", **given, GOAL="wheel_pct", REPLICATES=8).rows("changes")
    assert (change["bays"], change["gain"], change["side"]) == (1, 75, None)
    assert change["street"].startswith("Parking at 42506")
    assert "needs STREETS" in space.refusal("kerbs", **given, GOAL="engine_pct")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"LAYOUT": pinch(4)}, "parking makes no difference in any of these earthquakes"),
        ({"MOST_BAYS": 1}, "takes more bays than MOST_BAYS, which is 1"),
        ({"REPLICATES": 7}, "it takes 8 earthquakes to confirm a gain. Raise REPLICATES"),
        ({"MARGIN": 80}, "does not confirm a gain beyond 80.0"),
    ],
)
def test_kerbs_says_why_it_proposes_nothing(space, changes, words):
    result = space.run("kerbs", **lane(**{"LAYOUT": two_pinches(), "REPLICATES": 8, **changes}), GOAL="engine_pct")
    assert result.outputs["SUMMARY"].startswith("No proposal")
    assert words in result.outputs["SUMMARY"]
    assert "PROPOSAL_LAYER" not in result.outputs
    assert result.rows("changes") == []
