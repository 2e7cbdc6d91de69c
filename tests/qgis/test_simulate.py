"""The `simulate` algorithm: what it writes, and that each setting reaches the engine."""

import pytest
from osgeo import gdal, ogr
from qgis.core import QgsApplication, QgsRenderContext, QgsVectorLayer
from support import ORIGIN, UTM, box, crs, info, line, point, street

MAP_LAYERS = (
    *("buildings", "debris", "rubble", "strikes", "barriers", "walkable", "sites", "people", "trajectories"),
    *("speed_paths", "hulls", "clear_zones", "samples", "waypoints", "encounters"),
)


def town(**changes):
    """Two houses, of which one falls, and some people from the doors and the pavements."""
    buildings = [
        (box(0, 10, 15, 22), {"height_m": 9.0, "damage": "collapse"}),
        (box(30, 10, 45, 22), {"height_m": 6.0, "damage": "none"}),
    ]
    return {"BUILDINGS": buildings, "ASSEMBLY": [box(70, 0, 85, 15)], "PEOPLE": 40, "COHORTS": 3, **changes}


def test_a_walk_is_recorded_in_seconds_and_metres(space):
    result = space.run("simulate", **street(ORIGINS=[(point(0, 0), {"speed_ms": 1.25, "delay_s": 1.5})]))
    [person] = result.rows("people")
    assert (person["outcome"], person["site"], person["speed_ms"]) == ("arrived", "Site 1", 1.25)
    assert person["path_m"] == pytest.approx(50, abs=0.5)
    assert person["end_s"] == pytest.approx(1.5 + 50 / 1.25, abs=1.5)
    track = result.rows("trajectories")[0]["geometry"]
    times = [track.GetM(vertex) for vertex in range(track.GetPointCount())]
    assert (times[0], times[-1]) == (person["start_s"], person["end_s"])
    assert times[1:4] == [2, 2.5, 3]
    assert max(each["geometry"].GetZ(1) for each in result.rows("speed_paths")) == pytest.approx(1.25, abs=0.05)
    assert result.outputs["ARRIVED"] == result.rows("sites")[0]["arrived"] == 1


def test_threats_are_the_spells_of_the_threatened_samples(space):
    result = space.run("simulate", **town(KEEP_SAMPLES=True, DELAY="0,2"))
    spelled = [
        (row["person_id"], half / 2, row["kind"])
        for row in result.rows("threats")
        for half in range(round(2 * row["start_s"]), round(2 * row["end_s"]))
    ]
    sampled = [(row["person_id"], row["t_s"], row["kind"]) for row in result.rows("samples") if row["threat"]]
    assert sorted(spelled) == sorted(sampled) != []


def test_a_time_survives_a_shapefile_and_no_field_is_renamed(space):
    result = space.run("simulate", **street(KEEP_SAMPLES=True))
    with ogr.Open(str(result.path)) as source:
        names = [field.name for layer in source if layer.GetName() != "layer_styles" for field in layer.schema]
    assert max(map(len, names)) <= 10
    gdal.VectorTranslate(str(space.folder / "samples.shp"), str(result.path), layers=["samples"])
    with ogr.Open(str(space.folder / "samples.shp")) as copy:
        assert 1.5 in [sample["t_s"] for sample in copy.GetLayer(0)]


def test_every_feature_of_every_layer_is_valid_and_has_a_symbol(space):
    result = space.run("simulate", **town(KEEP_SAMPLES=True, ALPHAS="2.2,5,9", CARS=[box(50, 4, 54, 6)]))
    assert all(result.rows(name) for name in MAP_LAYERS if name != "strikes")
    for name in MAP_LAYERS:
        layer = QgsVectorLayer(result.outputs[f"{name.upper()}_LAYER"])
        renderer, context = layer.renderer().clone(), QgsRenderContext()
        assert name == "walkable" or renderer.type() != "singleSymbol"
        renderer.startRender(context, layer.fields())
        for feature in layer.getFeatures():
            context.expressionContext().setFeature(feature)
            assert feature.geometry().isGeosValid()
            assert renderer.willRenderFeature(feature, context), (name, feature.attributes())
        renderer.stopRender(context)


def test_a_sample_is_clear_when_all_four_conditions_hold(space):
    samples = space.run("simulate", **town(KEEP_SAMPLES=True, DELAY="0")).rows("samples")
    assert {sample["clear"] for sample in samples} == {0, 1}
    for sample in samples:
        assert sample["clear"] == (sample["moving"] and sample["at_ease"] and sample["facing"] and not sample["threat"])
        assert (sample["kind"] is not None) == sample["threat"]


def test_samples_are_written_only_on_request(space):
    assert "SAMPLES_LAYER" not in space.run("simulate", **street()).outputs


def test_run_info_holds_all_that_it_takes_to_repeat_the_run(space):
    result = space.run("simulate", **town(SEED=7, BUILDINGS=[(box(0, 10, 15, 22), {"height_m": 9.0})]))
    found = info(result)
    algorithm = QgsApplication.processingRegistry().algorithmById("clearway:simulate")
    assert {each.name() for each in algorithm.parameterDefinitions()} <= set(found)
    assert (found["format_version"], found["SEED"], found["SAMPLE_S"], found["crs"]) == ("2", "7", "0.5", "EPSG:26912")
    assert float(found["floor_capacity"]) > 0
    assert float(found["time_s.writing"]) >= 0
    assert "class is assumed" in found["assumption.1"]
    assert "Time by stage" in result.log
    assert "Of 40 people" in result.log
    again, moved = (info(space.run("simulate", **town(ASSEMBLY=[box(70, 0, east, 15)]))) for east in (85, 86))
    assert found["ASSEMBLY.sha256"] == again["ASSEMBLY.sha256"] != moved["ASSEMBLY.sha256"]


def test_origins_are_numbered_in_order_and_keep_their_fields(space):
    sites = [(box(50, -5, 55, 5), {"Name": "東広場"}), (point(-8, 0), {"Name": "Près"})]
    origins = [
        (point(0, 0), {"COUNT": 2, "Site": "東広場", "cohort": 4, "radius_m": "0,25"}),
        (point(0, 3), {"COUNT": 0}),
        (point(5, 0), {}),
    ]
    people = space.run("simulate", **street(ASSEMBLY=sites, ORIGINS=origins)).rows("people")
    assert [(each["person_id"], each["site"], each["cohort"]) for each in people] == [
        (1, "東広場", 4),
        (2, "東広場", 4),
        (3, "Près", None),
    ]
    assert people[0]["radius_m"] == 0.25


def test_trait_ranges_and_delays_reach_the_people(space):
    ranges = {
        "BODY_HEIGHT": ("height_m", 1.2, 1.3),
        "BODY_RADIUS": ("radius_m", 0.24, 0.25),
        "SPEED": ("speed_ms", 2, 2.1),
        "SIGHT_RANGE": ("sight_m", 3, 4),
        "SIGHT_ANGLE": ("sight_deg", 100, 110),
        "STRIDE": ("stride", 0.5, 0.55),
        "REACTION": ("react_s", 0.8, 0.9),
        "TOLERANCE": ("toler_s", 5, 6),
        "TURN_RATE": ("turn_degs", 500, 510),
        "DELAY": ("delay_s", 70, 75),
    }
    given = {name: f"{low},{high}" for name, (_, low, high) in ranges.items()}
    people = space.run("simulate", **town(DURATION=1, **given)).rows("people")
    for field, low, high in ranges.values():
        assert all(low <= person[field] <= high for person in people), field


def test_people_of_zero_takes_head_counts(space):
    buildings = [(box(0, 10, 15, 22), {"occupants": 7}), (box(30, 10, 45, 22), {"occupants": 5})]
    people = space.run("simulate", **town(BUILDINGS=buildings, PEOPLE=0, PGA=0, DURATION=1)).rows("people")
    assert len(people) == 12


def test_fallen_replaces_the_damage_field_and_the_shaking(space):
    for mark in (point(31, 11), box(30, 10, 45, 22)):
        buildings = space.run("simulate", **town(FALLEN=[mark], PGA=5, DURATION=1)).rows("buildings")
        assert [each["damage"] for each in buildings] == ["none", "collapse"]


def test_pga_comes_from_the_field_then_the_raster_then_the_number(space):
    path = str(space.folder / "shake.tif")
    with gdal.GetDriverByName("GTiff").Create(path, 1, 1, 1, gdal.GDT_Float32) as raster:
        raster.SetGeoTransform((ORIGIN[0], 40, 0, ORIGIN[1] + 40, 0, -40))
        raster.SetSpatialRef(crs(UTM))
        raster.GetRasterBand(1).Fill(25)
    buildings = [(box(x, 20, x + 5, 25), {"shake": pga}) for x, pga in ((0, 0.1), (20, None), (45, None))]
    given = street(BUILDINGS=buildings, PGA=0.05, PGA_FIELD="shake", PGA_RASTER=path, DURATION=1)
    assert [each["pga_g"] for each in space.run("simulate", **given, PGA_UNIT="percent_g").rows("buildings")] == [
        0.1,
        0.25,
        0.05,
    ]
    assert "PGA_UNIT" in space.refusal("simulate", **given)


def test_a_fence_drawn_as_a_line_cuts_people_off(space):
    result = space.run("simulate", **street(OBSTACLES=[line((20, -20), (20, 20))]))
    assert result.rows("people")[0]["outcome"] == "cut_off"


def test_a_centre_line_has_its_width_from_kerb_to_kerb(space):
    given = street(STREETS=[(line((25, -20), (25, 20)), {"width_m": 10.0})], ORIGINS=[(point(0, 0), {"speed_ms": 1.0})])
    assert space.run("simulate", **given).rows("summary")[0]["road_s"] == pytest.approx(10, abs=0.6)


def test_a_car_is_there_with_its_own_chance(space):
    cars = [(box(5 * i, 5, 5 * i + 4, 7), {"p_parked": chance}) for i, chance in enumerate((1.0, 0.0, None))]
    barriers = space.run("simulate", **street(CARS=cars, DURATION=1)).rows("barriers")
    assert [each["geometry"].GetEnvelope()[0] - ORIGIN[0] for each in barriers] == pytest.approx([0, 10], abs=0.01)


def test_a_site_under_rubble_is_closed_and_its_people_go_elsewhere(space):
    sites = [(point(7, 16), {"name": "buried"}), (box(70, 0, 85, 15), {"name": "park"})]
    result = space.run("simulate", **town(ASSEMBLY=sites, ORIGINS=[(point(25, -10), {"site": "buried"})]))
    assert [(each["state"], each["arrived"]) for each in result.rows("sites")] == [("closed", 0), ("open", 1)]
    assert any("buried" in warning for warning in result.warnings)


def test_a_misspelt_parameter_is_reported(space):
    assert "PEEPLE" in space.run("simulate", **street(PEEPLE=5)).warnings[0]
