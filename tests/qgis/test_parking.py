"""The parking algorithm: its fields, its parameters and its refusals. The geometry has unit tests."""

import json

import pytest
from osgeo import ogr
from support import UTM, box, line, point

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


def places(found):
    return {(row["street"], row["side"]) for row in found}


def offsets(found):
    return [row["geometry"].Centroid().Distance(KERB) for row in found]


def test_every_car_knows_its_street_and_side(space):
    found = cars(space, STREETS=street(name="Töölönkatu", block_id=7, park_left="no"), BAYS=[box(0, 9, 52, 11)])
    assert places(row for row in found if row["street_id"] is None) == {("Töölönkatu", "left")}
    assert places(row for row in found if row["street_id"] == 1) == {("Töölönkatu", "right")}
    assert {row["block_id"] for row in found} == {7}


def test_fields_limit_the_cars(space):
    assert len(cars(space, STREETS=street(one_row=1))) == 20
    assert len(cars(space, STREETS=street(cap_left=3))) == 23
    assert len(cars(space, STREETS=None, BAYS=[(box(0, 0, 52, 2), {"capacity": 4})])) == 4


def test_bays_may_be_kerb_lines_points_or_closed_lines(space):
    at_kerb = cars(space, STREETS=None, BAYS=[(line((0, 9), (53, 9)), {"side": "left", "street": "Main"})])
    assert offsets(at_kerb) == pytest.approx([8] * 10, abs=0.15)
    assert places(at_kerb) == {("Main", "left")}
    at_points = cars(space, STREETS=None, BAYS=[point(6 * number, 5) for number in range(1, 6)])
    assert offsets(at_points) == pytest.approx([5] * 5, abs=0.15)
    outlined = cars(space, STREETS=None, BAYS=[line((0, 4), (53, 4), (53, 6), (0, 6), (0, 4))])
    assert offsets(outlined) == pytest.approx([5] * 10, abs=0.15)


@pytest.mark.parametrize(("fields", "named"), [({"side": "north"}, "north"), ({"capacity": 2.5}, "capacity")])
def test_a_bad_cell_of_a_kerb_line_is_refused(space, fields, named):
    message = space.refusal("parking", BAYS=[(KERB, fields)])
    assert named in message
    assert "feature 1" in message


def test_a_curblr_feed_gives_sides_angles_and_bans(space):
    def zone(start, end, side, regulation, **location):
        return {
            "type": "Feature",
            "geometry": json.loads(line((start, 0), (end, 0)).ExportToJson()),
            "properties": {"location": {"sideOfStreet": side, **location}, "regulations": [regulation]},
        }

    sweeping = {"rule": {"activity": "no parking"}, "timeSpans": [{"daysOfWeek": {"days": ["mo"]}}]}
    zones = [
        zone(0, 104, "left", {"rule": {"activity": "parking"}}),
        zone(0, 51, "left", {"rule": {"activity": "no standing"}}),
        zone(0, 26, "right", sweeping, bayAngle="perpendicular", streetName="Main"),
    ]
    feed = space.folder / "feed.geojson"
    feed.write_text(
        json.dumps({"type": "FeatureCollection", "crs": {"type": "name", "properties": {"name": f"EPSG:{UTM}"}},
                    "features": zones})
    )  # fmt: skip
    found = cars(space, ORIENTATION="as_mapped", BAYS=str(feed))
    assert offsets(row for row in found if row["side"] == "left") == pytest.approx([8] * 10, abs=0.15)
    assert offsets(row for row in found if row["street"] == "Main") == pytest.approx([6.5] * 10, abs=0.5)


def half_full(space):
    return space.run("parking", STREETS=street(name="Main"), ORIENTATION="parallel", OCCUPANCY=0.5)


def compared(space, layout):
    """A comparison of no cars with the layout."""
    walk = {"AREA": [box(-5, -15, 130, 15)], "ASSEMBLY": [box(120, -5, 130, 5)], "ORIGINS": [point(90, 0)]}
    empty = space.run("parking", STREETS=street(), ORIENTATION="parallel", SIDES="left", OCCUPANCY=0)
    return space.run("compare", **walk, LAYOUTS=[str(empty.path), str(layout)], REPLICATES=2)


def test_a_layout_records_its_bays_and_its_rule(space):
    layout = half_full(space)
    bays = {row["bay_id"]: row for row in layout.rows("bays")}
    assert 0 < len(layout.rows()) < len(bays) == 40
    assert all(bays[car["bay_id"]]["geometry"].Contains(car["geometry"]) for car in layout.rows())
    assert places(bays.values()) == {("Main", "left"), ("Main", "right")}
    rule = {row["key"]: row["value"] for row in layout.rows("run_info")}
    assert (rule["ORIENTATION"], rule["OCCUPANCY"]) == ("parallel", "0.5")
    assert "no result" in space.refusal("report", INPUT=str(layout.path))


def test_a_comparison_counts_the_empty_bays(space):
    layout = half_full(space)
    result = compared(space, layout.path)
    assert [(row["bays"], row["cars"]) for row in result.rows("layouts")] == [(20, 0), (40, len(layout.rows()))]
    assert not any("several layers" in row["value"] for row in result.rows("run_info") if row["value"])


def test_the_bays_stay_right_when_cars_are_deleted_and_copied(space):
    layout = half_full(space)
    before = len(layout.rows())
    with ogr.Open(str(layout.path), update=True) as source:
        table = source.GetLayerByName("cars")
        table.DeleteFeature(1)
        table.DeleteFeature(2)
        copy = table.GetFeature(3)
        copy.SetFID(ogr.NullFID)
        copy.SetGeometry(box(10, 11, 14, 13))
        table.CreateFeature(copy)
    edited = compared(space, layout.path).rows("layouts")[1]
    assert (edited["bays"], edited["cars"]) == (41, before - 1)


def test_a_filter_on_the_cars_leaves_the_recorded_bays_out(space):
    layout = half_full(space)
    filtered = compared(space, f"{layout.path}|layername=cars|subset=side = 'left'").rows("layouts")[1]
    assert filtered["bays"] == filtered["cars"] == sum(row["side"] == "left" for row in layout.rows())


def test_kerbs_does_not_try_bays_that_are_always_empty(space):
    walk = {"AREA": [box(-5, -15, 130, 15)], "ASSEMBLY": [box(120, -5, 130, 5)], "ORIGINS": [point(90, 0)]}
    layout = [(box(100, 3, 104, 5), {"p_parked": 1.0}), (box(105, 3, 109, 5), {"p_parked": 0.0})]
    assert [row["bays"] for row in space.run("kerbs", **walk, LAYOUT=layout, REPLICATES=2).rows("kerbs")] == [1]
