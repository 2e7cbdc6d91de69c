"""How many people there are, which site they go to, and where they queue."""

import re
from collections import Counter

import pytest
from support import ORIGIN, box, info, line, point, street


def layouts(space, *cars):
    return [space.layer(f"cars{number}", each) for number, each in enumerate(cars, 1)]


def blocks(*fields, **changes):
    """A row of blocks, each with 4,000 m² of floor."""
    buildings = [(box(60 * i, 0, 60 * i + 40, 25), {"height_m": 12.0, **own}) for i, own in enumerate(fields)]
    given = {"BUILDINGS": buildings, "ASSEMBLY": [box(0, 60, 100, 100)], "PGA": 0, "DURATION": 1, "STREET_SHARE": 0}
    return {**given, **changes}


def test_the_hour_and_the_use_fill_the_buildings(space):
    town = blocks({"use": "Office"}, {"use": "home"}, {"use": "home", "occupants": 9})
    day, night = (
        Counter(row["bldg_id"] for row in space.run("simulate", **town, CROWD=hour).rows("people"))
        for hour in ("day", "night")
    )
    assert (day[1], day[2], day[3]) in {(office, home, 9) for office in (172, 173) for home in (33, 34)}
    assert (night[1], night[2], night[3]) in {(0, 133, 9), (0, 134, 9)}


def test_everyday_words_are_uses(space):
    result = space.run("simulate", **blocks({"use": "Offices"}, {"use": "residential"}), CROWD="night")
    assert Counter(row["bldg_id"] for row in result.rows("people")) in ({2: 133}, {2: 134})
    assert result.warnings == []


def test_an_unknown_use_is_named_once_and_only_where_it_counts(space):
    town = blocks({"use": "home"}, {"use": "brewery"}, {"use": None}, {"use": "Brewery"}, {"use": "mill"})
    result = space.run("simulate", **town, CROWD="day")
    brewery, mill = (each for each in result.warnings if "use" in each)
    assert "BUILDINGS" in brewery
    assert '"brewery" is not known' in brewery
    assert "Buildings with it: 2, of which the first is feature 2" in brewery
    assert "home, office, shop, school or other" in brewery
    assert '"mill"' in mill
    assert any("1 of its 5 buildings, with 20 % of the floor area" in value for value in info(result).values())
    assert "brewery" not in space.run("simulate", **town, PEOPLE=5).log


def test_a_crowd_that_is_mostly_guessed_or_ignores_people_is_a_warning(space):
    town = blocks({"use": "home"}, {"occupants": 3}, {"height_m": 36.0})
    guessed, ignored = space.run("simulate", **town, CROWD="night", PEOPLE=500).warnings
    assert "PEOPLE is 500, but is not used" in ignored
    assert "1 of its 3 buildings, with 60 % of the floor area, have no stated use or occupants" in guessed
    assert space.run("simulate", **blocks({"use": "home"}), CROWD="night", PEOPLE=2000).warnings == []


def test_only_buildings_in_the_area_are_said_to_have_no_door(space):
    town = blocks({}, {}, {}, AREA=[box(-10, -10, 110, 100)], PEOPLE=5)
    assert "no door" not in space.run("simulate", **town).log
    assert "no door: 1." in space.run("simulate", **town, OBSTACLES=[box(55, -5, 105, 30)]).log


def test_a_crowd_of_nobody_or_beyond_the_limit_is_refused(space):
    assert "CROWD is night" in space.refusal("simulate", **blocks({"use": "office"}), CROWD="night")
    campus = [(box(0, -500, 1000, 0), {"height_m": 60.0, "use": "school"})]
    assert "the limit is 1000000" in space.refusal("simulate", **blocks(BUILDINGS=campus), CROWD="day")


def test_twice_the_people_doubles_the_crowd_of_the_hour(space):
    both = layouts(space, [box(110, 30, 114, 32)], [box(110, 40, 114, 42)])
    study = space.run(
        "compare", **blocks({"use": "home"}), CROWD="day", LAYOUTS=both, REPLICATES=1, TWICE_THE_PEOPLE=True
    )
    assert {row["people"] for row in study.rows("group_runs")} == {67}


def small_and_large_site():
    """Thirty people, next to a site with room for ten."""
    return street(ASSEMBLY=[box(-10, -1, -7.5, 1), box(50, -10, 60, 10)], ORIGINS=[(point(0, 0), {"count": 30})])


def test_a_result_says_how_many_have_no_room_until_the_sites_are_shared(space):
    nearest = space.run("simulate", **small_and_large_site())
    assert nearest.rows("summary")[0]["no_room"] == 20
    assert "20 found no room" in nearest.outputs["SUMMARY"]
    assert any("ASSIGN=capacity" in warning for warning in nearest.warnings)
    shared = space.run("simulate", **small_and_large_site(), ASSIGN="capacity")
    assert [site["arrived"] for site in shared.rows("sites")] == [10, 20]
    assert shared.rows("summary")[0]["no_room"] == 0
    assert shared.warnings == []


def no_room(result):
    (warning,) = (each for each in result.warnings if "find no room" in each)
    return warning


def test_the_remedy_for_a_want_of_room_fits_its_cause(space):
    small, large = small_and_large_site()["ASSEMBLY"]

    def run(*sites, **given):
        return space.run("simulate", **{**small_and_large_site(), "ASSEMBLY": list(sites)}, **given)

    full = no_room(run(small))
    assert "Add a site, or enlarge one" in full
    assert "ASSIGN" not in full
    short = no_room(run(small, box(50, -1, 52.5, 1)))
    assert "Other sites have room for 10 of them" in short
    assert "Add a site" in short
    parked = no_room(run(small, large, ASSIGN="capacity", CARS=[box(-11, 0, -6.6, 1.8)]))
    assert "stand on a site, and take the room of 5 of them" in parked
    assert "Add a site" not in parked
    cut = run(box(-10, 8, -7.5, 16))
    assert any("the study area cuts it, and only the 25 % inside" in each for each in cut.warnings)
    assert "Widen AREA" in no_room(cut)
    assert "enlarge" not in no_room(cut)


def two_points(first, second=None):
    sites = [(point(-8, 0), {"capacity": first}), (point(50, 0), {"capacity": second})]
    return {**small_and_large_site(), "ASSEMBLY": sites, "ON_ARRIVAL": "leave"}


@pytest.mark.parametrize("capacity", [12, 12.7, "12"])
def test_a_capacity_gives_a_point_a_size_and_one_without_is_unlimited(space, capacity):
    result = space.run("simulate", **two_points(capacity), ASSIGN="capacity")
    assert [(site["arrived"], site["capacity"]) for site in result.rows("sites")] == [(12, 12), (18, None)]
    (warning,) = result.warnings
    assert "take any number: 1. People who arrive at them: 18" in warning


@pytest.mark.parametrize("capacity", ["large", -999, "1,200"])
def test_a_bad_capacity_stops_only_a_run_that_shares_the_sites_by_it(space, capacity):
    refusal = space.refusal("simulate", **two_points(capacity), ASSIGN="capacity")
    for words in ("ASSEMBLY", "feature 1", f'capacity is "{capacity}"', "Correct it"):
        assert words in refusal
    result = space.run("simulate", **two_points(capacity, capacity))
    (warning,) = result.warnings
    assert "taken to state no capacity: 2" in warning
    assert [(site["arrived"], site["capacity"]) for site in result.rows("sites")] == [(30, None), (0, None)]


def test_a_layout_of_points_has_room_for_all_beside_a_design_with_a_sized_site(space):
    car = box(20, 8, 24, 10)
    both = layouts(space, [car], [(box(-10, -5, -5, 5), {"element": "site", "capacity": 12})])
    given = {**small_and_large_site(), "ASSEMBLY": [point(50, 0)], "ON_ARRIVAL": "leave", "HEADLINE": "no_room"}
    parts = [space.run("compare", **given, LAYOUTS=both, REPLICATES=1, FIRST_REPLICATE=first) for first in (0, 1)]
    study = space.run("merge", INPUTS=[part.path for part in parts])
    assert [row["mean"] for row in study.rows("verdict") if row["measure"] == "no_room"] == [0, 18]
    assert study.rows("sites_2")[1]["capacity"] == 12
    assert study.outputs["SUMMARY"].count("no room") == 2, "once for each layout"
    assert "Whatever the layout, nobody is trapped." in study.outputs["SUMMARY"]
    only_cars = [both[0], space.layer("twin", [car])]
    assert "every assembly site is a point" in space.refusal("compare", **given, LAYOUTS=only_cars, REPLICATES=1)


def test_a_verdict_gives_the_time_of_those_who_arrive_the_trapped_and_those_without_room(space):
    given = small_and_large_site()
    given["ORIGINS"].append((point(40, 7), {"count": 3}))
    fallen = [(box(37, 4, 43, 10), {"height_m": 3.0, "damage": "collapse"})]
    both = layouts(space, [box(20, -9, 24, -7)], [box(25, -9, 29, -7)])
    study = space.run("compare", **given, BUILDINGS=fallen, LAYOUTS=both, REPLICATES=2, DURATION=100)
    means = {row["measure"]: row["mean"] for row in study.rows("verdict") if row["diff"] is not None}
    assert (means["trapped"], means["no_room"]) == (3, 20)
    assert means["mean_s"] == pytest.approx((30 * means["arrived_s"] + 3 * 100) / 33)
    said = f"arrive take {means['arrived_s']:.1f} s on average. On average 20 people find no room"
    assert said in study.rows("layouts")[1]["sentence"]
    assert "Whatever the layout, on average 3 people are trapped." in study.outputs["SUMMARY"]
    assert study.outputs["SUMMARY"].count("are trapped") == 1
    both[1] = space.layer("strong", [(box(36, 3, 44, 11), {"element": "retrofit"})])
    given["ORIGINS"][1] = (point(40, 7), {"count": 1})
    study = space.run("compare", **given, BUILDINGS=fallen, LAYOUTS=both, REPLICATES=2, DURATION=100)
    today, strong = (row["sentence"] for row in study.rows("layouts"))
    assert "Under this layout, on average one person is trapped." in today
    assert "Under this layout, nobody is trapped." in strong


def crowded_street(**changes):
    return street(
        ORIGINS=[(point(0, 0), {"count": 60})], STREETS=[(line((-10, 0), (60, 0)), {"name": "Mill Lane"})], **changes
    )


GATE = [box(20, -10, 22, -0.4), box(20, 0.4, 22, 10)]


def test_the_neck_between_two_cars_is_mapped_for_a_run_and_for_each_layout(space):
    neck = space.run("simulate", **crowded_street(), CARS=GATE).rows("necks")[0]
    assert (neck["street"], neck["cause"], neck["gap_m"]) == ("Mill Lane", "car", 0.8)
    assert neck["geometry"].Distance(point(21, 0)) < 1.1
    assert 30 <= neck["at_once"] <= neck["people"] <= 60
    assert 1.5 < neck["density"] < 7
    study = space.run("compare", **crowded_street(), LAYOUTS=layouts(space, [box(20, 8, 24, 10)], GATE), REPLICATES=3)
    assert [row for row in study.rows("necks_1") if row["by_cars"]] == []
    neck = study.rows("necks_2")[0]
    assert (neck["quakes"], neck["quakes_pct"], neck["by_cars"]) == (3, 100, 3)


def test_people_who_stand_for_minutes_are_reported_with_their_place_unless_they_are_told_to_wait(space):
    """The first stands in the gate until the others have stood behind them for long."""
    origins = [(point(21, 0), {"delay_s": 1000.0, "radius_m": 0.35}), (point(15, 0), {"count": 6})]
    given = {**crowded_street(DURATION=200), "ORIGINS": origins}
    (warning,) = (each for each in space.run("simulate", **given, CARS=GATE).warnings if "stood" in each)
    assert 4 <= int(re.search(r"on their way: (\d+)", warning)[1]) <= 6, "one or two may jostle for a place"
    assert "the back of a long queue, or in a jam that does not move" in warning
    x, y = re.search(r"in Mill Lane, at (\d+), (\d+)", warning).groups()
    assert (int(x) - ORIGIN[0], int(y) - ORIGIN[1]) == pytest.approx((20, 0), abs=4)
    held = space.run("simulate", **given, SITUATIONS=[(box(10, -5, 19, 5), {"wait_s": 180})])
    assert [each for each in held.warnings if "stood" in each] == []
    assert held.rows("necks") == []
