"""A yard with four houses at one end and a site at the other, and a command of every algorithm for it."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

EAST_M, NORTH_M = 425000, 4513000
CRS = "EPSG:32612"
Feature = dict[str, Any]


def feature(kind: str, coordinates: object, fields: dict[str, object]) -> Feature:
    return {"type": "Feature", "geometry": {"type": kind, "coordinates": coordinates}, "properties": fields}


def placed(*points: tuple[float, float]) -> list[tuple[float, float]]:
    return [(EAST_M + x, NORTH_M + y) for x, y in points]


def box(west: float, south: float, east: float, north: float, **fields: object) -> Feature:
    ring = placed((west, south), (east, south), (east, north), (west, north), (west, south))
    return feature("Polygon", [ring], fields)


HOUSE = {"height_m": 5.5, "eaves_m": 4.5, "struct": "URML.PC", "frame": "W1.PC"}
KERBSIDE = box(20, 4, 24.4, 5.8, p_parked=0.6)
LAYERS = {
    "buildings": [box(x, y, x + 7, y + 6, **HOUSE) for x in (0, 9) for y in (-12, 6)],
    "streets": [feature("LineString", placed((0, 0), (22, 0.5), (42, 0)), {"width_m": 8})],
    "area": [box(0, -12, 50, 12)],
    "assembly": [box(44, -6, 50, 6, name="Square")],
    "few": [KERBSIDE],
    # The first leaves a gap too narrow for a wheelchair, and the second one that holds everybody up.
    "gate": [KERBSIDE, box(30, -12, 32, -0.3, p_parked=1.0), box(30, 0.3, 32, 12, p_parked=0.7)],
    "wall": [KERBSIDE, box(30, -12, 32, 10.5, p_parked=1.0)],
    "points": [feature("Point", place, {}) for place in placed((20, 0), (23, 0), (20, 4))],
}
OSM = """<osm version="0.6"><node id="1" lat="60" lon="25"/><node id="2" lat="60" lon="25.0004"/>
<node id="3" lat="60.0002" lon="25"/><way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/>
<tag k="building" v="yes"/></way></osm>"""
SHAKING = f"ncols 2\nnrows 1\nxllcorner {EAST_M - 50}\nyllcorner {NORTH_M - 50}\ncellsize 100\n0.3 0.4\n"

CITY = {"BUILDINGS": "buildings.geojson", "STREETS": "streets.geojson"}
CROWD = {
    **CITY,
    "AREA": "area.geojson",
    "ASSEMBLY": "assembly.geojson",
    "PEOPLE": 30,
    "PGA": 0.4,
    "DELAY": "0,5",
    "SLOW_SHARE": 0.2,
    "WHEELCHAIR_SHARE": 0.2,
    "DURATION": 150,
    "SAMPLE_S": 2,
}
STUDY = {**CROWD, "LAYOUTS": ["few.geojson", "gate.geojson"], "DEADLINE": 60, "TWICE_THE_PEOPLE": True}
#: By the name of the output, in an order in which each finds its inputs.
COMMANDS: dict[str, tuple[str, dict[str, object]]] = {
    "run.gpkg": ("simulate", {**CROWD, "CARS": "gate.geojson", "KEEP_SAMPLES": True, "FAMILY_SHARE": 0.3}),
    "part_a.gpkg": ("compare", {**STUDY, "REPLICATES": 3}),
    "part_b.gpkg": ("compare", {**STUDY, "FIRST_REPLICATE": 3, "REPLICATES": 4}),
    "merged.gpkg": ("merge", {"INPUTS": ["part_a.gpkg", "part_b.gpkg"]}),
    "kerbs.gpkg": ("kerbs", {**CROWD, "LAYOUT": "wall.geojson", "PGA": 0.1, "REPLICATES": 6, "MARGIN": 0.5}),
    "risk.gpkg": ("collapse", {**CITY, "REPLICATES": 3}),
    "problems.gpkg": ("check", CROWD),
    "heights.gpkg": ("heights", {"BUILDINGS": "buildings.geojson"}),
    "town.gpkg": ("osm", {"INPUT": "town.osm"}),
    "cars.gpkg": ("parking", {**CITY, "ORIENTATION": "parallel"}),
    "hulls.gpkg": ("hulls", {"INPUT": "points.geojson", "ALPHAS": "3"}),
    "paths.gpkg": ("pathmetrics", {"INPUT": "streets.geojson"}),
}


def write_inputs(folder: Path) -> None:
    folder.mkdir()
    for name, features in LAYERS.items():
        layer = {
            "type": "FeatureCollection",
            "crs": {"type": "name", "properties": {"name": CRS}},
            "features": features,
        }
        (folder / f"{name}.geojson").write_text(json.dumps(layer), encoding="utf-8")
    (folder / "town.osm").write_text(OSM, encoding="utf-8")
    (folder / "shaking.asc").write_text(SHAKING, encoding="utf-8")
    cloud = f"X,Y,Z\n{EAST_M},{NORTH_M},0\n"
    (folder / "cloud.txt").write_text(cloud, encoding="utf-8")
    subprocess.run(["pdal", "translate", "cloud.txt", "cloud.las"], cwd=folder, check=True)
