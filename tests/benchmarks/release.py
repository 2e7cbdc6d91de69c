"""This build beside an earlier one, in the demo's district of Helsinki."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from figures import Findings, Target, ratio, spread
from osgeo import gdal
from programs import cost_of
from samples.demo_verdict import helsinki_study
from support import Workspace

# Stated, because two releases may draw other buildings from one seed.
MOST_FACADES = """
SELECT geom, height_m, CASE WHEN fid % 14 = 0 THEN 'collapse' WHEN fid % 7 = 1 THEN 'none' ELSE 'facade' END AS damage
FROM buildings
"""


def earlier_plugins(options: Namespace) -> Path | None:
    if options.against and not (options.against / "build/plugins").is_dir():
        sys.exit(f"clearway: {options.against} holds no build. Run ./clearway build there.")
    return options.against and options.against.resolve() / "build/plugins"


def with_most_facades_down(space: Workspace, buildings: str) -> Path:
    path = space.folder / "damaged.gpkg"
    gdal.VectorTranslate(str(path), buildings.partition("|")[0], SQLStatement=MOST_FACADES, layerName="buildings")
    return path


def release(space: Workspace, options: Namespace) -> Findings:
    """A run of Helsinki with everybody in, and its collapse, against the checkout of --against."""
    people, earthquakes = (200, 1) if options.tiny else (18_000, 20)
    city, designs = helsinki_study(space.folder)
    del city["GROUND"]  # which the first release does not read
    crowd = {**city, "CARS": designs[0], "PEOPLE": people, "PGA": 0.45}
    damaged = with_most_facades_down(space, city["BUILDINGS"])

    def cpu_s(algorithm: str, plugins: Path | None, **given: Any) -> float:
        parameters = space.parameters(**given, THREADS=1)
        cost = cost_of(algorithm, parameters, plugins)
        Path(parameters["OUTPUT"]).unlink()
        return cost.cpu_s

    builds: dict[str, Path | None] = {"this": None}
    if earlier := earlier_plugins(options):
        builds["earlier"] = earlier
    runs: dict[str, list[float]] = {"this": [], "earlier": []}
    falls: dict[str, list[float]] = {"this": [], "earlier": []}
    for name, plugins in list(builds.items()) * options.repeats:
        runs[name].append(cpu_s("simulate", plugins, **crowd))
        one, many = (cpu_s("collapse", plugins, BUILDINGS=damaged, REPLICATES=count) for count in (1, 1 + earthquakes))
        falls[name].append((many - one) / earthquakes)
    jobs = {f"`simulate`, {people:,} people": runs, "One more earthquake in `collapse`": falls}
    return Findings(
        ["CPU (s)", "this build", "the earlier build"],
        [[job, *(spread(each) if each else "-" for each in times.values())] for job, times in jobs.items()],
        [
            Target("The run's rate against the earlier build's", ratio(runs["earlier"], runs["this"]), 3),
            Target("The collapse's rate against the earlier build's", ratio(falls["earlier"], falls["this"]), 2),
        ],
    )
