"""A unit that a file, a band or a field's name states is the unit that is read."""

import struct

import numpy as np
import pytest
from osgeo import gdal
from support import box, line, point, street
from test_heights import FOOT, HOUSE, cloud, house, raster

METRE, US_FOOT = 9001, 9003
PLANAR_UNIT_KEY, VERTICAL_UNIT_KEY = 3076, 4099


def restate(path, key, old, new):
    """Changes one GeoTIFF key in a TIFF or LAS file, and leaves the CRS code as it is."""
    whole = path.read_bytes()
    entry = struct.pack("<4H", key, 0, 1, old)
    assert whole.count(entry) == 1
    path.write_bytes(whole.replace(entry, struct.pack("<4H", key, 0, 1, new)))


def test_a_clouds_vertical_key_wins_over_its_code(space):
    path = cloud(space.folder / "a.las", "EPSG:26912+5703", z_unit=FOOT, minor_version=2, dataformat_id=1)
    restate(path, VERTICAL_UNIT_KEY, METRE, US_FOOT)
    row, result = house(space, POINT_CLOUD=path)
    assert row["height_m"] == pytest.approx(10, abs=0.05)
    assert "US survey feet" in result.log


def test_a_clouds_horizontal_key_wins_over_its_code(space):
    path = cloud(space.folder / "a.las", "EPSG:32143", 3566, z_unit=FOOT, minor_version=2, dataformat_id=1)
    restate(path, PLANAR_UNIT_KEY, METRE, US_FOOT)
    row, result = house(space, POINT_CLOUD=path)
    assert (row["height_m"], row["cover_pct"]) == (pytest.approx(10, abs=0.05), 100)
    assert "X and Y are read in US survey feet" in result.log


@pytest.mark.parametrize("unit", ["ftUS", "US survey foot", "feet", "Foot_US"])
def test_a_bands_unit_is_read_however_it_is_spelt(space, unit):
    path = raster(space.folder / "dsm.tif", 1, unit="ft")
    with gdal.Open(str(path), gdal.GA_Update) as opened:
        opened.GetRasterBand(1).SetUnitType(unit)
    assert house(space, DSM=path)[0]["height_m"] == pytest.approx(10, abs=0.05)


@pytest.mark.parametrize("fill", [0, -9999, -32768, -99])
def test_gaps_that_a_terrain_does_not_declare_are_no_pits(space, fill):
    terrain = raster(space.folder / "dtm.tif", 1, terrain=True)
    with gdal.Open(str(terrain), gdal.GA_Update) as opened:
        levels = opened.ReadAsArray()
        levels[25:47, 25:45] = fill
        opened.GetRasterBand(1).DeleteNoDataValue()
        opened.WriteArray(levels)
    row, _ = house(space, DSM=raster(space.folder / "dsm.tif", 1), DTM=terrain)
    assert row["height_m"] == pytest.approx(10, abs=0.05)
    walked = space.run("simulate", **street(AREA=[box(-20, -10, 45, 10)], ASSEMBLY=[point(40, 0)], TERRAIN=terrain))
    flat = space.run("simulate", **street(AREA=[box(-20, -10, 45, 10)], ASSEMBLY=[point(40, 0)]))
    assert walked.rows("people")[0]["end_s"] == pytest.approx(flat.rows("people")[0]["end_s"], abs=0.5)


def test_the_zeros_of_a_model_of_heights_above_ground_are_the_ground(space):
    path = raster(space.folder / "ndsm.tif", 1)
    with gdal.Open(str(path), gdal.GA_Update) as opened:
        opened.WriteArray(np.round(opened.ReadAsArray() - 1300))
    assert house(space, DSM=path)[0]["height_m"] == pytest.approx(10, abs=0.05)


def test_a_footprint_with_nothing_above_ground_is_left_out_and_counted(space):
    footprints = [HOUSE, (box(25, 0, 35, 10), {"levels": 0}), box(25, 15, 30, 20)]
    result = space.run("heights", BUILDINGS=footprints, DSM=raster(space.folder / "dsm.tif", 1))
    assert [row["geometry"].GetArea() for row in result.rows()] == pytest.approx([240, 25])
    assert any("shows nothing that is 2 m high" in warning for warning in result.warnings)
    assert any("1 footprints have nothing above ground" in warning for warning in result.warnings)


@pytest.mark.parametrize("field", ["height_ft", "Height (ft)", "HEIGHTFT"])
@pytest.mark.parametrize("is_named", [True, False])
def test_a_height_is_in_the_unit_of_its_fields_name(space, field, is_named):
    given = {"BUILDINGS": [(box(20, 12, 30, 22), {field: 100.0})], **({"HEIGHT_FIELD": field} if is_named else {})}
    for algorithm, others in (("heights", {}), ("collapse", {"REPLICATES": 1}), ("simulate", street(DURATION=1))):
        result = space.run(algorithm, **given, **others)
        assert result.rows("buildings")[0]["height_m"] == pytest.approx(30.48)
        assert f'"{field}" is read in ft' in result.log


def test_a_unit_in_the_cell_wins_over_that_of_the_name(space):
    assert house(space, BUILDINGS=[(HOUSE, {"height_ft": "12 m"})])[0]["height_m"] == 12


def test_a_height_unit_that_contradicts_the_name_gets_a_warning(space):
    row, result = house(space, BUILDINGS=[(HOUSE, {"Height (m)": 100.0})], HEIGHT_UNIT="ft")
    assert row["height_m"] == pytest.approx(30.48)
    assert any("as HEIGHT_UNIT says, though its name says m" in each for each in result.warnings)
    assert house(space, BUILDINGS=[(HOUSE, {"height_ft": 100.0})], HEIGHT_UNIT="ft")[1].warnings == []


def test_a_width_is_in_the_unit_of_its_fields_name(space):
    streets = [(line((-60, 30), (60, 30)), {"width_ft": 50.0})]
    result = space.run("collapse", BUILDINGS=[HOUSE], STREETS=streets, PGA=0, REPLICATES=1)
    assert result.rows("streets")[0]["before_m"] == pytest.approx(15.24, abs=0.01)


@pytest.mark.parametrize(("heading", "typed"), [("Speed m/s", 1), ("Speed (km/h)", 3.6), ("speed_mph", 2.237)])
def test_a_columns_heading_gives_the_unit_of_a_speed(space, heading, typed):
    sheet = space.folder / "origins.csv"
    sheet.write_text(f"x,y,{heading},Delay (min)\n425000,4513000,{typed},0.5\n")
    result = space.run("simulate", **street(ORIGINS=sheet, ASSUME_CRS="EPSG:26912"))
    assert result.rows("people")[0]["end_s"] == pytest.approx(30 + 50, abs=1.5)


def test_coordinates_in_another_unit_than_their_crs_are_refused(space):
    sheet = space.folder / "origins.csv"
    sheet.write_text("x (ft),y (ft)\n425000,4513000\n")
    assert '"x (ft)" is in ft' in space.refusal("simulate", **street(ORIGINS=sheet, ASSUME_CRS="EPSG:26912"))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"ORIGINS": [(point(0, 0), {"people": 50})]}, '"people" is not used. Call it count'),
        ({"ORIGINS": [(point(0, 0), {"No. of people": 50})]}, "Call it count"),
        ({"ORIGINS": [(point(0, 0), {"Walking speed (m/s)": 1.0})]}, "Call it speed_ms"),
        ({"ORIGINS": [(point(0, 0), {"Cohorts": 2})]}, "Call it cohort"),
        ({"BUILDINGS": [(box(20, 12, 30, 22), {"ocupants": 9})]}, "Call it occupants"),
        ({"ALPHAS": "3,75"}, "For the one number, type 3.75"),
    ],
)
def test_a_near_miss_is_named_by_a_run_and_by_the_check(space, changes, words):
    assert any(words in each for each in space.run("simulate", **street(**changes, DURATION=1)).warnings)
    assert any(words in row["message"] for row in space.run("check", **street(**changes)).rows())
