"""Input layers as people have them: any CRS, faulty shapes, selections and filters."""

import random

import pytest
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer
from support import UTM, box, info, point, polygon, shape, street


def footprints(space, buildings, **changes):
    return space.run("simulate", **street(BUILDINGS=buildings, DURATION=1, **changes))


def areas(result):
    return [pytest.approx(each["geometry"].GetArea(), abs=0.01) for each in result.rows("buildings")]


def repairs(result):
    return [value for key, value in info(result).items() if key.startswith("repair.")]


@pytest.mark.parametrize(
    ("house", "start", "goal", "working"),
    [
        (4326, 3857, 3566, 32612),
        (3857, 3566, 4326, 32612),
        (3566, 4326, 3857, 32612),
        (32143, 4326, 3857, 32143),
        (UTM, 3857, 4326, UTM),
    ],
)
def test_any_mix_of_crs_gives_ground_metres(space, house, start, goal, working):
    result = space.run(
        "simulate",
        BUILDINGS=space.layer("house", [box(20, 10, 30, 20)], house),
        ORIGINS=space.layer("start", [point(0, 0)], start),
        ASSEMBLY=space.layer("goal", [box(50, -5, 55, 5)], goal),
        PGA=0,
    )
    assert info(result)["crs"] == f"EPSG:{working}"
    assert result.rows("people")[0]["path_m"] == pytest.approx(50, abs=0.6)
    assert result.rows("buildings")[0]["geometry"].GetArea() == pytest.approx(100, rel=0.005)


@pytest.mark.parametrize("name", ["bare.shp", "bare.gpkg"])
def test_a_layer_with_no_crs_needs_assume_crs(space, name):
    bare = space.layer(name, [box(20, 10, 30, 20)], label=None)
    assert "BUILDINGS (bare) has no CRS" in space.refusal("simulate", **street(BUILDINGS=bare))
    result = footprints(space, bare, ASSUME_CRS="EPSG:26912")
    assert areas(result) == [100]
    assert "taken to be in EPSG:26912" in info(result)["assumption.1"]


@pytest.mark.parametrize(
    ("real", "label", "quoted"),
    [(UTM, 4326, "425020"), (4326, UTM, "-111.88"), (4326, 3857, "-111.88"), (3566, UTM, "x 15")],
)
def test_coordinates_that_cannot_be_in_their_crs_are_refused_with_the_extent(space, real, label, quoted):
    message = space.refusal("simulate", **street(BUILDINGS=space.layer("wrong", [box(20, 10, 30, 20)], real, label)))
    assert f"cannot be in its CRS, EPSG:{label}" in message
    assert quoted in message


def test_faulty_footprints_are_repaired_and_each_repair_is_listed(space):
    result = footprints(
        space,
        [
            polygon((0, 20), (10, 30), (10, 20), (0, 30)),
            None,
            box(20, 20, 30, 30),
            box(25, 20, 35, 30),
            box(20.05, 20, 30.05, 30),
            shape("MULTIPOLYGON(((40 20,45 20,45 30,40 30,40 20)),((47 20,52 20,52 30,47 30,47 20)))"),
            shape("POLYGON Z((0 40 5,10 40 5,10 50 5,0 50 5,0 40 5),(2 42 5,8 42 5,8 48 5,2 48 5,2 42 5))"),
        ],
    )
    assert areas(result) == [50, 100, 50, 100, 64]
    assert [(each["bldg_id"], each["src_fid"]) for each in result.rows("buildings")] == [
        (1, 1),
        (2, 3),
        (3, 4),
        (4, 6),
        (5, 7),
    ]
    expected = (
        "feature 1: Its outline",
        "feature 2: It has no geometry",
        "feature 4: It overlaps",
        "feature 5: It doubles",
    )
    assert all(words in repair for words, repair in zip(expected, repairs(result)))
    assert len(repairs(result)) == len(expected)


def test_a_curved_footprint_keeps_its_area(space):
    result = footprints(space, [shape("CURVEPOLYGON(CIRCULARSTRING(0 30,10 30,0 30))")])
    assert result.rows("buildings")[0]["geometry"].GetArea() == pytest.approx(78.54, rel=0.002)


def test_a_tower_keeps_its_ground_on_a_podium(space):
    result = footprints(space, [(box(0, 20, 20, 40), {"height_m": 6.0}), (box(5, 25, 15, 35), {"height_m": 28.0})])
    assert areas(result) == [300, 100]


@pytest.mark.parametrize("seed", range(5))
def test_random_tangles_come_out_valid_and_disjoint(space, seed):
    draw = random.Random(seed)
    tangles = [polygon(*[(draw.uniform(0, 40), draw.uniform(20, 50)) for _ in range(5)]) for _ in range(8)]
    terrace = [box(50 + 5 * i, 20, 55 + 5 * i, 30) for i in range(3)] + [box(65, 20, 65.001, 30)]
    result = footprints(space, tangles + terrace, PGA=1, SEED=seed)
    shapes = [each["geometry"] for each in result.rows("buildings")]
    assert all(one.Intersection(other).GetArea() < 1e-4 for i, one in enumerate(shapes) for other in shapes[:i])
    for layer in ("buildings", "debris", "rubble", "barriers", "walkable"):
        assert all(each["geometry"].IsValid() for each in result.rows(layer))


def test_heights_as_people_type_them(space):
    typed = ["89,10", "22 m", "16'3\"", "tall", None]
    buildings = [(box(10 * i, 20, 10 * i + 5, 25), {"HÖHE": text}) for i, text in enumerate(typed)]
    result = footprints(space, buildings, HEIGHT_FIELD="höhe")
    assert [each["height_m"] for each in result.rows("buildings")] == pytest.approx([89.1, 22, 4.953, 9, 9])
    assert '"tall" is no height' in result.warnings[0]


def test_a_selection_and_a_layer_filter_are_honoured(space, project):
    buildings = [(box(10 * i, 20, 10 * i + 5, 25), {"n": i}) for i in range(5)]
    layer = project.addMapLayer(QgsVectorLayer(space.layer("row", buildings), "row"))
    layer.setSubsetString("n > 0")
    assert [each["src_fid"] for each in footprints(space, layer).rows("buildings")] == [2, 3, 4, 5]
    layer.selectByIds([5, 3])
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
    assert [each["src_fid"] for each in footprints(space, selected).rows("buildings")] == [3, 5]


def test_an_empty_layer_of_cars_is_a_layout(space):
    assert space.run("simulate", **street(CARS=space.layer("none.geojson", []))).outputs["ARRIVED"] == 1


def test_a_field_that_lacks_its_unit_is_not_passed_over_in_silence(space):
    result = space.run("simulate", **street(ORIGINS=[(point(0, 0), {"speed": 4.5})], DURATION=1))
    assert "Call it speed_ms" in result.warnings[0]


def test_the_layer_taken_from_a_file_of_several_is_named(space):
    first = footprints(space, [box(20, 10, 30, 20)])
    (warning,) = (each for each in footprints(space, first.path).warnings if "several layers" in each)
    assert "only the first, buildings, is taken" in warning
    assert "trajectories" in warning


def test_layers_of_one_geopackage_keep_their_own_names(space):
    first = footprints(space, [box(20, 10, 30, 20)])
    second = space.run(
        "simulate", **street(BUILDINGS=first.outputs["BUILDINGS_LAYER"], ASSEMBLY=first.outputs["SITES_LAYER"])
    )
    assert (info(second)["BUILDINGS.name"], info(second)["ASSEMBLY.name"]) == ("buildings", "sites")
