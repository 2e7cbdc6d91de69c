"""What private ground, steps and a terrain do to a run."""

import numpy as np
import pytest
from osgeo import gdal
from support import box, info, line, point, street
from terrains import terrain

WALKER = (point(0, 0), {"speed_ms": 1.0})
FOOT = 0.3048


def only_person(space, **given):
    (person,) = space.run("simulate", **street(ORIGINS=[WALKER], ON_ARRIVAL="leave", **given)).rows("people")
    return person


def kind(name, *rectangle):
    return (box(*rectangle), {"kind": name})


def metres_within(result, shape):
    return sum(row["geometry"].Intersection(shape).Length() for row in result.rows("trajectories"))


@pytest.mark.parametrize("typed", ["private", " Private "])
def test_nobody_takes_a_yard_as_a_short_cut(space, typed):
    result = space.run("simulate", **street(GROUND=[kind(typed, 15, -10, 35, 6)]))
    assert result.rows("people")[0]["outcome"] == "arrived"
    assert metres_within(result, box(15.5, -10, 34.5, 5.5)) == 0


def test_public_overrules_private(space):
    ground = [kind("private", 15, -10, 35, 6), kind("public", 14, -2, 36, 2)]
    assert metres_within(space.run("simulate", **street(GROUND=ground)), box(15, -2, 35, 2)) == pytest.approx(20, 0.02)


def test_a_yard_that_is_the_only_way_is_crossed_at_full_pace(space):
    crossing = only_person(space, GROUND=[kind("private", 15, -10, 35, 10)])
    assert crossing["end_s"] == pytest.approx(only_person(space)["end_s"], abs=0.5)


def test_steps_halve_a_walkers_pace_and_stop_a_wheelchair(space):
    steps = [kind("steps", 20, -10, 30, 10)]
    assert only_person(space, GROUND=steps)["end_s"] - only_person(space)["end_s"] == pytest.approx(10, abs=0.7)
    assert only_person(space, WHEELCHAIR_SHARE=1, GROUND=steps)["outcome"] == "cut_off"


@pytest.mark.parametrize(("gradient", "share"), [(0.2, 0.65), (0.1, 0.84), (-0.2, 0.80)])
def test_pace_follows_campbells_curve(space, gradient, share):
    hill = only_person(space, TERRAIN=terrain(space, lambda x, _: 100 + gradient * x))
    assert only_person(space)["end_s"] / hill["end_s"] == pytest.approx(share, abs=0.02)


@pytest.mark.parametrize("saved", [{"epsg": 4326}, {"epsg": 3857}, {"pixel": 0.25}, {"pixel": 5.0}, {"unit": "ft"}])
def test_a_terrain_gives_the_same_however_it_is_saved(space, saved):
    unit = FOOT if "unit" in saved else 1
    clean = only_person(space, TERRAIN=terrain(space, lambda x, _: 0.2 * x))
    other = only_person(space, TERRAIN=terrain(space, lambda x, _: 0.2 * x / unit, name="other", **saved))
    assert other["end_s"] == pytest.approx(clean["end_s"], rel=0.02)


def test_a_cliff_is_a_barrier_unless_steps_climb_it(space):
    cliff = terrain(space, lambda x, _: np.where(x > 25, 6, 0))
    assert only_person(space, TERRAIN=cliff)["outcome"] == "cut_off"
    assert only_person(space, TERRAIN=cliff, GROUND=[kind("steps", 20, 4, 30, 7)])["outcome"] == "arrived"


def test_a_bridge_carries_everybody_over_a_ravine(space):
    ravine = terrain(space, lambda x, _: np.where(abs(x - 25) < 5, 0, 6))
    assert only_person(space, TERRAIN=ravine)["outcome"] == "cut_off"
    bridged = only_person(space, TERRAIN=ravine, WHEELCHAIR_SHARE=1, GROUND=[kind("bridge", 19, -1, 31, 1)])
    assert bridged["outcome"] == "arrived"


def test_gaps_that_a_terrain_does_not_declare_make_no_cliff(space):
    holed = terrain(space, lambda x, _: np.where(abs(x - 25) < 5, np.nan, 6), pixel=0.4)
    with gdal.Open(holed, gdal.GA_Update) as raster:
        raster.GetRasterBand(1).DeleteNoDataValue()
    assert only_person(space, TERRAIN=holed)["end_s"] == pytest.approx(only_person(space)["end_s"], abs=0.2)


def test_a_yard_that_is_drawn_up_to_the_edge_of_the_area_is_not_skirted_along_it(space):
    yard = [kind("private", 15, -10, 35, 6)]
    result = space.run("simulate", **street(GROUND=yard, ORIGINS=[point(0, -9)]))
    assert metres_within(result, box(15.5, -10, 34.5, 5.5)) == 0


def test_a_wheelchair_is_stopped_by_the_gradient_that_is_set(space):
    ramp = terrain(space, lambda x, _: 0.15 * np.clip(x, 15, 35))
    assert only_person(space, WHEELCHAIR_SHARE=1, TERRAIN=ramp)["outcome"] == "cut_off"
    assert only_person(space, WHEELCHAIR_SHARE=1, TERRAIN=ramp, WHEELCHAIR_SLOPE=18)["outcome"] == "arrived"


def test_slopes_are_listed_as_left_out_only_without_a_terrain(space):
    assert "slopes" in info(space.run("simulate", **street()))["not_modelled"]
    level = terrain(space, lambda *_: 5)
    assert "slopes" not in info(space.run("simulate", **street(TERRAIN=level)))["not_modelled"]


def test_an_unknown_kind_is_refused_with_its_feature(space):
    message = space.refusal("simulate", **street(GROUND=[kind("steps", 0, 5, 1, 6), kind("privat", 15, -10, 35, 6)]))
    assert all(part in message for part in ("GROUND", "feature 2", '"privat"', "private, steps, public or bridge"))


def test_ground_with_no_field_kind_is_refused(space):
    assert "has no field kind" in space.refusal("simulate", **street(GROUND=[box(15, -10, 35, 6)]))


def test_a_terrain_of_another_place_is_refused_by_name(space):
    elsewhere = terrain(space, lambda *_: 5, (5000, 5000, 5100, 5100), name="hills")
    message = space.refusal("simulate", **street(TERRAIN=elsewhere))
    assert "TERRAIN (hills)" in message
    assert "does not overlap the study area" in message


def test_where_a_terrain_has_no_data_the_ground_is_flat_and_the_log_says_so(space):
    half = terrain(space, lambda x, _: np.where(x < 25, 800, np.nan))
    result = space.run("simulate", **street(TERRAIN=half))
    assert result.rows("people")[0]["outcome"] == "arrived"
    assert any("no level for" in warning for warning in result.warnings)


def test_the_default_class_sets_how_many_are_damaged_and_the_log_gives_the_share(space):
    houses = [(box(20 * step, 0, 20 * step + 8, 8), {"height_m": 6.0}) for step in range(12)]
    weak, timber = (
        space.run("collapse", BUILDINGS=houses, REPLICATES=1, DEFAULT_CLASS=name) for name in ("by_height", "timber")
    )
    assert {row["struct"] for row in weak.rows("buildings")} == {"URML.PC"}
    assert {row["struct"] for row in timber.rows("buildings")} == {"W1.MC"}
    # Hazus puts the median of extensive damage at 0.26 g, and 0.6 g lies 2.09 deviations of 0.4 above it.
    assert "is assumed for 12 of 12 buildings. On average 98 %" in weak.log
    assert "On average 98 %" not in timber.log


def test_the_width_of_streets_comes_from_the_field_that_is_named(space):
    streets = [(line((-10, 20), (60, 20)), {"width_m": 4.0, "leveys": 11.0})]
    given = {"BUILDINGS": [(box(0, -30, 8, -22), {"damage": "none"})], "STREETS": streets, "REPLICATES": 1}
    (named,) = space.run("collapse", **given, WIDTH_FIELD="leveys").rows("streets")
    assert named["before_m"] == pytest.approx(11, abs=0.2)
    assert "breite" in space.refusal("simulate", **street(STREETS=streets, WIDTH_FIELD="breite"))
