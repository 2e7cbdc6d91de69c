"""Maps of shaking as they are published: each gives its PGA in g, or a message."""

import gzip
import math

import numpy as np
import pytest
from osgeo import gdal, osr
from support import ORIGIN, UTM, box, crs, street

HOUSES = [(box(x, 20, x + 5, 25), {"height_m": 6.0}) for x in (5, 45)]


def shake_map(space, *bands, name="shake.tif", described=(), unit=""):
    """Each band has a value for the west house and one for the east."""
    made = gdal.GetDriverByName("MEM").Create("", 2, 1, len(bands), gdal.GDT_Float32)
    made.SetGeoTransform((ORIGIN[0], 40, 0, ORIGIN[1] + 40, 0, -40))
    made.SetSpatialRef(crs(UTM))
    for number, values in enumerate(bands, 1):
        made.GetRasterBand(number).WriteArray(np.array([values]))
        made.GetRasterBand(number).SetUnitType(unit)
    for number, description in enumerate(described, 1):
        made.GetRasterBand(number).SetDescription(description)
    path = space.folder / name
    gdal.GetDriverByName("EHdr" if path.suffix == ".flt" else "GTiff").CreateCopy(str(path), made).Close()
    return path


def grid_xml(percent_g):
    lon, lat, _ = osr.CoordinateTransformation(crs(UTM), crs(4326)).TransformPoint(*ORIGIN)
    nodes = [f"{lon + x:.4f} {lat + y:.4f} 7.1 {percent_g}" for y in (0.01, 0, -0.01) for x in (-0.01, 0, 0.01)]
    fields = enumerate((("LON", "dd"), ("LAT", "dd"), ("MMI", "intensity"), ("PGA", "%g")), 1)
    return (
        '<shakemap_grid xmlns="http://earthquake.usgs.gov/eqcenter/shakemap">'
        f'<grid_specification lon_min="{lon - 0.01}" lat_min="{lat - 0.01}" lon_max="{lon + 0.01}" '
        f'lat_max="{lat + 0.01}" nlon="3" nlat="3"/>'
        + "".join(f'<grid_field index="{index}" name="{name}" units="{unit}"/>' for index, (name, unit) in fields)
        + "<grid_data>\n{}\n</grid_data></shakemap_grid>".format("\n".join(nodes))
    ).encode()


def shaken(space, path, **given):
    result = space.run("collapse", BUILDINGS=HOUSES, PGA_RASTER=path, PGA=0.1, REPLICATES=1, **given)
    return [round(row["pga_g"], 3) for row in result.rows("buildings")], result


def refusal(space, path):
    return space.refusal("collapse", BUILDINGS=HOUSES, PGA_RASTER=path)


def test_the_log_gives_the_band_and_the_range(space):
    found, result = shaken(space, shake_map(space, (0.3, 0.5)))
    assert found == [0.3, 0.5]
    assert "Band 1 is read in g, and gives the buildings from 0.3 to 0.5 g" in result.log
    assert result.warnings == []


@pytest.mark.parametrize("name", ["pga_mean.flt", "us7000_pga_mean (1).flt"])
def test_the_rasters_of_usgs_are_in_logs(space, name):
    found, result = shaken(space, shake_map(space, (math.log(0.3), math.log(1.15)), name=name))
    assert found == [0.3, 1.15]
    assert "ln(g)" in result.log


@pytest.mark.parametrize(("unit", "value"), [("%g", 40), ("gal", 392.3), ("m/s2", 3.923), ("ln(g)", math.log(0.4))])
def test_a_bands_own_unit_is_read(space, unit, value):
    assert shaken(space, shake_map(space, (value, value), unit=unit))[0] == [0.4, 0.4]


@pytest.mark.parametrize("name", ["grid.xml", "grid.xml.gz"])
def test_a_grid_is_in_per_cent_of_g(space, name):
    path = space.folder / name
    path.write_bytes(gzip.compress(grid_xml(42.5)) if name.endswith("gz") else grid_xml(42.5))
    assert shaken(space, path)[0] == [0.425, 0.425]
    path.write_bytes(path.read_bytes()[:-60])
    assert "ownload it again" in refusal(space, path)


def test_a_grid_that_names_no_unit_is_in_per_cent_of_g(space):
    path = space.folder / "grid.xml"
    path.write_bytes(grid_xml(4.5).replace(b' units="%g"', b""))
    assert shaken(space, path)[0] == [0.045, 0.045]


@pytest.mark.parametrize(
    ("made", "words"),
    [
        ({"name": "mmi_mean.flt"}, "an intensity"),
        ({"described": ["Intensity"]}, "an intensity"),
        ({"name": "pga_std.flt"}, "uncertainty"),
        ({"name": "psa0p3_mean.flt"}, "spectral"),
    ],
)
def test_another_product_is_refused(space, made, words):
    assert words in refusal(space, shake_map(space, (0.4, 0.4), **made))


def test_values_that_are_no_pga_get_a_message(space):
    assert any("intensity" in each for each in shaken(space, shake_map(space, (3.4, 3.4)))[1].warnings)
    assert "PGA_UNIT" in refusal(space, shake_map(space, (-1.2, -0.9), name="logs.tif"))


def test_of_several_bands_that_of_the_pga_is_read_or_the_rest_are_named(space):
    named = shake_map(space, (7, 7), (0.3, 0.5), described=["mmi", "pga"])
    assert shaken(space, named)[0] == [0.3, 0.5]
    found, result = shaken(space, shake_map(space, (0.2, 0.2), (0.6, 0.6), name="two.tif"))
    assert found == [0.2, 0.2]
    assert any("band 1 is read, not 2" in each for each in result.warnings)


@pytest.mark.parametrize("fill", [0, -9999])
def test_a_gap_is_no_calm(space, fill):
    path = shake_map(space, (0.7, fill))
    found, result = shaken(space, path)
    assert found == [0.7, 0.1]
    assert any("no value there" in each for each in result.warnings)
    problems = space.run("check", **street(BUILDINGS=HOUSES, PGA_RASTER=path, PGA=0.1)).rows()
    assert any("no value there" in row["message"] for row in problems)


@pytest.mark.parametrize(
    ("field", "value", "pga_g", "words"),
    [
        ("pga", 0.4, 0.4, None),
        ("PGA (%g)", 40.0, 0.4, None),
        ("shaking", 3.4, 3.4, "3.4 g is not plausible"),
        ("sa03", 0.9, 0.9, "by its name it holds a spectral acceleration"),
    ],
)
def test_a_field_of_shaking_is_doubted_as_a_raster_is(space, field, value, pga_g, words):
    houses = [(box(5, 20, 10, 25), {"height_m": 6.0, field: value})]
    result = space.run("collapse", BUILDINGS=houses, PGA_FIELD=field, REPLICATES=1)
    assert result.rows("buildings")[0]["pga_g"] == pytest.approx(pga_g)
    assert [words in each for each in result.warnings] == ([True] if words else [])
