"""The `pathmetrics` algorithm."""

import math

import pytest
from qgis.core import QgsVectorLayer
from support import line, point, shape

ZIGZAG = line(*((10 * corner, 10 * (corner % 2)) for corner in range(61)))


def test_lines_keep_their_fields_and_get_their_metrics(space):
    straight = line((0, 0), (300, 400))
    given = [(ZIGZAG, {"name": "zigzag", "MFD": "old"}), (straight, {"name": "straight"})]
    zigzag, plain = space.run("pathmetrics", INPUT=given).rows()
    assert (zigzag["name"], zigzag["line_id"], zigzag["steps"], zigzag["p_same"]) == ("zigzag", 1, 60, 0)
    assert zigzag["length_m"] == pytest.approx(600 * math.sqrt(2))
    assert zigzag["mean_cos"] == pytest.approx(0, abs=1e-9)
    assert 1.05 < zigzag["mfd"] < zigzag["fd"] < 1.15
    assert (plain["length_m"], plain["from_m"], plain["to_m"], plain["mfd"]) == pytest.approx((500, 1, 100, 1))
    assert (plain["mean_cos"], plain["p_same"], plain["cos_corr"]) == (None, None, None)
    assert max(map(len, plain)) <= 10


def test_the_dimension_by_scale_peaks_at_the_size_of_the_bends(space):
    scales = space.run("pathmetrics", INPUT=[ZIGZAG], MIN_SCALE=0.5, MAX_SCALE=128).rows("by_scale")
    assert [each["from_m"] for each in scales] == pytest.approx([0.5 * 2 ** (half / 2) for half in range(15)])
    assert 8 < max(scales, key=lambda each: each["mfd"])["scale_m"] < 25


@pytest.mark.parametrize("epsg", [4326, 3857, 3566])
def test_degrees_mercator_and_feet_give_ground_metres(space, epsg):
    (in_utm,) = space.run("pathmetrics", INPUT=[ZIGZAG]).rows()
    (other,) = space.run("pathmetrics", INPUT=space.layer("track", [ZIGZAG], epsg)).rows()
    for name in ("length_m", "mfd"):
        assert other[name] == pytest.approx(in_utm[name], rel=0.002)


def test_a_gps_track_is_not_measured_across_its_gaps_or_its_pauses(space):
    def segment(longitude, fixes):
        points = (f'<trkpt lat="{40.76 + fix * 1e-4}" lon="{longitude}"><ele>1300</ele></trkpt>' for fix in fixes)
        return f"<trkseg>{''.join(points)}</trkseg>"

    track = f"<trk><name>Lunch</name>{segment(-111.89, [0, 1, 1, 1, 2, 3])}{segment(-111.88, range(5))}</trk>"
    path = space.folder / "walk.gpx"
    path.write_text(f'<?xml version="1.0"?><gpx version="1.1" creator="test">{track}</gpx>')
    (found,) = space.run("pathmetrics", INPUT=f"{path}|layername=tracks").rows()
    assert (found["name"], found["steps"]) == ("Lunch", 7)
    assert (found["length_m"], found["mfd"], found["mean_cos"]) == pytest.approx((7 * 11.1, 1, 1), rel=0.002)


def test_a_short_line_has_no_dimension_and_is_counted(space):
    result = space.run("pathmetrics", INPUT=[line((0, 0), (1, 0), (1, 1)), ZIGZAG, shape("LINESTRING(1 1,1 1)")])
    assert [each["mfd"] is None for each in result.rows()] == [True, False]
    assert "1 of 2 lines are too short" in result.warnings[-1]


def test_lines_far_apart_raise_a_warning(space):
    assert "distorts" in space.run("pathmetrics", INPUT=[ZIGZAG, line((0, 7e5), (90, 7e5))]).warnings[-1]


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "fgb"])
def test_each_format_loads_with_its_legend(space, ending):
    layer = QgsVectorLayer(str(space.run("pathmetrics", INPUT=[ZIGZAG], OUTPUT=space.folder / f"out.{ending}").path))
    assert [each["steps"] for each in layer.getFeatures()] == [60]
    assert len(layer.renderer().legendSymbolItems()) == 6


@pytest.mark.parametrize(("least", "most", "name"), [(5, 5, "MAX_SCALE"), (0, 5, "MIN_SCALE"), (1, "far", "MAX_SCALE")])
def test_wrong_scales_are_refused(space, least, most, name):
    assert name in space.refusal("pathmetrics", INPUT=[ZIGZAG], MIN_SCALE=least, MAX_SCALE=most)


def test_points_are_not_taken_for_lines(space):
    assert "Points to path" in space.refusal("pathmetrics", INPUT=[point(0, 0), point(1, 1)])
