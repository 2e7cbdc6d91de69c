"""The parking algorithm: its fields, its parameters and its refusals. The geometry has unit tests."""

import pytest
from support import box, line, point

KERB = line((0, 0), (104, 0))


def street(**fields):
    return [(KERB, {"width_m": 18.0, **fields})]


def cars(space, **given):
    return space.run("parking", **{"STREETS": street(), "ORIENTATION": "parallel", "OCCUPANCY": 1, **given}).rows()


def test_an_untagged_kerb_is_unknown_and_its_length_is_told(space):
    result = space.run("parking", STREETS=street(park_right="Perpendicular"), OCCUPANCY=1)
    assert len(result.rows()) == 41
    assert any("104 m of kerb" in warning for warning in result.warnings)


def test_streets_in_degrees_give_the_same_cars(space):
    assert len(cars(space, STREETS=space.layer("degrees", [(line((0, 0), (106, 0)), {"width_m": "18 m"})], 4326))) == 40


def test_the_light_preset_is_a_subset_of_the_heavy(space):
    light, heavy = ({row["bay_id"] for row in cars(space, OCCUPANCY=None, PRESET=name)} for name in ("light", "heavy"))
    assert set() < light < heavy


def test_every_bay_carries_its_chance(space):
    assert [row["p_parked"] for row in cars(space, OCCUPANCY=0.3, EVERY_BAY=True)] == [0.3] * 40
    assert {row["p_parked"] for row in cars(space, OCCUPANCY=0.3)} == {1}


def test_editing_one_street_leaves_the_others_cars(space):
    def first_streets_cars(parking):
        other = (line((0, 50), (100, 50)), {"width_m": 18.0, "park_left": parking})
        found = cars(space, STREETS=[*street(), other], OCCUPANCY=0.5)
        return [(row["bay_id"], row["geometry"].ExportToWkt()) for row in found if row["street_id"] == 1]

    assert first_streets_cars("angled") == first_streets_cars("no") != []


def test_a_bay_on_a_kerb_is_not_parked_twice(space):
    found = cars(space, BAYS=[box(0, 7, 52, 9)])
    assert len(found) == 40
    assert sum(row["street_id"] is None for row in found) == 10


def test_a_hydrant_stays_clear(space):
    hydrant = point(50, -9)
    assert 2 <= min(row["geometry"].Distance(hydrant) for row in cars(space, KEEP_CLEAR=[hydrant])) < 6


@pytest.mark.parametrize(
    ("fields", "named"),
    [({"park_left": "sideways"}, "sideways"), ({"occupancy": 80.0}, "occupancy"), ({"width_m": "wide"}, "width_m")],
)
def test_a_bad_cell_is_refused_with_its_feature(space, fields, named):
    message = space.refusal("parking", STREETS=street(**fields))
    assert named in message
    assert "feature 1" in message


def test_nowhere_to_park_is_refused(space):
    assert "STREETS" in space.refusal("parking")


@pytest.mark.parametrize("fields", [{"breadth": 12.0}, {"width_m": 0.0}])
def test_a_street_with_no_width_is_as_wide_as_a_run_takes_it(space, fields):
    result = space.run("parking", STREETS=[(KERB, fields)], ORIENTATION="parallel", OCCUPANCY=1)
    assert [row["geometry"].Centroid().Distance(KERB) for row in result.rows()] == pytest.approx([2.5] * 40, abs=0.15)
    assert any("7 m from kerb to kerb" in warning and next(iter(fields)) in warning for warning in result.warnings)
