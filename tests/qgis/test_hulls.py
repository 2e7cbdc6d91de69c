"""The `hulls` algorithm."""

import pytest
from qgis.core import QgsVectorLayer
from support import box, point


def lattice(columns, rows, west=0, **fields):
    return [(point(west + x, y), fields) for x in range(columns) for y in range(rows)]


def test_a_gap_is_bridged_only_by_the_larger_alpha(space):
    hulls = space.run("hulls", INPUT=lattice(5, 5) + lattice(3, 5, west=10), ALPHAS="1,4").rows()
    assert [(each["alpha_m"], each["hull_id"], each["area_m2"], each["perim_m"]) for each in hulls] == [
        (1, 1, 16, 16),
        (1, 2, 8, 12),
        (4, 1, 48, 32),
    ]
    assert hulls[2]["geometry"].SymDifference(box(0, 0, 12, 4)).GetArea() == 0


def test_the_filter_chooses_the_points(space):
    points = lattice(5, 5, clear=1) + lattice(3, 5, west=10, clear=0)
    assert [each["area_m2"] for each in space.run("hulls", INPUT=points, ALPHAS="4", FILTER="CLEAR = 0").rows()] == [8]


@pytest.mark.parametrize(("expression", "cause"), [("clear =", "cannot be read"), ("claer = 1", 'no field "claer"')])
def test_a_wrong_filter_is_refused(space, expression, cause):
    assert cause in space.refusal("hulls", INPUT=lattice(3, 3, clear=1), FILTER=expression)


def test_a_hull_does_not_cover_a_row_of_cars(space):
    cars = box(5, -1, 9, 5)
    hulls = space.run("hulls", INPUT=lattice(5, 5) + lattice(3, 5, west=10), ALPHAS="20", BARRIERS=[cars]).rows()
    assert [each["area_m2"] for each in hulls] == [20, 12]
    assert all(each["geometry"].Intersection(cars).GetArea() == 0 for each in hulls)


@pytest.mark.parametrize(("count", "reason"), [(0, "three points"), (1, "three points"), (2, "three"), (6, "in a row")])
def test_too_few_points_give_an_empty_layer_and_the_reason(space, count, reason):
    result = space.run("hulls", INPUT=lattice(6, 1), FILTER=f"$id <= {count}")
    assert result.rows() == []
    assert reason in result.warnings[0]


@pytest.mark.parametrize("alphas", ["-3", "0", "4,x", "nan", ","])
def test_an_unreadable_alpha_is_refused(space, alphas):
    assert "ALPHAS" in space.refusal("hulls", INPUT=lattice(3, 3), ALPHAS=alphas)


@pytest.mark.parametrize("alphas", ["2.5,4", "2.5, 4", "2.5 4", "2,5; 4", "2.5,4,4"])
def test_alphas_as_people_type_them(space, alphas):
    assert [each["alpha_m"] for each in space.run("hulls", INPUT=lattice(3, 3), ALPHAS=alphas).rows()] == [2.5, 4]


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "fgb"])
def test_each_format_loads_with_a_legend_of_its_own_alphas(space, ending):
    result = space.run("hulls", INPUT=lattice(3, 3), ALPHAS="6,1.1", OUTPUT=space.folder / f"out.{ending}")
    layer = QgsVectorLayer(str(result.path))
    assert layer.featureCount() == 2
    assert layer.crs().authid() == "EPSG:26912"
    assert [each.label() for each in layer.renderer().categories()] == ["Alpha 1.1 m", "Alpha 6 m"]


def test_polygons_are_not_taken_for_points(space):
    assert "not a point" in space.refusal("hulls", INPUT=[box(0, 0, 1, 1)])
