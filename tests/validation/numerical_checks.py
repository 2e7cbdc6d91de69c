"""What must not change a result: the scene's bearing on the map, and the time step."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from page import Comparison, Section
from qgis.core import QgsApplication
from two_way_flow import counterflow
from walks import centred, crowd, room_with_door

BEARINGS_DEG = (17, 45, 90, 203)
SEEDS = range(1, 21)
#: A counterflow varies so much that the error of fewer would be as large as the tolerance.
COUNTERFLOW_SEEDS = range(1, 201)
TOLERANCE_PCT = 5

METHOD = f"""
Each figure is the change in a mean of {len(SEEDS)} seeds, or {len(COUNTERFLOW_SEEDS)} for the counterflow, and ± is its
standard error. A crowd is chaotic, so single runs differ by more.

- **Bearing:** 40 people pass a gap 0.8 m wide and 1.8 m long, as between two parked cars. The scene is turned on the
  map.
- **Time step:** `STEP_S` and `LOOK_S` are both halved. 150 people leave a room by a door of 1 m, and 100 meet 100 in
  the corridor of the [counterflow test](#two-way-flow).
"""


def change(what, before, after):
    changes = 100 * np.subtract(after, before) / np.mean(before)
    error = changes.std(ddof=1) / np.sqrt(len(changes))
    return Comparison(
        f"{what} (%, ± {error:.1f})", "0 (ours)", changes.mean(), -TOLERANCE_PCT, TOLERANCE_PCT, "{:+.1f}"
    )


def bearing_rows(space):
    def times(bearing_deg):
        scene = replace(room_with_door(0.8, depth=1.8), bearing_deg=bearing_deg)
        return [scene.walk(space, crowd(40, centred(-8, -1, 8), seed), SEED=seed).arrivals.mean() for seed in SEEDS]

    upright = times(0)
    return [change(f"Mean arrival, turned by {bearing}°", upright, times(bearing)) for bearing in BEARINGS_DEG]


def time_step_rows(space):
    def figures(seed, steps):
        door = room_with_door(1).walk(space, crowd(150, centred(-10, 0, 10), seed), SEED=seed, **steps)
        return door.flow(0), door.arrivals.mean()

    def crossings(steps):
        return [counterflow(space, 100, seed, **steps).arrivals.mean() for seed in COUNTERFLOW_SEEDS]

    simulate = QgsApplication.processingRegistry().algorithmById("clearway:simulate")
    halved = {name: simulate.parameterDefinition(name).defaultValue() / 2 for name in ("STEP_S", "LOOK_S")}
    before, after = (np.transpose([figures(seed, steps) for seed in SEEDS]) for steps in ({}, halved))
    names = ("Door flow", "Mean arrival by the door")
    cases = [*zip(names, before, after), ("Mean arrival in counterflow", crossings({}), crossings(halved))]
    return [change(f"{name}, at half the step", *pair) for name, *pair in cases]


def measure(space):
    return Section("Numerical checks", METHOD, bearing_rows(space) + time_step_rows(space))
