"""The fundamental diagram of one-way flow, against Jülich's corridor and Weidmann's curve."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from page import OURS, THEIRS, Comparison, Section, at_most, exactly, near, new_plot
from walks import WALL_M, Scene, centred, crowd


class Run(NamedTuple):
    entrance_m: float
    exit_m: float
    people: int
    density: float
    speed_ms: float


#: Jülich's runs uo-050-180-180 to uo-180-180-070.
MEASURED = [
    Run(0.5, 1.8, 61, 0.49, 1.34),
    Run(0.6, 1.8, 66, 0.55, 1.38),
    Run(0.7, 1.8, 111, 0.67, 1.34),
    Run(1.0, 1.8, 121, 1.14, 1.20),
    Run(1.45, 1.8, 175, 1.56, 0.99),
    Run(1.8, 1.8, 220, 1.68, 0.96),
    Run(1.8, 1.2, 170, 2.06, 0.66),
    Run(1.8, 0.95, 159, 2.46, 0.43),
    Run(1.8, 0.7, 148, 3.06, 0.34),
]
MEASURED_PEAK_FLOW = 1.60
SPEED_TOLERANCE_MS = 0.15
SHARE_TOLERANCE = 0.15
SEEDS = range(1, 4)
RIMEA_DENSITIES = (0.5, 1, 2, 3, 4, 5, 6)
ISO_PEOPLE = (60, 120, 240, 360, 480)

METHOD = f"""
- **Jülich's corridor** is 1.8 m wide. An entrance 4 m before it and an exit at its end, 8 m on, set the density. Ours
  has the same widths and head counts. Density and speed are those from 4 to 6 m along it, while the middle half of the
  crowd passes, as means of {len(SEEDS)} seeds. A speed counts as met within {SPEED_TOLERANCE_MS} m/s of the band
  between the measured curve and Weidmann's, at our own density. The `measured` profile is fitted to these runs, so they
  are no independent test.
- **RiMEA 4** fills a corridor 10 m wide at 0.5 to 6 people/m². Ours is 100 m long, not 1,000, and its middle 20 m are
  measured from 10 to 25 s, before either end of the crowd gets there.
- **ISO 13** fills a corridor of 2 x 60 m with 60 to 480 people at 1 m/s. Its middle third is measured from 5 to 15 s.
"""


def weidmann(density):
    return np.maximum(0, 1.34 * (1 - np.exp(-1.913 * (1 / density - 1 / 5.4))))


def in_corridor(space, run):
    room = centred(-14, -4 - WALL_M, 10)
    floor = [room, centred(-4 - WALL_M, -4, run.entrance_m), centred(-4, 8, 1.8), centred(8, 8 + WALL_M, run.exit_m)]
    scene = Scene([*floor, centred(8 + WALL_M, 13, 6)], {"out": centred(12, 13, 6)})
    walks = [scene.walk(space, crowd(run.people, room, seed), SEED=seed) for seed in SEEDS]
    return np.mean([walk.density_and_speed(centred(4, 6, 1.8), walk.steady(4, 0.25, 0.75)) for walk in walks], axis=0)


def filled(space, count, length, width, duration_s, **fields):
    scene = Scene([centred(0, length + 40, width)], {"end": centred(length + 39, length + 40, width)})
    return scene.walk(space, crowd(count, centred(0, length, width), **fields), DURATION=duration_s)


def corridor_rows(found):
    rows = []
    for run, (density, speed) in zip(MEASURED, found):
        real = np.interp(density, [each.density for each in MEASURED], [each.speed_ms for each in MEASURED])
        low, high = sorted((real, weidmann(density)))
        what = f"Speed at {density:.2f} /m², {run.entrance_m:g} m in and {run.exit_m:g} m out (m/s)"
        target = f"{run.speed_ms:.2f} at {run.density:.2f} /m² (Jülich)"
        rows.append(Comparison(what, target, speed, max(0, low - SPEED_TOLERANCE_MS), high + SPEED_TOLERANCE_MS))
    queue, peak = MEASURED[-1].density, MEASURED_PEAK_FLOW
    return [
        *rows,
        near("Density of the queue at the 0.7 m exit (/m²)", "Jülich", queue, found[-1, 0], SHARE_TOLERANCE * queue),
        near("Peak flow (/m/s)", "Jülich", peak, found.prod(axis=1).max(), SHARE_TOLERANCE * peak),
    ]


def standard_rows(rimea, iso, fastest_ms):
    peak = iso[iso.prod(axis=1).argmax(), 0]
    return [
        exactly("Steps of density at which speed falls", "RiMEA 4", np.sum(np.diff(rimea[:, 1]) < 0), len(rimea) - 1),
        exactly("The same", "ISO 13", np.sum(np.diff(iso[:, 1]) < 0), len(iso) - 1),
        Comparison("Density of peak flow (/m²)", "Flow rises, then falls (ISO 13)", peak, 0.75, 3.5),
        at_most("Highest speed of anybody (m/s)", "The free speed (ISO 13)", fastest_ms, 1.01),
    ]


def draw(found, rimea):
    plot = new_plot()
    speed, flow = plot.subplots(1, 2)
    span = np.linspace(0.05, 5.4, 100)
    series = [
        (np.c_[span, weidmann(span)], "-", {"color": THEIRS, "label": "Weidmann"}),
        (np.array([(run.density, run.speed_ms) for run in MEASURED]), "s", {"color": THEIRS, "label": "Jülich"}),
        (found, "o", {"color": OURS, "label": "Clearway, Jülich's corridor"}),
        (rimea, "^:", {"color": OURS, "label": "Clearway, RiMEA 4", "markerfacecolor": "white"}),
    ]
    for points, marks, style in series:
        speed.plot(*points.T, marks, **style)
        flow.plot(points[:, 0], points.prod(axis=1), marks, **style)
    speed.set(xlabel="Density (people/m²)", ylabel="Speed (m/s)", xlim=(0, 6.3), ylim=(0, 1.5))
    flow.set(xlabel="Density (people/m²)", ylabel="Flow (people/m/s)", xlim=(0, 6.3), ylim=(0, None))
    speed.legend(frameon=False, fontsize=9)
    return plot


def measure(space):
    found = np.array([in_corridor(space, run) for run in MEASURED])
    wide = (filled(space, int(1000 * density), 100, 10, 25) for density in RIMEA_DENSITIES)
    rimea = np.array([walk.density_and_speed(centred(40, 60, 10), (10, 25)) for walk in wide])
    narrow = [filled(space, count, 60, 2, 15, speed_ms=1.0) for count in ISO_PEOPLE]
    iso = np.array([walk.density_and_speed(centred(20, 40, 2), (5, 15)) for walk in narrow])
    rows = corridor_rows(found) + standard_rows(rimea, iso, max(np.nanmax(walk.speeds) for walk in narrow))
    return Section("Speed and density", METHOD, rows, draw(found, rimea))
