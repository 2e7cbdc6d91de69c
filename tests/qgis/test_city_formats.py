"""What cities have: CAD drawings, city models, inventories, old datums, and land across the 180th meridian."""

import gzip
import json

import pytest
from osgeo import gdal, osr
from support import ORIGIN, UTM, box, crs, line, point, street
from test_partial_files import cut

NAMESPACES = (
    'xmlns:core="http://www.opengis.net/citygml/2.0" xmlns:gml="http://www.opengis.net/gml" '
    'xmlns:bldg="http://www.opengis.net/citygml/building/2.0" xmlns:xlink="http://www.w3.org/1999/xlink"'
)


def outline(west, south, east, north):
    return line((west, south), (east, south), (east, north), (west, north), (west, south))


def drawing(space, name, lines):
    path = space.folder / f"{name}.dxf"
    gdal.VectorTranslate(str(path), space.layer(name, lines), format="DXF").Close()
    return path


def test_a_closed_line_is_an_outline_wherever_a_polygon_is_wanted(space):
    corners = {
        "AREA": (-10, -10, 60, 30),
        "ASSEMBLY": (50, -5, 55, 5),
        "BUILDINGS": (20, -3, 30, 12),
        "CARS": (35, -4, 40, -2),
    }
    drawn = {key: drawing(space, key, [outline(*each)]) for key, each in corners.items()}
    from_lines = space.run("simulate", **street(**drawn, ASSUME_CRS="EPSG:26912"))
    from_polygons = space.run("simulate", **street(**{key: [box(*each)] for key, each in corners.items()}))
    assert from_lines.rows("summary") == from_polygons.rows("summary")
    assert from_lines.rows("summary")[0]["arrived"] == 1


def test_a_closed_obstacle_is_a_wall_that_narrows_no_gate(space):
    blocks = [outline(20, 0.3, 30, 20), outline(20, -20, 30, -0.3)]
    result = space.run("simulate", **street(OBSTACLES=blocks, ORIGINS=[point(0, 0), point(25, 5)]))
    assert [row["outcome"] for row in result.rows("people")] == ["arrived", "cut_off"]


def solid(west, east, top):
    ring = [(ORIGIN[0] + x, ORIGIN[1] + y) for x, y in ((west, 0), (east, 0), (east, 12), (west, 12), (west, 0))]
    faces = [[(*corner, z) for corner in ring] for z in (0, top)]
    faces += [[(*a, 0), (*b, 0), (*b, top), (*a, top), (*a, 0)] for a, b in zip(ring, ring[1:])]
    members = "".join(
        '<gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">'
        + " ".join(str(number) for corner in face for number in corner)
        + "</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>"
        for face in faces
    )
    shell = f"<gml:exterior><gml:CompositeSurface>{members}</gml:CompositeSurface></gml:exterior>"
    return f'<bldg:lod1Solid><gml:Solid srsName="EPSG:26912">{shell}</gml:Solid></bldg:lod1Solid>'


def city_model(space, buildings):
    path = space.folder / "city.gml"
    members = (
        f"<core:cityObjectMember><bldg:Building>{body}</bldg:Building></core:cityObjectMember>" for body in buildings
    )
    path.write_text(f"<core:CityModel {NAMESPACES}>{''.join(members)}</core:CityModel>")
    return path


@pytest.mark.parametrize("count", [20, 2000])
def test_a_city_model_that_is_cut_short_is_refused(space, count):
    path = city_model(space, [solid(20 * number, 20 * number + 10, 5) for number in range(count)])
    cut(path)
    assert "damaged or cut short" in space.refusal("simulate", **street(OBSTACLES=path))


def test_each_part_of_a_city_model_keeps_its_footprint_and_its_height(space):
    def part(body):
        return (
            f"<bldg:consistsOfBuildingPart><bldg:BuildingPart>{body}</bldg:BuildingPart></bldg:consistsOfBuildingPart>"
        )

    buildings = [
        '<bldg:measuredHeight uom="m">10.5</bldg:measuredHeight>' + solid(0, 15, 10),
        part('<bldg:measuredHeight uom="ft">100</bldg:measuredHeight>' + solid(30, 40, 30)) + part(solid(40, 60, 7)),
        solid(70, 75, 4) + part(solid(75, 95, 16)),
    ]
    path = city_model(space, buildings)
    for algorithm, others in (("heights", {}), ("collapse", {"REPLICATES": 1})):
        found = space.run(algorithm, BUILDINGS=path, **others).rows("buildings")
        assert [row["geometry"].GetArea() for row in found] == pytest.approx([180, 120, 240, 240, 60])
        assert [row["height_m"] for row in found] == pytest.approx([10.5, 30.48, 7, 16, 4])


def gabled_house(name, west, epsg):
    """Level of detail 2: the solid only links to the surfaces. It is 10 x 12 m, and 9 m high at the ridge."""
    stated = osr.SpatialReference()
    stated.ImportFromEPSG(epsg)
    move = osr.CoordinateTransformation(crs(UTM), stated)
    faces = [("Ground", [(0, 0, 0), (0, 12, 0), (10, 12, 0), (10, 0, 0)])]
    faces += [("Roof", [(x, 0, 6), (5, 0, 9), (5, 12, 9), (x, 12, 6)]) for x in (0, 10)]
    faces += [("Wall", [(x, 0, 0), (x, 12, 0), (x, 12, 6), (x, 0, 6)]) for x in (0, 10)]
    faces += [("Wall", [(0, y, 0), (10, y, 0), (10, y, 6), (5, y, 9), (0, y, 6)]) for y in (0, 12)]
    links = surfaces = ""
    for number, (kind, corners) in enumerate(faces):
        placed = [(*move.TransformPoint(ORIGIN[0] + west + x, ORIGIN[1] + y)[:2], 1300 + z) for x, y, z in corners]
        ring = " ".join(str(each) for corner in [*placed, placed[0]] for each in corner)
        links += f'<gml:surfaceMember xlink:href="#{name}_face{number}"/>'
        surfaces += (
            f"<bldg:boundedBy><bldg:{kind}Surface><bldg:lod2MultiSurface><gml:MultiSurface><gml:surfaceMember>"
            f'<gml:Polygon gml:id="{name}_face{number}"><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">'
            f"{ring}</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>"
            f"</gml:MultiSurface></bldg:lod2MultiSurface></bldg:{kind}Surface></bldg:boundedBy>"
        )
    return (
        f'<core:cityObjectMember><bldg:Building gml:id="{name}"><bldg:lod2Solid><gml:Solid><gml:exterior>'
        f"<gml:CompositeSurface>{links}</gml:CompositeSurface></gml:exterior></gml:Solid></bldg:lod2Solid>{surfaces}"
        "</bldg:Building></core:cityObjectMember>"
    )


@pytest.mark.parametrize(("epsg", "name"), [(UTM, "city.gml"), (UTM, "city.gml.gz"), (4269, "city.xml")])
def test_a_city_model_with_linked_solids_lies_where_its_envelope_says(space, epsg, name):
    """EPSG:4269 has the latitude first."""
    text = (
        f"<core:CityModel {NAMESPACES}>"
        f'<gml:boundedBy><gml:Envelope srsName="urn:ogc:def:crs:EPSG::{epsg}" srsDimension="3">'
        "<gml:lowerCorner>0 0 0</gml:lowerCorner><gml:upperCorner>1 1 1</gml:upperCorner>"
        "</gml:Envelope></gml:boundedBy>"
        + "".join(gabled_house(f"house{number}", west, epsg) for number, west in ((7, 0), (3, 20), (12, 40)))
        + "</core:CityModel>"
    ).encode()
    path = space.folder / name
    path.write_bytes(gzip.compress(text) if name.endswith("gz") else text)
    found = space.run("heights", BUILDINGS=path).rows()
    assert [row["height_m"] for row in found] == pytest.approx([9] * 3)
    assert [row["geometry"].GetArea() for row in found] == pytest.approx([120] * 3, rel=0.01)
    assert [row["geometry"].GetEnvelope()[0] - ORIGIN[0] for row in found] == pytest.approx([0, 20, 40], abs=2)


def test_an_inventorys_classes_are_completed_and_marked(space):
    typed = ["W1", "RM1", "C2.MC", "MUR/HEX:2", "C1L.HC"]
    houses = [(box(20 * n, 0, 20 * n + 9, 9), {"height_m": 15.0, "struct": each}) for n, each in enumerate(typed)]
    result = space.run("collapse", BUILDINGS=houses, REPLICATES=1)
    found = result.rows("buildings")
    assert [row["struct"] for row in found] == ["W1.PC", "RM1M.PC", "C2M.MC", "URML.PC", "C1L.HC"]
    assert [row["struct_src"] for row in found] == ["assumed"] * 4 + ["field"]
    assert "The class of 4 buildings is partly assumed" in result.log


def test_a_material_of_gem_that_hazus_lacks_is_refused_with_those_that_are_read(space):
    houses = [(box(0, 0, 9, 9), {"height_m": 6.0, "struct": "MCF/LWAL/H:2"})]
    assert "MUR, MR, W, CR and S are read" in space.refusal("collapse", BUILDINGS=houses)


def test_a_ballpark_shift_of_datum_names_both_layers(space):
    unknown = osr.SpatialReference()
    unknown.ImportFromProj4("+proj=utm +zone=12 +ellps=bessel +units=m")
    houses = space.layer("houses.shp", [box(20, 12, 30, 22)])
    (space.folder / "houses.prj").write_text(unknown.ExportToWkt(["FORMAT=WKT1_ESRI"]))
    streets = space.layer("roads.geojson", [line((0, 0), (60, 0))], 4326)
    result = space.run("collapse", BUILDINGS=houses, STREETS=streets, REPLICATES=1)
    (warning,) = (each for each in result.warnings if "datum" in each)
    assert "BUILDINGS (houses)" in warning
    assert "STREETS (roads)" in warning
    known = space.run("collapse", BUILDINGS=[box(20, 12, 30, 22)], STREETS=streets, REPLICATES=1)
    assert not any("datum" in each for each in known.warnings)


def test_a_site_across_the_180th_meridian_runs(space):
    def saved(name, kind, *coordinates):
        features = [
            {"type": "Feature", "properties": {}, "geometry": {"type": kind, "coordinates": each}}
            for each in coordinates
        ]
        path = space.folder / f"{name}.geojson"
        path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
        return path

    def house(west):
        return [[[west + x, -16.8 + y] for x, y in ((0, 0), (1e-4, 0), (1e-4, 1e-4), (0, 1e-4), (0, 0))]]

    result = space.run(
        "simulate",
        BUILDINGS=saved("houses", "Polygon", house(179.9997), house(-179.9998)),
        ORIGINS=saved("origins", "Point", [179.9995, -16.8002]),
        ASSEMBLY=saved("sites", "Point", [-179.9995, -16.8002]),
        PGA=0,
    )
    assert [row["geometry"].GetArea() for row in result.rows("buildings")] == pytest.approx([118] * 2, rel=0.01)
    assert result.rows("people")[0]["path_m"] == pytest.approx(106.6 - 1, abs=1)
