"""The osm algorithm, on extracts that the tests write. What the tags mean has unit tests."""

import itertools
from xml.sax.saxutils import quoteattr

import pytest
from osgeo import osr
from support import ORIGIN, UTM, box, crs, line


class Extract:
    """Its ids are in no order, as in a file from Overpass."""

    def __init__(self):
        self.ids = itertools.count(-1, -1)
        self.nodes, self.ways, self.relations = [], [], []
        self.to_degrees = osr.CoordinateTransformation(crs(UTM), crs(4326))

    @staticmethod
    def tags(tags):
        return "".join(f"<tag k={quoteattr(key)} v={quoteattr(value)}/>" for key, value in tags.items())

    def node(self, x, y, tags=None):
        lon, lat, _ = self.to_degrees.TransformPoint(x + ORIGIN[0], y + ORIGIN[1])
        number = -next(self.ids) * 7919 % 10007
        self.nodes.append(f'<node id="{number}" lat="{lat:.7f}" lon="{lon:.7f}">{self.tags(tags or {})}</node>')
        return number

    def way(self, points, tags, closed=False):
        nodes = [self.node(*point) for point in points]
        number = 1000 + next(self.ids)
        references = "".join(f'<nd ref="{node}"/>' for node in nodes + nodes[:closed])
        self.ways.append(f'<way id="{number}">{references}{self.tags(tags)}</way>')
        return number

    def box(self, west, south, east, north, tags):
        return self.way([(west, south), (east, south), (east, north), (west, north)], tags, closed=True)

    def multipolygon(self, outer, inner, tags):
        members = f'<member type="way" ref="{outer}" role="outer"/><member type="way" ref="{inner}" role="inner"/>'
        self.relations.append(f'<relation id="1">{members}{self.tags({"type": "multipolygon", **tags})}</relation>')

    def save(self, path):
        body = "\n".join(self.nodes + self.ways + self.relations)
        path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">\n{body}\n</osm>\n', "utf-8")
        return path


def town(street_tags=None):
    made = Extract()
    made.box(0, 20, 20, 30, {"building": "yes", "height": "16'3\"", "name": 'Café "Töölö"'})
    made.multipolygon(
        made.box(40, 20, 70, 50, {}), made.box(50, 30, 60, 40, {}), {"building": "yes", "building:levels": "3;5"}
    )
    made.box(80, 20, 90, 30, {"building:part": "yes", "height": "12"})
    made.box(0, -60, 30, -30, {"emergency": "assembly_point"})
    made.way([(0, 0), (106, 0)], {"highway": "residential", "width": "14", **(street_tags or {})})
    made.way([(0, 100), (70000, 100)], {"highway": "footway"})
    return made


def test_an_extract_gives_every_layer(space):
    result = space.run("osm", INPUT=town().save(space.folder / "town.osm"))
    buildings = sorted(result.rows("buildings"), key=lambda row: row["height_m"])
    assert [(row["height_m"], row["height_src"]) for row in buildings] == [
        (4.95, "field"),
        (12, "field"),
        (15, "levels"),
    ]
    assert [row["geometry"].GetArea() for row in buildings] == pytest.approx([200, 100, 800], rel=0.005)
    assert buildings[0]["name"] == 'Café "Töölö"'
    assert [(row["width_m"], row["park_left"]) for row in result.rows("streets")] == [(14, None)]
    assert [row["kind"] for row in result.rows("open_spaces")] == ["assembly_point"]
    assert result.rows("bays") == result.rows("obstacles") == []
    (land,) = (row["geometry"] for row in result.rows("area"))
    assert all(land.Contains(row["geometry"]) for row in buildings + result.rows("open_spaces"))
    assert land.Contains(line((0, 0), (100, 0)))
    assert box(-20, -80, 126, 70).Contains(land)


def test_one_street_in_each_parking_scheme_gives_the_same_cars(space):
    def cars(tags):
        site = space.run("osm", INPUT=town(tags).save(space.folder / "town.osm"))
        parked = space.run("parking", STREETS=site.outputs["STREETS_LAYER"], OCCUPANCY=1)
        return [row["geometry"].ExportToWkt() for row in parked.rows()]

    current = cars({"parking:both": "lane", "parking:both:orientation": "parallel"})
    assert len(current) == 40
    assert cars({"parking:lane:both": "parallel"}) == current


def test_all_is_clipped_to_the_extent(space):
    path = town().save(space.folder / "town.osm")
    x, y = ORIGIN
    result = space.run("osm", INPUT=path, EXTENT=f"{x - 10},{x + 10},{y - 10},{y + 40} [EPSG:{UTM}]")
    assert [row["geometry"].GetArea() for row in result.rows("buildings")] == pytest.approx([100], rel=0.02)
    assert [row["geometry"].Length() for row in result.rows("streets")] == pytest.approx([10], rel=0.02)
    assert "EXTENT" in space.refusal("osm", INPUT=path, EXTENT="10,10.01,50,50.01 [EPSG:4326]")
    assert "limit" in space.refusal("osm", INPUT=path, EXTENT="-112.5,-111,40,41 [EPSG:4326]")


def test_a_cut_or_foreign_file_is_refused_by_name(space):
    path = town().save(space.folder / "cut.osm")
    path.write_bytes(path.read_bytes()[:-200])
    assert "cut.osm" in space.refusal("osm", INPUT=path)
    path.write_text("<html>Too many requests</html>")
    assert "cut.osm" in space.refusal("osm", INPUT=path)


def heights_in(space, made):
    result = space.run("osm", INPUT=made.save(space.folder / "town.osm"))
    return sorted(row["height_m"] for row in result.rows("buildings"))


def test_overpass_puts_ways_first_and_repeats_them_without_tags(space):
    made = town()
    bare = made.ways[0].split("<tag")[0] + "</way>"
    made.nodes, made.ways, made.relations = made.ways + made.relations, made.nodes, [bare]
    assert heights_in(space, made) == [4.95, 12, 15]


def test_a_building_deleted_in_an_editor_is_gone(space):
    made = town()
    made.ways[0] = made.ways[0].replace("<way ", '<way action="delete" ')
    assert heights_in(space, made) == [12, 15]


def test_a_download_that_timed_out_is_refused(space):
    made = town()
    made.relations = ["<remark> runtime error: Query timed out after 26 seconds. </remark>"]
    message = space.refusal("osm", INPUT=made.save(space.folder / "part.osm"))
    assert "part.osm is incomplete" in message
    assert "timed out" in message


def test_a_repaired_building_is_named(space):
    made = town()
    bow_tie = made.way([(0, 60), (10, 70), (10, 60), (0, 70)], {"building": "yes"}, closed=True)
    assert f"osm_id: w{bow_tie}." in space.run("osm", INPUT=made.save(space.folder / "town.osm")).log
