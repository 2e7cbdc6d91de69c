"""The main job: one earthquake in the made downtown, with a map, and then a decision on parking in Helsinki."""

from __future__ import annotations

import argparse
import shlex
import time
from pathlib import Path

from qgis.core import QgsVectorLayer
from samples.demo_map import draw_map
from samples.demo_verdict import helsinki_study, print_decision, print_verdict
from samples.headless import ROOT, SAMPLES, run, source, with_qgis

SAMPLE = SAMPLES / "salt_lake_plat"
LAYOUTS = ("light", "heavy")
PGA_G = 0.35
MEASURES = [
    ("arrived", "Arrived at an assembly site", 0),
    ("trapped", "Trapped by the collapse", 0),
    ("cut_off", "Cut off from every site", 0),
    ("en_route", "Still on the way at the end", 0),
    ("t95_s", "Time until 95 % of the untrapped arrive (s)", 0),
    ("facade_s", "Mean time within reach of a facade (s)", 1),
    ("road_s", "Mean time in the carriageway (s)", 1),
    ("hull_m2", "Area perceived clear, alpha 3.75 m (m2)", 0),
]
CAVEAT = """\
This is one earthquake and one crowd in a made city, so it gives no verdict: the difference between
the layouts may be chance. A larger clear area is not a better one. Casualties, aftershocks, fire,
slopes and moving traffic are not modelled."""
HELSINKI_CAVEAT = """\
The earthquakes are hypothetical, the cars are generated, and the buildings' strength and most street widths
are assumed. Map data © OpenStreetMap contributors."""


def step(title: str, algorithm: str, **parameters: object) -> None:
    print(f"{title} ... ", end="", flush=True)
    start = time.perf_counter()
    run(algorithm, **parameters)
    print(f"{time.perf_counter() - start:.1f} s")


def print_table(results: dict[str, Path]) -> None:
    summaries = [next(QgsVectorLayer(source(path, "summary")).getFeatures()) for path in results.values()]
    lines = [("", [f"{layout} parking" for layout in results])]
    lines.append(("Cars", [f"{QgsVectorLayer(str(SAMPLE / f'{layout}.gpkg')).featureCount():,}" for layout in results]))
    for field, title, decimals in MEASURES:
        values = [summary[field] for summary in summaries]
        lines.append(
            (title, [f"{value:,.{decimals}f}" if isinstance(value, (int, float)) else "-" for value in values])
        )
    print()
    for title, cells in lines:
        print(f"{title:<45}" + "".join(f"{cell:>16}" for cell in cells))


def demo(folder: Path, people: int, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    site, buildings = SAMPLE / "site.gpkg", folder / "buildings.gpkg"
    survey = {"BUILDINGS": SAMPLE / "buildings.gpkg", "POINT_CLOUD": SAMPLE / "cloud.laz"}
    step("Measuring heights in the point cloud", "heights", **survey, OUTPUT=buildings)
    study = {name: source(site, name.lower()) for name in ("STREETS", "ASSEMBLY", "AREA")}
    settings = {"BUILDINGS": buildings, "PEOPLE": people, "PGA": PGA_G, "SEED": seed}
    results = {layout: folder / f"{layout}.gpkg" for layout in LAYOUTS}
    for layout, result in results.items():
        title = f"Simulating {people:,} people with {layout} parking"
        step(title, "simulate", **study, **settings, CARS=SAMPLE / f"{layout}.gpkg", OUTPUT=result)
    subtitle = (
        f"A made downtown on Salt Lake City's grid. One earthquake of {PGA_G} g "
        f"and one crowd of {people:,}, so no verdict on the layouts."
    )
    draw_map(folder / "map.png", SAMPLE, results, subtitle)
    print_table(results)
    print(f"\n{CAVEAT}\n\nThe map:     {folder / 'map.png'}")
    print("The results: " + ", ".join(map(str, results.values())) + " (styled; drag them into QGIS)")
    print(f"Run it yourself: ./clearway qgis {(SAMPLE / 'salt_lake_plat.qgz').relative_to(ROOT)}")


def decide(folder: Path, seed: int, replicates: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    study, search = folder / "study.gpkg", folder / "kerbs.gpkg"
    city, designs = helsinki_study(folder)
    given = {**city, "PGA": PGA_G, "SEED": seed, "REPLICATES": replicates}
    print("\nCan a fire engine get in, and a wheelchair out?")
    print(f"A district of Helsinki, in {replicates} earthquakes of {PGA_G} g.\n{HELSINKI_CAVEAT}")
    step("Comparing four designs", "compare", **given, LAYOUTS=designs, WALK=False, OUTPUT=study)
    said = print_verdict(study)
    print(f"\nThe study, with its maps: {study}\nThe search for bays:      {search}")
    files = shlex.join([f"INPUT={search}", f"OUTPUT={folder / 'report'}"])
    print(f"For a PDF and shapefiles: ./clearway process run clearway:report -- {files}\n")
    # In this district the cars cost wheelchairs more than the engine. The margin is that of the comparison.
    tenth = QgsVectorLayer(designs[0]).featureCount() // 10
    title = f"Searching the heavy parking for up to {tenth} bays that shut wheelchairs in"
    step(title, "kerbs", **given, LAYOUT=designs[0], GOAL="wheel_pct", MOST_BAYS=tenth, MARGIN=1, OUTPUT=search)
    print_decision(search, said)


def main(given: argparse.Namespace) -> None:
    demo(given.output.resolve(), given.people, given.seed)
    decide(given.output.resolve() / "helsinki", given.seed, given.replicates)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./clearway demo", description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "build/demo", help="the folder for the results")
    parser.add_argument("--people", type=int, default=2000, help="in the made downtown")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--replicates", type=int, default=20, help="the earthquakes in Helsinki")
    arguments = parser.parse_args()
    with_qgis(lambda: main(arguments))
