"""What it costs to compare designs by access, and to search a layout for the bays that keep the vehicle out."""

from __future__ import annotations

import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from figures import Findings, Target
from osgeo import ogr
from programs import ROOT, cost_of
from samples.designs import footprints, write_design
from support import Workspace, box, line, rows

HELSINKI = ROOT / "sample_projects/helsinki"
PARAMETER_OF_LAYER = {
    **{name: name.upper() for name in ("buildings", "streets", "area", "obstacles", "ground", "entries", "assembly")},
    "open_spaces": "ASSEMBLY",
}


def layers_in(package: str) -> dict[str, str]:
    try:
        with ogr.Open(package) as site:
            held = [layer.GetName() for layer in site if layer.GetFeatureCount() > 0]
    except RuntimeError as fault:
        sys.exit(f"clearway: the site cannot be read: {fault}")
    return {PARAMETER_OF_LAYER[name]: f"{package}|layername={name}" for name in held if name in PARAMETER_OF_LAYER}


def site_of(words: list[str]) -> dict[str, Any]:
    """Each word is a parameter, or a GeoPackage with layers that are named after parameters. A later one wins."""
    given: dict[str, Any] = {}
    for word in words:
        given |= dict([word.split("=", 1)]) if re.match(r"[A-Z_0-9]+=", word) else layers_in(word)
    if lacking := [name for name in ("BUILDINGS", "STREETS", "ASSEMBLY", "LAYOUT") if name not in given]:
        sys.exit(f"clearway: --site lacks {' and '.join(lacking)}. Add {lacking[0]}=FILE.")
    return given


def tiny_site(space: Workspace) -> dict[str, Any]:
    """Two cars abreast keep the vehicle from the end of a lane."""
    cars = [box(x, 1.7, x + 4.4, 3.5) for x in range(10, 55, 5)] + [box(20, -3.5, 24.4, -1.7)]
    return {
        "BUILDINGS": space.layer("houses", [box(x, 12, x + 10, 20) for x in (10, 100)]),
        "STREETS": space.layer("lane", [line((0, 0), (110, 0))]),
        "AREA": space.layer("area", [box(0, -15, 120, 25)]),
        "ASSEMBLY": space.layer("site", [box(2, -14, 8, -8)]),
        "LAYOUT": space.layer("cars", cars),
    }


def designs_of(space: Workspace, layout: str, buildings: str) -> list[str]:
    return [
        write_design(space.folder / "as_parked.gpkg", layout),
        write_design(space.folder / "half.gpkg", layout, cars=0.5),
        write_design(space.folder / "no_cars.gpkg", layout, cars=0),
        write_design(space.folder / "retrofit.gpkg", layout, retrofits=footprints(buildings, layout)[::10]),
    ]


def access(space: Workspace, options: Namespace) -> Findings:
    """Four designs with no crowd, and the search for a tenth of the bays: in Helsinki, or at the site of --site."""
    words = options.site or [str(HELSINKI / "site.gpkg"), f"LAYOUT={HELSINKI / 'heavy.gpkg'}"]
    given = tiny_site(space) if options.tiny and not options.site else site_of(words)
    given = {"REPLICATES": 8 if options.tiny else 30, "THREADS": 1, **given}
    layout, goal = given.pop("LAYOUT"), given.pop("GOAL", "engine_pct")
    designs = designs_of(space, layout, given["BUILDINGS"])
    bays = sum(row["element"] == "car" and row["p_parked"] > 0 for row in rows(designs[0]))
    most = int(given.pop("MOST_BAYS", max(1, bays // 10)))

    search = space.parameters(**given, LAYOUT=layout, GOAL=goal, MOST_BAYS=most)
    alone = cost_of("collapse", space.parameters(**{key: value for key, value in given.items() if key != "STREETS"}))
    compared = cost_of("compare", space.parameters(**given, LAYOUTS=designs, WALK="false"))
    searched = cost_of("kerbs", search)
    costs = {
        "`collapse`: the earthquakes alone": alone,
        "`compare`: four designs, no crowd": compared,
        f"`kerbs`, with `MOST_BAYS={most}`": searched,
    }
    (found,) = rows(Path(search["OUTPUT"]), "summary")
    gain, of_all = found["gain"] or 0, found["all_gain"]
    targets = [
        Target("CPU of four designs with no crowd", compared.cpu_s, 120, True, "s"),
        Target("CPU of the search", searched.cpu_s, 300, True, "s"),
    ]
    if of_all > 0:
        targets.append(Target("The gain of the bays that are found, against that of all", gain / of_all, 0.5))
    buildings = len(footprints(given["BUILDINGS"], layout))
    return Findings(
        [f"{given['REPLICATES']} earthquakes", "CPU (s)", "times the first", "peak (GB)"],
        [[job, f"{it.cpu_s:.1f}", f"{it.cpu_s / alone.cpu_s:.2f}", f"{it.peak_gb:.2f}"] for job, it in costs.items()],
        targets,
        f"The site has {buildings:,} buildings and {bays:,} bays in use. As parked, `{goal}` is "
        f"{found['as_parked']:.1f}. Clearing {found['bays']:,} bays adds {gain:.2f} points, "
        f"and all of them {of_all:.2f}.",
    )
