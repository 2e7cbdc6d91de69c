"""Bad input gets an error that names the cause, and an existing result stays as it was."""

import pytest
from support import box, line, point, street

HOUSE = box(20, 20, 30, 30)

CASES = {
    "no site": ({"ASSEMBLY": []}, "no assembly site"),
    "sites not given": ({"ASSEMBLY": None}, "ASSEMBLY (Assembly sites) is required"),
    "site outside": ({"ASSEMBLY": [point(500, 0)]}, "No assembly site lies in the study area"),
    "site as a line": ({"ASSEMBLY": [line((0, 0), (5, 5))]}, "feature 1: It is not a point or a polygon"),
    "nothing to walk in": ({"AREA": None}, "Give BUILDINGS, or an AREA"),
    "empty area": ({"AREA": []}, "holds no polygon"),
    "empty buildings": ({"AREA": None, "BUILDINGS": []}, "holds no building"),
    "empty origins": ({"ORIGINS": []}, "holds nobody"),
    "nobody": ({"ORIGINS": None, "PEOPLE": 0}, "occupants"),
    "missing file": ({"CARS": "missing.gpkg"}, 'CARS: "missing.gpkg" cannot be opened'),
    "points as buildings": ({"BUILDINGS": [point(5, 5)]}, "not a polygon"),
    "misspelt field": ({"BUILDINGS": [(HOUSE, {"h": 5})], "HEIGHT_FIELD": "hh"}, 'no field "hh"'),
    "damage": ({"BUILDINGS": [(HOUSE, {"damage": "%1 heavy"})]}, 'feature 1: damage is "%1 heavy"'),
    "class": ({"BUILDINGS": [(HOUSE, {"struct": "brick"})]}, "brick"),
    "unknown site": ({"ORIGINS": [(point(0, 0), {"site": "Moon"})]}, '"Moon", but no assembly site'),
    "two of a name": (
        {"ORIGINS": [(point(0, 0), {"site": "A"})], "ASSEMBLY": [(point(x, 0), {"name": "A"}) for x in (9, 19)]},
        "2 assembly sites have that name",
    ),
    "speed": ({"ORIGINS": [(point(0, 0), {"speed_ms": 0.0})]}, 'speed_ms is "0"'),
    "radius": ({"ORIGINS": [(point(0, 0), {"radius_m": "wide"})]}, 'radius_m is "wide"'),
    "delay": ({"ORIGINS": [(point(0, 0), {"delay_s": -1.0})]}, "delay_s"),
    "half a person": ({"ORIGINS": [(point(0, 0), {"count": 1.5})]}, "whole number"),
    "a thousand or one": ({"ORIGINS": [(point(0, 0), {"count": "1.000"})]}, "thousands mark"),
    "origin far outside": ({"ORIGINS": [point(0, 900)]}, "outside the study area"),
    "alpha": ({"ALPHAS": "4,x"}, "ALPHAS"),
    "choice by index": ({"PROFILE": 1}, "measured, design, urgent"),
    "unknown router": ({"ROUTING": "astar"}, "one of these names: corridor, grid, field"),
    "unknown steering": ({"STEERING": "orca"}, "one of these names: anticipation, reynolds"),
    "interval": ({"SAMPLE_S": 0.01}, "SAMPLE_S"),
    "not a number": ({"PGA": "nan"}, "PGA"),
    "flag": ({"KEEP_SAMPLES": "perhaps"}, "true or false"),
    "range": ({"SPEED": "2,1"}, "SPEED"),
    "shares": ({"SLOW_SHARE": 0.7, "WHEELCHAIR_SHARE": 0.4}, "more than 1"),
    "unknown crs": ({"ASSUME_CRS": "EPSG:1"}, "no known CRS"),
    "area limit": ({"AREA": [box(0, 0, 11_000, 11_000)]}, "limit is 100 km²"),
    "stray site": ({"AREA": None, "BUILDINGS": [HOUSE], "ASSEMBLY": [point(90_000, 0)]}, "x 515000"),
    "people limit": ({"PEOPLE": 10**7}, "1000000"),
    "origins limit": ({"ORIGINS": [(point(x, 0), {"count": 600_000}) for x in (0, 1)]}, "limit of 1000000"),
    "samples limit": ({"ORIGINS": None, "PEOPLE": 400_000, "SAMPLE_S": 0.05}, "samples, and the limit"),
    "written limit": ({"ORIGINS": None, "PEOPLE": 200_000, "KEEP_SAMPLES": True}, "KEEP_SAMPLES"),
}


@pytest.mark.parametrize(("changes", "cause"), CASES.values(), ids=CASES)
def test_the_cause_is_named_and_nothing_is_lost(space, changes, cause):
    kept = space.folder / "kept.gpkg"
    kept.write_text("an earlier result")
    assert cause in space.refusal("simulate", **street(**changes), OUTPUT=kept)
    assert kept.read_text() == "an earlier result"


def test_too_many_buildings_are_refused(space):
    many = space.folder / "many.geojsonl"
    ring = "[[-111.89,40.76],[-111.8899,40.76],[-111.89,40.7601],[-111.89,40.76]]"
    many.write_text(f'{{"type":"Polygon","coordinates":[{ring}]}}\n' * 200_001)
    assert "limit of 200000" in space.refusal("simulate", **street(BUILDINGS=many))
