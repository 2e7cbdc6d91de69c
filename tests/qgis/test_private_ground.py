"""The layers `ground` and `area` of osm, and the ground algorithm. The rules themselves have unit tests."""

import pytest
from support import ORIGIN, UTM, box, line, point
from test_osm import Extract

HOUSES = [box(0, 9, 40, 20), box(42, 9, 100, 20)]


def kinds_at(features, x, y):
    return [row["kind"] for row in features if row["geometry"].Contains(point(x, y))]


def lane():
    made = Extract()
    made.box(0, 6, 48, 30, {"building": "yes"})
    made.box(52, 6, 100, 30, {"building": "yes"})
    made.way([(-200, 0), (300, 0)], {"highway": "residential", "width": "6"})
    made.way([(50, 0), (50, 30)], {"highway": "steps"})
    return made


def with_bounds(made, *boxes):
    for west, south, east, north in boxes:
        (left, low, _), (right, high, _) = (
            made.to_degrees.TransformPoint(x + ORIGIN[0], y + ORIGIN[1]) for x, y in ((west, south), (east, north))
        )
        made.nodes.insert(0, f'<bounds minlat="{low}" minlon="{left}" maxlat="{high}" maxlon="{right}"/>')
    return made


def area_m2(result):
    return result.rows("area")[0]["geometry"].GetArea()


def test_osm_writes_private_ground_and_steps(space):
    result = space.run("osm", INPUT=lane().save(space.folder / "lane.osm"))
    ground = result.rows("ground")
    assert all(row["geometry"].IsValid() for row in ground)
    assert kinds_at(ground, 20, 5.5) == []
    assert kinds_at(ground, 20, 35) == ["private"]
    assert kinds_at(ground, 48.2, 15) == kinds_at(ground, 51.8, 15) == ["steps"]
    assert "GROUND_LAYER" in result.outputs


def test_osm_reads_railways_and_cliffs(space):
    made = lane()
    made.way([(0, 38), (100, 38)], {"railway": "rail"})
    made.way([(0, -10), (100, -10)], {"natural": "cliff"})
    obstacles = space.run("osm", INPUT=made.save(space.folder / "lane.osm")).rows("obstacles")
    assert kinds_at(obstacles, 20, 38) == ["railway"]
    assert kinds_at(obstacles, 20, -10) == ["cliff"]


def test_the_area_ends_at_the_files_bounds_with_or_without_an_extent(space):
    path = with_bounds(lane(), (0, -20, 100, 40)).save(space.folder / "lane.osm")
    assert area_m2(space.run("osm", INPUT=path)) == pytest.approx(6000, rel=0.02)
    x, y = ORIGIN
    wider = space.run("osm", INPUT=path, EXTENT=f"{x - 200},{x + 300},{y - 200},{y + 200} [EPSG:{UTM}]")
    assert area_m2(wider) == pytest.approx(6000, rel=0.02)
    assert any("covers only 3 %" in warning for warning in wider.warnings)


def test_the_bounds_of_several_downloads_are_joined(space):
    path = with_bounds(lane(), (0, -20, 60, 40), (40, -20, 100, 40)).save(space.folder / "lane.osm")
    assert area_m2(space.run("osm", INPUT=path)) == pytest.approx(6000, rel=0.02)


@pytest.mark.parametrize("street", [(line((-50, 0), (150, 0)), {"width_m": 6.0}), box(-50, -3, 150, 3)])
def test_footprints_and_streets_give_private_ground(space, street):
    ground = space.run("ground", BUILDINGS=HOUSES, STREETS=[street], PUBLIC=[box(60, 20, 100, 60)]).rows()
    assert kinds_at(ground, 20, 8.5) == kinds_at(ground, 80, 40) == []
    assert kinds_at(ground, 41, 15) == kinds_at(ground, 20, 40) == ["private"]


def test_the_width_field_and_the_area_are_heeded(space):
    wide = [(line((-50, 0), (150, 0)), {"breadth": 16.0})]
    area = box(0, -30, 100, 30)
    ground = space.run("ground", BUILDINGS=HOUSES, STREETS=wide, WIDTH_FIELD="breadth", AREA=[area]).rows()
    assert kinds_at(ground, 50, -10) == []
    assert all(area.Buffer(0.01).Contains(row["geometry"]) for row in ground)
    assumed = space.run("ground", BUILDINGS=HOUSES, STREETS=wide)
    assert kinds_at(assumed.rows(), 50, -10) == ["private"]
    assert any("WIDTH_FIELD" in warning for warning in assumed.warnings)


def test_bad_input_is_refused_by_name(space):
    street = line((-50, 0), (150, 0))
    message = space.refusal("ground", BUILDINGS=HOUSES, STREETS=[(street, {"width_m": "wide"})])
    assert all(part in message for part in ("STREETS", "feature 1", "wide"))
    assert "STREETS" in space.refusal("ground", BUILDINGS=HOUSES, STREETS=[line((0, 900), (100, 900))])
    assert "AREA" in space.refusal("ground", BUILDINGS=HOUSES, STREETS=[street], AREA=[box(0, 500, 50, 550)])
    assert "PUBLIC" in space.refusal("ground", BUILDINGS=HOUSES, STREETS=[street], PUBLIC=[point(5, 40)])
