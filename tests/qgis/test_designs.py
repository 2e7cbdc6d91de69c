"""Layouts with a field `element`: street furniture, a wider pavement, another site and a retrofit."""

import pytest
from lanes import across_the_lane, column, fence, houses, lane, pinch, shares, tower, verdict
from support import box, point

OVER_THE_TOWER = box(40, 6, 44, 10)
FAR_GREEN = box(120, -18, 130, -10)


def element(kind, shape, **fields):
    return shape, {"element": kind, **fields}


def test_an_obstacle_narrows_the_lane_and_is_no_bay(space):
    car, planter = pinch()
    design = [element(None, car), element("Obstacle", planter, height_m=0.8)]
    result = space.run("simulate", **lane(), CARS=design)
    assert shares(result)[0] == 25
    barriers = {row["kind"]: row["height_m"] for row in result.rows("barriers")}
    assert (barriers["car"], barriers["obstacle"]) == pytest.approx((1.5, 0.8))
    layouts = [space.layer("cars", pinch()), space.layer("planter", design)]
    assert column(space.run("compare", **lane(), LAYOUTS=layouts, REPLICATES=1), "layouts", "bays") == [2, 1]


def test_a_pavement_is_taken_from_vehicles_and_given_to_people(space):
    given = lane(ORIGINS=[point(6, 8)])
    plain = space.run("simulate", **given, ENTRIES=[point(20, 0)])
    paved = space.run("simulate", **given, ENTRIES=[point(20, 0)], CARS=[element("pavement", box(0, -4, 14, 4))])
    assert column(paved, "summary", "road_s")[0] == 0 < column(plain, "summary", "road_s")[0]
    for left_m, expected_pct in ((3.4, 25), (3.6, 100)):
        narrowed = [element("pavement", box(30, left_m - 3.5, 50, 4))]
        assert shares(space.run("simulate", **given, CARS=narrowed)) == (expected_pct, 100)


def test_another_site_serves_those_who_were_shut_in(space):
    given = lane(OBSTACLES=fence(), ORIGINS=[point(115, -14)])
    van = element("car", across_the_lane(0))
    design = [van, element("site", FAR_GREEN, name="far green"), element("site", box(80, 20, 85, 25))]
    layouts = [space.layer("shut", [van]), space.layer("more", design)]
    result = space.run("compare", **given, LAYOUTS=layouts, REPLICATES=8)
    assert [verdict(result, measure)["more"]["diff"] for measure in ("wheel_pct", "cut_off")] == [75, -1]
    assert column(result, "sites_1", "name") == ["green"]
    assert [(row["name"], row["arrived"]) for row in result.rows("sites_2")] == [
        *(("green", 0), ("far green", 1), ("New site 2", 0))
    ]


def test_a_retrofit_keeps_only_its_own_buildings_up(space):
    city = lane(BUILDINGS=houses(tower(damage="collapse"), damage="facade"))
    result = space.run("simulate", **city, CARS=[element("retrofit", OVER_THE_TOWER)])
    assert column(result, "buildings", "damage") == ["none", "facade", "none"]
    assert shares(result)[0] == 100


def test_a_retrofit_to_a_class_is_that_class_on_the_same_earthquakes(space):
    def runs(struct, design):
        city = lane(BUILDINGS=houses(tower(struct=struct)), PGA=0.4)
        layouts = [space.layer(f"plain {struct}.gpkg", []), space.layer(f"design {struct}.gpkg", design)]
        result = space.run("compare", **city, LAYOUTS=layouts, WALK=False, REPLICATES=8)
        by_layout = {}
        for row in result.rows("runs"):
            by_layout.setdefault(row["layout"].split()[0], []).append(row["engine_pct"])
        return result, by_layout

    result, weak = runs("URMM.PC", [element("retrofit", OVER_THE_TOWER, struct="c2m-hc")])
    assert weak["design"] == runs("C2M.HC", [])[1]["plain"]
    assert sum(weak["design"]) > sum(weak["plain"])
    completed, riseless = runs("URMM.pc", [element("retrofit", OVER_THE_TOWER, struct="C2.HC")])
    assert riseless == weak
    assert "C2M.HC" in column(completed, "buildings_2", "struct")
    assert 'Its class "C2.HC" is partly assumed' in completed.log
    assert column(result, "buildings_2", "damage")[:2] == column(result, "buildings", "damage")[:2]


@pytest.mark.parametrize(
    ("feature", "words"),
    [
        (element("parklet", box(30, 2, 34, 3)), 'is "parklet", but must be car, obstacle, pavement, site or retrofit'),
        (element("retrofit", OVER_THE_TOWER, struct="steel"), "steel"),
    ],
)
def test_what_is_unknown_is_refused_by_name(space, feature, words):
    design = space.layer("design", [element("car", pinch()[0]), feature])
    assert words in space.refusal("simulate", **lane(), CARS=design)
    assert words in space.refusal("compare", **lane(), LAYOUTS=[space.layer("cars", pinch()), design], WALK=False)
    assert words in space.refusal("kerbs", **lane(), LAYOUT=design, GOAL="engine_pct")
    assert any(words in row["message"] for row in space.run("check", **lane(), CARS=design).rows())


@pytest.mark.parametrize(
    ("feature", "words"),
    [
        (element("pavement", box(30, 6, 40, 8)), "lies on no carriageway"),
        (element("site", box(30, 40, 40, 50)), "outside the study area"),
        (element("retrofit", box(9, 11, 12, 14)), "covers the middle of no building"),
    ],
)
def test_an_element_that_changes_nothing_is_pointed_out(space, feature, words):
    assert words in " ".join(space.run("simulate", **lane(), CARS=[feature]).warnings)


def test_a_proposal_keeps_all_else_and_works_as_a_layout(space):
    car, planter = pinch()
    design = [
        element("car", car, bay_id=11),
        element("car", box(70, 1.7, 74.4, 3.5), bay_id=12, p_parked=0.5, height_m=2.0, street="Mill Lane"),
        element("car", box(80, 1.7, 84.4, 3.5), bay_id=13, p_parked=0.0),
        element("obstacle", planter, height_m=0.8),
        element("pavement", box(90, 2.5, 100, 4)),
        element("site", FAR_GREEN, name="far green", capacity=250),
        element("retrofit", box(12, 14, 18, 20), struct="W1.HC"),
    ]
    layout = space.layer("today", design)
    found = space.run("kerbs", **lane(), LAYOUT=layout, GOAL="engine_pct", REPLICATES=8)
    kept = {row["element"]: row for row in found.rows("proposal")}
    assert len(found.rows("proposal")) == len(kept) == 5
    for shape, fields in [design[1], *design[3:]]:
        row = kept[fields["element"]]
        assert {name: row[name] for name in fields} == pytest.approx(fields)
        assert row["geometry"].SymDifference(shape).Area() < 0.01
    assert len(found.rows("bays")) == 1

    proposal = found.outputs["PROPOSAL_LAYER"]
    result = space.run("compare", **lane(), LAYOUTS=[layout, proposal], WALK=False, REPLICATES=8)
    assert column(result, "layouts", "bays") == [3, 2]
    assert verdict(result, "engine_pct")["proposal"]["diff"] == found.rows("summary")[0]["gain"] == 75
    again = space.run("kerbs", **lane(), LAYOUT=proposal, GOAL="engine_pct", REPLICATES=8)
    assert again.outputs["SUMMARY"].startswith("No proposal")


def test_a_design_with_no_car_leaves_kerbs_nothing_to_search(space):
    design = [element("obstacle", shape) for shape in pinch()]
    assert "holds no car" in space.refusal("kerbs", **lane(), LAYOUT=design, GOAL="engine_pct")
