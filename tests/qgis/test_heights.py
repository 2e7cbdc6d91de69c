"""The heights algorithm, on point clouds and rasters that the tests make."""

import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, osr
from qgis.core import QgsPointCloudLayer, QgsProcessingException, QgsVectorLayer
from support import ORIGIN, UTM, box, crs, line, point, polygon

HOUSE = box(0, 0, 20, 12)
FOOT = 0.3048


def surface(x, y, slope=0.0):
    """The level, and whether it is the house's roof, which is 10 m above the ground at its middle."""
    roof = (x > 0) & (x < 20) & (y > 0) & (y < 12)
    return 1300 + np.where(roof, 10, slope * (x - 10)), roof


def cloud(path, label=f"EPSG:{UTM}", epsg=UTM, z_unit=1.0, classed=True, slope=0.0, span=(-30, 50), **options):
    x, y = np.random.default_rng(1).uniform((span[0], -30), (span[1], 42), (12000, 2)).T
    z, roof = surface(x, y, slope)
    placed = np.column_stack([x + ORIGIN[0], y + ORIGIN[1]])
    placed = np.array(osr.CoordinateTransformation(crs(UTM), crs(epsg)).TransformPoints(placed))[:, :2]
    table = path.with_suffix(".csv")
    columns = np.column_stack([placed, z / z_unit, np.where(roof, 6, 2) * classed])
    np.savetxt(table, columns, "%.2f", ",", header="X,Y,Z,Classification", comments="")
    writer = "writers.copc" if ".copc" in path.name else "writers.las"
    settings = [f"--{writer}.{key}={value}" for key, value in {"a_srs": label, **options}.items() if value is not None]
    subprocess.run(["pdal", "translate", table, path, "--writer", writer, *settings], check=True)
    table.unlink()
    return path


def raster(path, pixel, terrain=False, hole=None, unit="", epsg=UTM):
    x, y = np.meshgrid(np.arange(-30, 50, pixel) + pixel / 2, np.arange(42, -30, -pixel) - pixel / 2)
    z = (np.full_like(x, 1300) if terrain else surface(x, y)[0]) / (FOOT if unit == "ft" else 1)
    made = gdal.GetDriverByName("MEM").Create("", x.shape[1], x.shape[0], 1, gdal.GDT_Float32)
    made.SetGeoTransform((ORIGIN[0] - 30, pixel, 0, ORIGIN[1] + 42, 0, -pixel))
    made.SetSpatialRef(crs(UTM))
    made.GetRasterBand(1).SetNoDataValue(5000)
    made.GetRasterBand(1).SetUnitType(unit)
    made.GetRasterBand(1).WriteArray(np.where(hole(x), 5000, z) if hole else z)
    gdal.Warp(str(path), made, dstSRS=f"EPSG:{epsg}")
    return path


def house(space, **given):
    result = space.run("heights", **{"BUILDINGS": [HOUSE], **given})
    (row,) = result.rows()
    return row, result


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("old.las", {"minor_version": 1, "dataformat_id": 0}),
        ("a.laz", {"minor_version": 2, "dataformat_id": 3}),
        ("new.LAS", {"minor_version": 4, "dataformat_id": 6}),
        ("töölö.copc.laz", {"span": (-30, 150)}),
    ],
)
def test_each_format_gives_the_height_and_nothing_is_written_beside_it(space, name, options):
    folder = space.folder / "tiles"
    folder.mkdir()
    path = cloud(folder / name, **options)
    row, _ = house(space, POINT_CLOUD=path)
    assert (row["height_m"], row["height_src"], row["ground_src"]) == (pytest.approx(10, abs=0.05), "lidar", "surveyed")
    assert list(folder.iterdir()) == [path]


@pytest.mark.parametrize("name", ["first.las", "first.laz"])
def test_las_1_0_is_read(space, name):
    path = cloud(space.folder / name, minor_version=1, dataformat_id=1)
    data = bytearray(path.read_bytes())
    data[25] = 0  # the minor version, which PDAL no longer writes
    path.write_bytes(data)
    assert house(space, POINT_CLOUD=path)[0]["height_m"] == pytest.approx(10, abs=0.05)


def test_tiles_join_as_a_list_or_a_folder(space):
    folder = space.folder / "tiles"
    folder.mkdir()
    tiles = [cloud(folder / f"{n}.laz", span=span) for n, span in enumerate([(-30, 10), (10, 50), (900, 950)])]
    for given in (tiles, folder):
        assert house(space, POINT_CLOUD=given)[0]["cover_pct"] == 100
    half, result = house(space, POINT_CLOUD=tiles[0])
    assert half["cover_pct"] == pytest.approx(50, abs=6)
    assert "only in part" in result.log


def test_a_loaded_layer_serves_with_the_crs_that_the_user_gave_it(space, project):
    layer = QgsPointCloudLayer(str(cloud(space.folder / "a.copc.laz", label="EPSG:26911")), "survey", "copc")
    layer.setCrs(QgsVectorLayer(space.layer("any", [HOUSE])).crs())
    project.addMapLayer(layer)
    for given in (layer, [layer.id()]):
        assert house(space, POINT_CLOUD=given)[0]["height_src"] == "lidar"


@pytest.mark.parametrize(
    ("made", "given"),
    [
        ({"label": f"EPSG:{UTM}+6360", "minor_version": 4}, {}),
        ({"label": f"EPSG:{UTM}+6360", "minor_version": 2, "dataformat_id": 3}, {}),
        ({"label": "EPSG:3566", "epsg": 3566}, {}),
        ({}, {"Z_UNIT": "ft"}),
        ({"label": None, "epsg": 3566}, {"ASSUME_CRS": "EPSG:3566"}),
        ({"epsg": 3566}, {"CLOUD_CRS": "EPSG:3566"}),
    ],
)
def test_feet_are_read_or_asked_for_and_shown(space, made, given):
    row, result = house(space, POINT_CLOUD=cloud(space.folder / "feet.laz", z_unit=FOOT, **made), **given)
    assert row["height_m"] == pytest.approx(10, abs=0.05)
    assert "feet." in result.log.split("Z is read in ")[1][:20]


def test_heights_that_contradict_the_storeys_raise_a_warning(space):
    _, result = house(space, BUILDINGS=[(HOUSE, {"levels": 3})], POINT_CLOUD=cloud(space.folder / "a.laz", z_unit=FOOT))
    assert any("Z_UNIT" in warning for warning in result.warnings)


def test_a_cloud_with_no_crs_and_no_classes_on_a_slope(space):
    row, result = house(space, POINT_CLOUD=cloud(space.folder / "raw.laz", label=None, classed=False, slope=0.15))
    assert (row["height_m"], row["ground_src"]) == (pytest.approx(10, abs=0.4), "estimated")
    assert any("No CRS" in warning for warning in result.warnings)
    assert any("ground is estimated" in warning for warning in result.warnings)


@pytest.mark.parametrize("name", ["cut.las", "cut.laz", "cut.copc.laz"])
@pytest.mark.parametrize("share", [0, 0.002, 0.6])
def test_a_cut_cloud_is_refused_by_name(space, name, share):
    path = cloud(space.folder / name)
    whole = path.read_bytes()
    path.write_bytes(whole[: int(share * len(whole))])
    assert name in space.refusal("heights", BUILDINGS=[HOUSE], POINT_CLOUD=path)


@pytest.mark.parametrize("name", ["holed.laz", "holed.copc.laz"])
def test_a_cloud_that_is_damaged_inside_is_refused_by_name(space, name):
    path = cloud(space.folder / name, span=(-30, 150))
    damaged = bytearray(path.read_bytes())
    start = struct.unpack_from("<I", damaged, 96)[0] + 200
    damaged[start : start + 20000] = np.random.default_rng(2).bytes(20000)
    path.write_bytes(damaged)
    assert name in space.refusal("heights", BUILDINGS=[HOUSE], POINT_CLOUD=path)


@pytest.mark.parametrize(("name", "options"), [("a.laz", {"minor_version": 2, "dataformat_id": 3}), ("a.copc.laz", {})])
def test_damage_anywhere_gives_a_height_or_a_refusal(space, name, options):
    path = cloud(space.folder / name, span=(-30, 150), **options)
    whole, draws, outcomes = path.read_bytes(), np.random.default_rng(3), set()
    for start in [*range(90, 400, 12), *draws.integers(400, len(whole), 10), len(whole) - 30, len(whole) - 8]:
        path.write_bytes(whole[:start] + draws.bytes(8) + whole[start + 8 :])
        try:
            house(space, POINT_CLOUD=path)
            outcomes.add("read")
        except QgsProcessingException as refusal:
            outcomes.add("refused" if name in str(refusal) else str(refusal))
    assert outcomes == {"read", "refused"}


def test_withheld_points_and_noise_are_left_out_in_old_and_new_formats(space):
    for options, flags, withheld, kind in (
        ({"minor_version": 2, "dataformat_id": 0}, 15, 128, 15),
        ({"minor_version": 4, "dataformat_id": 6}, 15, 4, 16),
    ):
        path = cloud(space.folder / "flagged.las", **options)
        data = bytearray(path.read_bytes())
        first, size = struct.unpack_from("<I", data, 96)[0], struct.unpack_from("<H", data, 105)[0]
        for number, at in enumerate(range(first, first + 6000 * size, size)):
            struct.pack_into("<i", data, at + 8, struct.unpack_from("<i", data, at + 8)[0] + 5000)
            if number % 2:
                data[at + flags] |= withheld
            else:
                data[at + kind] = 7
        path.write_bytes(data)
        assert house(space, POINT_CLOUD=path)[0]["height_m"] == pytest.approx(10, abs=0.05)


def test_data_of_another_place_is_refused(space):
    far = [box(5000, 0, 5020, 12)]
    assert "overlap" in space.refusal("heights", BUILDINGS=far, POINT_CLOUD=cloud(space.folder / "a.laz"))
    assert "overlap" in space.refusal("heights", BUILDINGS=far, DSM=raster(space.folder / "dsm.tif", 1))
    assert "missing.laz" in space.refusal("heights", BUILDINGS=far, POINT_CLOUD=space.folder / "missing.laz")


def test_rasters_on_different_grids_with_nodata(space):
    dsm = raster(space.folder / "dsm.tif", 0.5, hole=lambda x: x > 12)
    dtm = raster(space.folder / "dtm.tif", 2, terrain=True, unit="ft", epsg=3566)
    row, _ = house(space, DSM=dsm, DTM=dtm)
    assert (row["height_m"], row["height_src"], row["ground_src"]) == (
        pytest.approx(10, abs=0.05),
        "raster",
        "surveyed",
    )
    assert row["cover_pct"] == pytest.approx(62, abs=6)
    alone, _ = house(space, DSM=dsm)
    assert (alone["height_m"], alone["ground_src"]) == (pytest.approx(10, abs=0.05), "estimated")
    assert "DSM" in space.refusal("heights", BUILDINGS=[HOUSE], DTM=dtm)


def test_an_empty_plot_goes_on_to_the_next_source(space):
    row, _ = house(
        space, BUILDINGS=[(box(25, 0, 35, 10), {"height_m": 7.0})], POINT_CLOUD=cloud(space.folder / "a.laz")
    )
    assert (row["height_m"], row["height_src"], row["cover_pct"]) == (7, "field", 100)


def test_a_survey_says_why_it_gives_no_height(space):
    thin = cloud(space.folder / "thin.laz", span=(-6000, 6000))
    _, sparse = house(space, BUILDINGS=[box(0, 0, 100, 20)], POINT_CLOUD=thin)
    assert any("too sparse" in warning for warning in sparse.warnings)
    _, bare = house(space, BUILDINGS=[box(25, 0, 35, 10)], POINT_CLOUD=cloud(space.folder / "a.laz"))
    assert any("nothing that is 2 m high" in warning for warning in bare.warnings)


def test_typed_heights_then_storeys_then_the_default(space):
    typed = [("89,10", ""), ("22 m", ""), ("16'3\"", ""), ("", "3;5"), ("-9999", "<4")]
    features = [(box(20 * n, 0, 20 * n + 9, 9), {"Höhe": h, "floors": f}) for n, (h, f) in enumerate(typed)]
    result = space.run("heights", BUILDINGS=features, HEIGHT_FIELD="höhe", LEVELS_FIELD="floors", DEFAULT_HEIGHT=6)
    expected = [(89.1, "field"), (22, "field"), (4.95, "field"), (15, "levels"), (6, "assumed")]
    assert [(row["height_m"], row["height_src"]) for row in result.rows()] == expected
    assert [row["Höhe"] for row in result.rows()][:3] == ["89,10", "22 m", "16'3\""]
    assert any('feature 5: "<4"' in warning for warning in result.warnings)
    again = space.run("heights", BUILDINGS=result.path)
    assert [(row["height_m"], row["height_src"]) for row in again.rows()] == expected


def test_a_bow_tie_is_kept_whole_and_the_layer_marks_its_guesses(space):
    row, result = house(space, BUILDINGS=[polygon((0, 0), (10, 10), (10, 0), (0, 10)), None])
    assert row["geometry"].GetArea() == pytest.approx(50)
    layer = QgsVectorLayer(str(Path(result.path)))
    assert "Assumed" in [item.label() for item in layer.renderer().legendSymbolItems()]


def test_a_height_field_in_feet_contradicts_the_storeys(space):
    buildings = [(HOUSE, {"roof": 40.0, "levels": 4})]
    (warning,) = space.run("heights", BUILDINGS=buildings, HEIGHT_FIELD="roof").warnings
    assert "3.3 times" in warning
    assert space.run("heights", BUILDINGS=buildings, HEIGHT_FIELD="roof", HEIGHT_UNIT="ft").warnings == []


def test_an_earlier_guess_casts_no_doubt_on_a_survey(space):
    guessed = [(HOUSE, {"height_m": 3.0, "height_src": "assumed"})]
    row, result = house(space, BUILDINGS=guessed, POINT_CLOUD=cloud(space.folder / "house.las"))
    assert row["height_src"] == "lidar"
    assert result.warnings == []


def test_assumed_heights_come_with_the_fields_that_might_serve(space):
    (warning,) = space.run("heights", BUILDINGS=[(HOUSE, {"MEANHEIGHT": 12.0})]).warnings
    assert "MEANHEIGHT" in warning


def test_the_closed_lines_of_a_drawing_are_footprints(space):
    outline = line((0, 0), (0, 12), (20, 12), (20, 0), (0.01, 0))
    result = space.run("heights", BUILDINGS=[outline, line((30, 0), (40, 0), (40, 9), (35, 9)), point(5, 5)])
    assert [row["geometry"].GetArea() for row in result.rows()] == pytest.approx([240])
    assert result.log.count("is skipped") == 2
    assert "closed lines" in space.refusal("heights", BUILDINGS=[point(5, 5)])


@pytest.mark.parametrize("classed", [True, False])
def test_the_terrain_follows_the_ground_and_not_the_roof(space, classed):
    points = cloud(space.folder / "hill.laz", slope=0.1, classed=classed)
    _, result = house(space, POINT_CLOUD=points, TERRAIN_OUTPUT=space.folder / "terrain.tif")
    row = [(ORIGIN[0] + x, ORIGIN[1] + 6) for x in (-15.5, 10.5, 35.5)]
    with gdal.Open(result.outputs["TERRAIN_OUTPUT"]) as made:
        inverse = gdal.InvGeoTransform(made.GetGeoTransform())
        levels = [made.ReadAsArray(*map(int, gdal.ApplyGeoTransform(inverse, *place)), 1, 1).item() for place in row]
    assert levels == pytest.approx([1297.45, 1300.05, 1302.55], abs=0.3)
    assert any("terrain is estimated" in warning for warning in result.warnings) != classed


def test_the_terrain_ends_where_the_cloud_does(space):
    _, result = house(space, POINT_CLOUD=cloud(space.folder / "a.laz"), TERRAIN_OUTPUT=space.folder / "terrain.tif")
    with gdal.Open(result.outputs["TERRAIN_OUTPUT"]) as made:
        known_m2 = np.isfinite(made.ReadAsArray()).sum()
    assert known_m2 == pytest.approx(80 * 72, rel=0.05)


def test_a_terrain_needs_a_point_cloud(space):
    assert "POINT_CLOUD" in space.refusal("heights", BUILDINGS=[HOUSE], TERRAIN_OUTPUT=space.folder / "terrain.tif")
