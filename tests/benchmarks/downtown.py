"""Where the time of one run goes, in a downtown."""

from __future__ import annotations

import itertools
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from figures import Findings
from osgeo import ogr
from programs import ROOT
from support import Workspace, info

PLAT = ROOT / "sample_projects/salt_lake_plat"


def sample_plat() -> dict[str, Any]:
    site = {name: f"{PLAT / 'site.gpkg'}|layername={name.lower()}" for name in ("STREETS", "ASSEMBLY", "AREA")}
    return {"BUILDINGS": PLAT / "buildings.gpkg", "CARS": PLAT / "heavy.gpkg", **site}


def sites_off_the_corners(footprints: str, path: Path) -> Path:
    """Four squares just outside the footprints' extent, in their own coordinates."""
    name, _, layer_name = footprints.partition("|layername=")
    try:
        source = ogr.Open(name)
    except RuntimeError as fault:
        sys.exit(f"clearway: the footprints cannot be read: {fault}")
    layer = source.GetLayer(layer_name or 0)
    if layer is None:
        sys.exit(f"clearway: {name} has no layer {layer_name}.")
    west, east, south, north = layer.GetExtent()
    side = min(east - west, north - south) / 20
    with ogr.GetDriverByName("GPKG").CreateDataSource(str(path)) as package:
        sites = package.CreateLayer("sites", layer.GetSpatialRef(), ogr.wkbPolygon)
        for x, y in itertools.product((west - side, east + side), (south - side, north + side)):
            site = ogr.Feature(sites.GetLayerDefn())
            site.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT({x} {y})").Buffer(side, 1))
            sites.CreateFeature(site)
    return path


def own_downtown(space: Workspace, footprints: str, *settings: str) -> dict[str, Any]:
    if not all("=" in setting for setting in settings):
        sys.exit("clearway: after its file, --footprints takes only parameters of simulate, as PEOPLE=5000.")
    given: dict[str, Any] = {"BUILDINGS": footprints, **dict(setting.split("=", 1) for setting in settings)}
    if "ASSEMBLY" not in given:
        given["ASSEMBLY"] = sites_off_the_corners(footprints, space.folder / "sites.gpkg")
    if "STREETS" in given and "CARS" not in given:
        kerbs = {name: given[name] for name in ("STREETS", "BUILDINGS", "ASSUME_CRS") if name in given}
        given["CARS"] = space.run("parking", **kerbs, ORIENTATION="parallel", OCCUPANCY=0.9).path
    return given


def stages(space: Workspace, options: Namespace) -> Findings:
    """Salt Lake City by stage: the sample plat, or the downtown of --footprints."""
    given = own_downtown(space, *options.footprints) if options.footprints else sample_plat()
    result = space.run("simulate", **{"THREADS": 1, "PEOPLE": 200 if options.tiny else 2000, **given})
    times = {
        key.removeprefix("time_s.").replace("_", " ").capitalize(): float(value)
        for key, value in info(result).items()
        if key.startswith("time_s.")
    }
    times["All"] = sum(times.values())
    rows = [[stage, f"{seconds:.2f}", f"{seconds / times['All']:.0%}"] for stage, seconds in times.items()]
    job = f"{len(result.rows('buildings')):,} buildings, {len(result.rows('people')):,} people"
    return Findings([f"stage ({job})", "seconds", "share"], rows)
