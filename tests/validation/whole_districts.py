"""The whole population of two real districts gets out, whatever the earthquake."""

from __future__ import annotations

import os
import sys

import numpy as np
from osgeo import ogr
from page import OURS, THEIRS, Section, exactly, new_plot
from support import ROOT

SEEDS = range(1, 21)
PGA_G = 0.45
WHEELCHAIR_SHARE = 0.03
DURATION_S = 3600
SAMPLE_S = 10
#: Somebody who gains less in so many minutes is standing.
LEAST_GAIN_M = 1
STANDING_MINUTES = (2, 5)
EXTRACT_VARIABLE = "CLEARWAY_SAN_FRANCISCO"
CHINATOWN = "551750,552350,4182950,4183500 [EPSG:32610]"
LAYERS = {name.upper(): name for name in ("buildings", "streets", "area", "obstacles", "ground")}

METHOD = f"""
Each district has its own population (`CROWD=day`), {100 * WHEELCHAIR_SHARE:g} % of them in wheelchairs, and an
earthquake of {PGA_G} g, on seeds {SEEDS[0]} to {SEEDS[-1]}. Somebody stands if they are on their way and gain under
{LEAST_GAIN_M} m. There is no measured evacuation to compare with: this shows that no queue locks, and not that its
length is right. Somebody at the back of a long queue counts as standing, even where its head flows.

- **Helsinki** is the [demo's district](../../sample_projects/README.md#what-the-demo-finds), with heavy parking.
- **Chinatown** in San Francisco is `{CHINATOWN}`, with cars along 0.9 of every kerb.

Both are © OpenStreetMap contributors. This section takes half an hour of CPU, so it is regenerated only when it
is named, and `{EXTRACT_VARIABLE}` must be the path of an OpenStreetMap extract that covers Chinatown.
"""


def helsinki(space):
    sys.path.append(str(ROOT / "scripts"))
    from samples.demo_verdict import helsinki_study

    city, designs = helsinki_study(space.folder)
    return {**city, "CARS": designs[0]}


def chinatown(space):
    if EXTRACT_VARIABLE not in os.environ:
        sys.exit(f"clearway: set {EXTRACT_VARIABLE} to an OpenStreetMap extract that covers San Francisco's Chinatown.")
    site = space.run("osm", INPUT=os.environ[EXTRACT_VARIABLE], EXTENT=CHINATOWN).path
    city = {key: f"{site}|layername={name}" for key, name in {**LAYERS, "ASSEMBLY": "open_spaces"}.items()}
    kerbs = {"STREETS": city["STREETS"], "BUILDINGS": city["BUILDINGS"], "KEEP_CLEAR": city["OBSTACLES"]}
    cars = space.run("parking", **kerbs, ORIENTATION="parallel", OCCUPANCY=0.9, REGION="north_america").path
    return {**city, "CARS": cars}


def stands(trajectory, minutes):
    header = 9
    track = np.frombuffer(trajectory.ExportToIsoWkb(ogr.wkbNDR), "<f8", offset=header).reshape(-1, 3)[1:-1, :2]
    apart = 60 * minutes // SAMPLE_S
    return len(track) > apart and np.linalg.norm(track[apart:] - track[:-apart], axis=1).min() < LEAST_GAIN_M


def walk(space, city, seed):
    settings = {"CROWD": "day", "WHEELCHAIR_SHARE": WHEELCHAIR_SHARE, "PGA": PGA_G, "DURATION": DURATION_S}
    result = space.run("simulate", **city, **settings, SAMPLE_S=SAMPLE_S, SEED=seed)
    people, tracks = result.rows("people"), result.rows("trajectories")
    result.path.unlink()
    return {
        "people": len(people),
        "left": sum(person["outcome"] == "en_route" for person in people),
        "arrivals": np.sort([person["end_s"] for person in people if person["outcome"] == "arrived"]),
        **{minutes: sum(stands(row["geometry"], minutes) for row in tracks) for minutes in STANDING_MINUTES},
    }


def rows_of(name, walks):
    rows = [exactly(f"{name}: left on the way, on all seeds", "ours", sum(each["left"] for each in walks), 0)]
    for minutes in STANDING_MINUTES:
        stood = sum(each[minutes] for each in walks)
        rows.append(exactly(f"{name}: stood for {minutes} minutes, on all seeds", "ours", stood, 0))
    return rows


def remark_on(name, walks):
    last_s = [each["arrivals"][-1] for each in walks]
    return (
        f"{name} holds {walks[0]['people']:,} people. The last arrived after {np.median(last_s):,.0f} s on the median "
        f"seed, and after {max(last_s):,.0f} s on the worst."
    )


def draw(found):
    plot = new_plot()
    for axes, (name, walks), colour in zip(plot.subplots(1, 2, sharey=True), found.items(), (OURS, THEIRS)):
        for each in walks:
            to_come = np.arange(len(each["arrivals"]), 0, -1)
            axes.semilogy(each["arrivals"] / 60, to_come, color=colour, linewidth=0.7, alpha=0.6)
        axes.set(title=f"{name}, a line for each seed", xlabel="Minutes", ylabel="People yet to arrive")
    return plot


def measure(space):
    cities = {"Chinatown": chinatown(space), "Helsinki": helsinki(space)}
    found = {name: [walk(space, cities[name], seed) for seed in SEEDS] for name in ("Helsinki", "Chinatown")}
    rows = [row for name, walks in found.items() for row in rows_of(name, walks)]
    remarks = "\n".join(remark_on(name, walks) for name, walks in found.items())
    return Section("Whole districts", METHOD, rows, draw(found), remarks)
