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


def test_an_unknown_use_is_named_only_where_it_counts(space):
    town = blocks({"use": "home"}, {"use": "brewery"}, {"use": None})
    result = space.run("simulate", **town, CROWD="day")
    (warning,) = (each for each in result.warnings if "brewery" in each)
    assert "BUILDINGS" in warning
    assert "feature 2" in warning
    assert "home, office, shop, school or other" in warning
    assert any("1 of its 3 buildings" in value for value in info(result).values())
    assert "brewery" not in space.run("simulate", **town, PEOPLE=5).log


def test_a_crowd_of_nobody_or_beyond_the_limit_is_refused(space):
    assert "CROWD is night" in space.refusal("simulate", **blocks({"use": "office"}), CROWD="night")
    campus = [(box(0, -500, 1000, 0), {"height_m": 30.0, "use": "school"})]
    assert "the limit is 500000" in space.refusal("simulate", **blocks(BUILDINGS=campus), CROWD="day")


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


def test_a_verdict_gives_the_time_of_those_who_arrive_the_trapped_and_those_without_room(space):
    given = small_and_large_site()
    given["ORIGINS"].append((point(40, 7), {"count": 3}))
    fallen = [(box(37, 4, 43, 10), {"height_m": 3.0, "damage": "collapse"})]
    both = layouts(space, [box(20, -9, 24, -7)], [box(25, -9, 29, -7)])
    study = space.run("compare", **given, BUILDINGS=fallen, LAYOUTS=both, REPLICATES=2, DURATION=100)
    means = {row["measure"]: row["mean"] for row in study.rows("verdict") if row["diff"] is not None}
    assert (means["trapped"], means["no_room"]) == (3, 20)
    assert means["mean_s"] == pytest.approx((30 * means["arrived_s"] + 3 * 100) / 33)
    said = f"arrive take {means['arrived_s']:.1f} s on average, and 3.0 people are trapped. 20.0 people find no room"
    assert said in study.rows("layouts")[1]["sentence"]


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
    x, y = re.search(r"in Mill Lane, at (\d+), (\d+)", warning).groups()
    assert (int(x) - ORIGIN[0], int(y) - ORIGIN[1]) == pytest.approx((20, 0), abs=4)
    held = space.run("simulate", **given, SITUATIONS=[(box(10, -5, 19, 5), {"wait_s": 180})])
    assert [each for each in held.warnings if "stood" in each] == []
    assert held.rows("necks") == []
