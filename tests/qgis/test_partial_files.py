"""A source that can be read only in part is refused, and what is left out of a whole one is named."""

import gzip
import json

import pytest
from osgeo import gdal
from support import box, point, street
from test_osm import Extract, town

FORMATS = {
    "gpkg": "GPKG",
    "shp": "ESRI Shapefile",
    "geojson": "GeoJSON",
    "geojsonl": "GeoJSONSeq",
    "fgb": "FlatGeobuf",
    "gml": "GML",
    "kml": "KML",
}
HOUSES = [(box(12 * x, 20 + 12 * y, 12 * x + 8, 28 + 12 * y), {"height_m": 6.0}) for x in range(40) for y in range(25)]


def houses_as(space, ending):
    path = space.folder / f"houses.{ending}"
    gdal.VectorTranslate(str(path), space.layer("source", HOUSES), format=FORMATS[ending], layerName="houses").Close()
    return path


def cut(path, share=0.6):
    whole = path.read_bytes()
    path.write_bytes(whole[: int(share * len(whole))])


@pytest.mark.parametrize("ending", FORMATS)
def test_each_format_is_read_whole_or_refused(space, ending):
    path = houses_as(space, ending)
    assert sum(row["height_m"] for row in space.run("heights", BUILDINGS=path).rows()) == 6000
    cut(path)
    assert "damaged or cut short" in space.refusal("heights", BUILDINGS=path)


def test_a_shapefile_with_a_cut_table_is_refused_by_every_reader(space):
    path = houses_as(space, "shp")
    cut(path.with_suffix(".dbf"))
    for key in ("BUILDINGS", "OBSTACLES", "CARS", "ASSEMBLY"):
        assert "damaged or cut short" in space.refusal("simulate", **street(**{key: path}))
    problems = space.run("check", **street(BUILDINGS=path)).rows()
    assert [row["severity"] for row in problems if "damaged or cut short" in row["message"]] == ["error"]


@pytest.mark.parametrize(
    ("ending", "driver", "part"),
    [
        ("dxf", "DXF", "houses.dxf"),
        ("tab", "MapInfo File", "houses.map"),
        ("gdb", "OpenFileGDB", "*/*9.gdbtable"),
        ("gdb", "OpenFileGDB", "*/*9.gdbtablx"),
    ],
)
def test_the_files_of_other_programs_are_read_whole_or_refused(space, ending, driver, part):
    path = space.folder / f"houses.{ending}"
    gdal.VectorTranslate(str(path), space.layer("source", HOUSES), format=driver).Close()
    assert len(space.run("heights", BUILDINGS=path, ASSUME_CRS="EPSG:26912").rows()) == 1000
    cut(next(space.folder.glob(part)))
    assert "damaged or cut short" in space.refusal("heights", BUILDINGS=path, ASSUME_CRS="EPSG:26912")


def test_null_coordinates_are_a_missing_geometry_and_no_damage(space):
    path = houses_as(space, "geojson")
    collection = json.loads(path.read_text())
    collection["features"][500]["geometry"]["coordinates"] = None
    path.write_text(json.dumps(collection))
    result = space.run("heights", BUILDINGS=path)
    assert len(result.rows()) == 999
    assert any("1 features have no geometry" in each for each in result.warnings)


def test_a_geopackage_with_a_bad_page_is_refused(space):
    path = space.folder / "houses.gpkg"
    gdal.VectorTranslate(str(path), space.layer("source", HOUSES), layerCreationOptions=["SPATIAL_INDEX=NO"]).Close()
    pages = bytearray(path.read_bytes())
    pages[-8 * 4096 : -7 * 4096] = b"\xff" * 4096
    path.write_bytes(pages)
    assert "damaged or cut short" in space.refusal("heights", BUILDINGS=path)


def test_a_sheet_that_ends_within_a_row_gets_a_warning(space):
    sheet = space.folder / "origins.csv"
    sheet.write_text("x,y,count\n425000,4513000,2\n425001,4513000,3\n425002,4513000")
    result = space.run("simulate", **street(ORIGINS=sheet, ASSUME_CRS="EPSG:26912", DURATION=1))
    assert any("may be cut short" in each for each in result.warnings)


def test_the_other_folders_of_a_kml_are_named(space):
    path = space.folder / "sites.kml"
    both = space.layer("parks", [point(50, 0)])
    gdal.VectorTranslate(both, space.layer("schools", [point(-5, 0)]), accessMode="update").Close()
    gdal.VectorTranslate(str(path), both, format="KML").Close()
    assert any("The rest are schools" in each for each in space.run("simulate", **street(ASSEMBLY=path)).warnings)


def test_buildings_that_are_left_out_are_counted(space):
    buildings = [box(20, 20, 30, 30), None, None, box(20, 20, 30, 30)]
    warnings = " ".join(space.run("collapse", BUILDINGS=buildings, REPLICATES=1).warnings)
    assert "2 features have no geometry" in warnings
    assert "1 footprints double" in warnings


def test_an_extract_that_gdal_breaks_off_is_refused(space):
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    places = [(-111.9 + 2e-4 * x, 40.76 + 2e-4 * y) for x in range(20) for y in range(20)]
    made = Extract()
    for house, (lon, lat) in enumerate(places):
        ids = [4 * house + corner + 1 for corner in range(4)]
        for number, (x, y) in zip(ids, corners):
            made.nodes.append(f'<node id="{number}" lat="{lat + 1e-4 * y:.7f}" lon="{lon + 1e-4 * x:.7f}"/>')
        references = "".join(f'<nd ref="{number}"/>' for number in ids + ids[:1])
        made.ways.append(f'<way id="{house + 1}">{references}<tag k="building" v="yes"/></way>')
    # GDAL moves its index to the disk only once that has outgrown SQLite's cache too.
    made.nodes += (f'<node id="{number}" lat="40.76" lon="-111.9"/>' for number in range(10_000, 400_000))
    path = made.save(space.folder / "large.osm")
    assert len(space.run("osm", INPUT=path).rows("buildings")) == 400
    with gdal.config_options({"OSM_MAX_TMPFILE_SIZE": "1", "CPL_TMPDIR": str(space.folder / "nowhere")}):
        assert "CPL_TMPDIR" in space.refusal("osm", INPUT=path)


def test_no_building_of_an_extract_is_lost_in_silence(space):
    made = Extract()
    made.box(0, 0, 10, 10, {"building": "yes", "level": "-1;0;1"})
    made.box(20, 0, 30, 10, {"building": "house", "layer": "-1"})
    made.box(40, 0, 50, 10, {"building": "yes", "area": "yes"})
    made.multipolygon(made.box(60, 0, 70, 10, {}), 77777, {"building": "yes"})
    sunk = made.box(80, 0, 90, 10, {"building": "yes", "location": "underground"})
    result = space.run("osm", INPUT=made.save(space.folder / "town.osm"))
    assert [row["geometry"].GetArea() for row in result.rows("buildings")] == pytest.approx([100] * 4, rel=0.01)
    warnings = " ".join(result.warnings)
    assert "way missing, and are taken without it. Among their osm_id: r1." in warnings
    assert f"underground. Among their osm_id: w{sunk}." in warnings


def test_a_building_whose_outline_is_missing_is_named(space):
    made = town()
    made.relations = []
    made.multipolygon(77777, made.box(50, 60, 60, 70, {}), {"building": "yes"})
    warnings = " ".join(space.run("osm", INPUT=made.save(space.folder / "town.osm")).warnings)
    assert "1 buildings in the file are left out" in warnings


def test_gzipped_files_are_read_whole_or_refused(space):
    def zipped(path):
        packed = path.with_name(path.name + ".gz")
        packed.write_bytes(gzip.compress(path.read_bytes()))
        return packed

    sheet = space.folder / "origins.csv"
    sheet.write_text("x,y,count\n" + "".join(f"{425000 + x},4513000,1\n" for x in range(20)))
    extract, houses, origins = map(zipped, (town().save(space.folder / "a.osm"), houses_as(space, "geojson"), sheet))
    given = street(ORIGINS=origins, ASSUME_CRS="EPSG:26912", DURATION=1)
    assert len(space.run("osm", INPUT=extract).rows("buildings")) == 3
    assert len(space.run("heights", BUILDINGS=houses).rows()) == 1000
    assert len(space.run("simulate", **given).rows("people")) == 20
    for path in (extract, houses, origins):
        cut(path)
    assert "a.osm.gz" in space.refusal("osm", INPUT=extract)
    assert "houses.geojson" in space.refusal("heights", BUILDINGS=houses)
    assert "origins.csv.gz" in space.refusal("simulate", **given)
