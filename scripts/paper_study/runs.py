"""Runs each layout on the same earthquakes and people, and keeps each run's figures."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from osgeo import ogr
from samples.headless import SAMPLES, run, source

CITY = SAMPLES / "salt_lake_plat"
LAYOUTS = ("light", "heavy")
PGA_G = 0.5
#: The paper's 12.5 and 25, if its unit is 0.3 m.
SMALL, LARGE = ALPHAS_M = (3.75, 7.5)
#: The paper's paths seem to be recorded at this interval, and turning depends on it.
SAMPLE_S = 0.1
SCALES_M = {"MIN_SCALE": 1, "MAX_SCALE": 64}

Row = dict[str, Any]


@dataclass(frozen=True)
class Figures:
    """Of one run. A figure that is missing is not a number."""

    hulls: dict[float, Row]
    zones: dict[tuple[float, str], Row]
    summary: Row
    paths: list[Row]

    def hull(self, alpha: float, field: str) -> float:
        return number(self.hulls[alpha], field)

    def inside(self, alpha: float, field: str) -> float:
        return number(self.zones[alpha, "inside"], field)

    def outside(self, alpha: float, field: str) -> float:
        return number(self.zones[alpha, "outside"], field)

    def measure(self, field: str) -> float:
        return number(self.summary, field)


@dataclass(frozen=True)
class Pair:
    """One earthquake and one crowd, under both layouts."""

    light: Figures
    heavy: Figures


@dataclass(frozen=True)
class Study:
    #: A pair for each replicate, with cars that hide by their height, and with cars that hide everything.
    by_height: list[Pair]
    hiding_all: list[Pair]
    #: Holds the first of `by_height`, as light.gpkg and heavy.gpkg, and each one's metrics, as light_paths.gpkg.
    folder: Path


def number(row: Row, field: str) -> float:
    return math.nan if row.get(field) is None else float(row[field])


def rows(package: Path, layer: str) -> list[Row]:
    with ogr.Open(str(package)) as opened:
        return [feature.items() for feature in opened.GetLayerByName(layer)]


def run_once(folder: Path, people: int, layout: str, replicate: int, hides_all: bool) -> Figures:
    """Only the first replicate records and measures its paths. One run has thousands."""
    print(f"Replicate {replicate}, {layout} parking{', cars hiding everything' if hides_all else ''}", flush=True)
    name = layout if replicate == 0 and not hides_all else "scratch"
    result, paths = folder / f"{name}.gpkg", folder / f"{name}_paths.gpkg"
    run(
        "simulate",
        BUILDINGS=CITY / "buildings.gpkg",
        **{layer: source(CITY / "site.gpkg", layer.lower()) for layer in ("AREA", "STREETS", "ASSEMBLY")},
        CARS=CITY / f"{layout}.gpkg",
        CARS_HIDE_ALL=hides_all,
        PGA=PGA_G,
        PEOPLE=people,
        COHORTS=13,
        PROFILE="urgent",
        ALPHAS=f"{SMALL},{LARGE}",
        SAMPLE_S=SAMPLE_S if replicate == 0 else 900,
        REPLICATE=replicate,
        OUTPUT=result,
    )
    if replicate == 0:
        run("pathmetrics", INPUT=source(result, "trajectories"), **SCALES_M, OUTPUT=paths)
    return Figures(
        {row["alpha_m"]: row for row in rows(result, "hull_stats")},
        {(row["alpha_m"], row["zone"]): row for row in rows(result, "path_stats")},
        rows(result, "summary")[0],
        rows(paths, "paths") if replicate == 0 else [],
    )


def run_study(folder: Path, people: int, replicates: int) -> Study:
    def pairs(hides_all: bool) -> list[Pair]:
        return [
            Pair(*(run_once(folder, people, layout, replicate, hides_all) for layout in LAYOUTS))
            for replicate in range(replicates)
        ]

    return Study(pairs(hides_all=False), pairs(hides_all=True), folder)
