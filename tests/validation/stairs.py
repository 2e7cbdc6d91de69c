"""One person and a crowd on a flight of steps: RiMEA 2, 3 and 13."""

from __future__ import annotations

import math

import numpy as np
from page import OURS, THEIRS, Comparison, Section, at_least, near, new_plot
from terrains import terrain
from walks import Scene, centred, crowd

#: Steps of 15 by 30 cm.
GRADIENT = 0.5
SLANT = math.hypot(1, GRADIENT)
LEVEL_SPEED_MS = 1.34
#: Whether the flight rises, Fruin's speed on outdoor stairs, and Corbetta's band at one person to the square metre.
WAYS = {"Up": (1, 0.58, (0.41, 0.86)), "Down": (-1, 0.81, (0.51, 0.88))}
DENSITIES = (0.6, 1.0, 1.5)
LONG_M = 80

METHOD = f"""
The flight is 2 m wide and rises 1 in 2. In RiMEA 2 and 3 one person keeps an assigned speed over 10 m of it. Clearway
has no stair speed to assign: it is a share of a person's speed on the level. So the person walks at {LEVEL_SPEED_MS}
m/s on the level, and the target is Fruin's speed on outdoor stairs, in plan. That checks the code, and is no
independent evidence. For RiMEA 13 a crowd fills a flight {LONG_M} m long, whose middle is measured from 5 to 20 s. The
speed at one person to the square metre is read off the line through three such crowds.
"""


def walk_flight(space, rise, length_m, people, **parameters):
    scene = Scene([centred(-6, length_m + 8, 2)], {"end": centred(length_m + 7, length_m + 8, 2)})
    levels = terrain(
        space, lambda x, _: rise * GRADIENT * np.clip(x, 0, length_m), (-20, -15, length_m + 25, 15), name=f"way{rise}"
    )
    steps = [(scene.shape(centred(0, length_m, 2)), {"kind": "steps"})]
    return scene.walk(space, people, GROUND=steps, TERRAIN=levels, **parameters)


def speed_alone(space, rise):
    length_m = 10 / SLANT
    walk = walk_flight(space, rise, length_m, [((-5, 0), {"speed_ms": LEVEL_SPEED_MS})])
    return length_m / (walk.crossings(length_m) - walk.crossings(0)).item()


def in_crowd(space, rise, density):
    people = crowd(round(density * 2 * LONG_M), centred(0, LONG_M, 2))
    return walk_flight(space, rise, LONG_M, people, DURATION=20).density_and_speed(centred(25, 55, 2), (5, 20))


def measure(space):
    rows = [
        near(f"{way}, alone (m/s)", f"RiMEA {test}", alone, speed_alone(space, rise), 0.05)
        for test, (way, (rise, alone, _)) in zip((2, 3), WAYS.items(), strict=True)
    ]
    found = {way: np.array([in_crowd(space, rise, each) for each in DENSITIES]) for way, (rise, *_) in WAYS.items()}
    rows += [
        Comparison(f"{way}, at 1 /m² (m/s)", "Corbetta's band (RiMEA 13)", np.interp(1, *found[way].T), *band)
        for way, (*_, band) in WAYS.items()
    ]
    lead = (found["Down"] - found["Up"])[:, 1].min()
    rows.append(at_least("Least lead of down over up (m/s)", "Above 0 at 0.6 to 1.5 /m² (RiMEA 13)", lead, 0.01))

    plot = new_plot()
    for axes, (way, (*_, band)) in zip(plot.subplots(1, 2, sharey=True), WAYS.items(), strict=True):
        axes.plot((1, 1), band, color=THEIRS, alpha=0.3, linewidth=10, solid_capstyle="butt", label="Measured band")
        axes.plot(*found[way].T, "o-", color=OURS, label="Clearway")
        axes.set(title=way, xlabel="Density (people/m²)", ylabel="Speed (m/s)", ylim=(0, 1))
        axes.legend(frameon=False, fontsize=9, loc="lower left")
    return Section("Stairs", METHOD, rows, plot)
