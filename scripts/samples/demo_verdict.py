"""The demo's comparison: light against heavy parking in a district of Helsinki, and its verdict."""

from __future__ import annotations

import textwrap
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsVectorLayer

from samples.headless import SAMPLES, run, source

SITE = SAMPLES / "helsinki/site.gpkg"
#: The blocks south of the Esplanadi park, where most kerbs are mapped. The whole sample takes several times as long.
DISTRICT = (385_845, 6_671_450, 386_400, 6_671_850)
LAYOUTS = ("light", "heavy")
MEASURES = {
    "mean_s": "Mean time to arrive (s), the headline",
    "t95_s": "Time until 95 % arrive (s)",
    "ontime_pct": "Arrived within 5 minutes (%)",
    "cut_off": "People cut off",
    "facade_s": "Time within reach of a facade (s)",
    "road_s": "Time in the carriageway (s)",
    "hull_m2": "Area perceived clear (m2)",
}
WIDTH = 110


def cut_district(path: Path) -> None:
    path.unlink(missing_ok=True)
    gdal.VectorTranslate(
        str(path), str(SITE), layers=["area", "obstacles", "ground"], clipSrc=DISTRICT, geometryType="PROMOTE_TO_MULTI"
    )
    whole = ["buildings", "streets", "bays", "open_spaces"]
    gdal.VectorTranslate(str(path), str(SITE), layers=whole, spatFilter=DISTRICT, accessMode="update")


def helsinki_study(folder: Path) -> dict[str, object]:
    """Writes the inputs of `compare`. Each layout is a policy, so every replicate parks other cars."""
    district = folder / "district.gpkg"
    cut_district(district)
    city = {name: source(district, name.lower()) for name in ("BUILDINGS", "STREETS")}
    obstacles = source(district, "obstacles")
    layouts = {preset: str(folder / f"{preset}.gpkg") for preset in LAYOUTS}
    for preset, path in layouts.items():
        bays = source(district, "bays")
        run("parking", **city, BAYS=bays, KEEP_CLEAR=obstacles, PRESET=preset, EVERY_BAY=True, OUTPUT=path)
    return {
        **city,
        "AREA": source(district, "area"),
        "OBSTACLES": obstacles,
        "GROUND": source(district, "ground"),
        "ASSEMBLY": source(district, "open_spaces"),
        "LAYOUTS": list(layouts.values()),
        "SLOW_SHARE": 0.1,
        "WHEELCHAIR_SHARE": 0.02,
    }


def cell(value: object, sign: str = "") -> str:
    return f"{value:{sign},.1f}" if isinstance(value, float) else "-"


def print_row(title: str, light: str, heavy: str, change: str = "", interval: str = "", call: str = "") -> None:
    print(f"{title:<38}{light:>10}{heavy:>10}{change:>12}{interval:>24}   {call}".rstrip())


def print_verdict(result: Path) -> None:
    rows = {(row["layout"], row["measure"]): row for row in QgsVectorLayer(source(result, "verdict")).getFeatures()}
    print()
    print_row("", "light", "heavy", "difference", "95 % interval", "call")
    print_row("Cars", cell(rows["light", "mean_s"]["cars"]), cell(rows["heavy", "mean_s"]["cars"]))
    for measure, title in MEASURES.items():
        light, heavy = (rows[layout, measure] for layout in LAYOUTS)
        interval = f"{cell(heavy['ci_low'], '+')} to {cell(heavy['ci_high'], '+')}"
        call = (heavy["call"] or "").replace("_", " ")
        print_row(title, cell(light["mean"]), cell(heavy["mean"]), cell(heavy["diff"], "+"), interval, call)
    info = {row["key"]: row["value"] for row in QgsVectorLayer(source(result, "run_info")).getFeatures()}
    print()
    for line in info["study.verdict"].splitlines():
        print(textwrap.fill(line, WIDTH, subsequent_indent="  "))
    print("The earthquake is hypothetical, and the cars are generated. Map data © OpenStreetMap contributors.")
