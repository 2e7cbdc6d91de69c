"""Speed in single file, against the measured band of RiMEA 16."""

from __future__ import annotations

import numpy as np
from page import OURS, THEIRS, Comparison, Section, new_plot
from walks import Scene, centred

#: People a metre, and the 10th, 50th and 90th percentiles of measured speed.
BAND = np.array([(0.5, 0.71, 1.09, 1.39), (0.9, 0.45, 0.75, 1.10), (1.3, 0.19, 0.39, 0.61), (1.9, 0.05, 0.16, 0.31)])
DENSITIES = (0.5, 0.7, 0.9, 1.1, 1.3, 1.5, 1.7, 1.9)
LENGTH_M = 200
WIDTH_M = 0.6

METHOD = f"""
The experiments walk a ring, and our people need somewhere to go. So they fill a straight corridor {LENGTH_M} m long and
{WIDTH_M} m wide, in which nobody can overtake. Its middle 60 m are measured from 20 to 40 s, before either end of the
file gets there. The band runs from the 10th to the 90th percentile of measured speeds.
"""


def speed_at(space, density):
    scene = Scene([centred(-1, LENGTH_M + 70, WIDTH_M)], {"end": centred(LENGTH_M + 69, LENGTH_M + 70, WIDTH_M)})
    walk = scene.walk(space, [((x, 0), {}) for x in np.arange(0, LENGTH_M, 1 / density)], DURATION=40)
    return walk.density_and_speed(centred(70, 130, WIDTH_M), (20, 40)) * (WIDTH_M, 1)


def measure(space):
    found = {density: speed_at(space, density) for density in DENSITIES}
    rows = [
        Comparison(f"Speed at {density:g} people/m (m/s)", f"{median:.2f} (RiMEA 16)", found[density][1], low, high)
        for density, low, median, high in BAND
    ]
    plot = new_plot()
    axes = plot.subplots()
    axes.fill_between(BAND[:, 0], BAND[:, 1], BAND[:, 3], color=THEIRS, alpha=0.15, linewidth=0, label="Measured band")
    axes.plot(BAND[:, 0], BAND[:, 2], "s-", color=THEIRS, label="Measured median")
    axes.plot(*np.transpose(list(found.values())), "o", color=OURS, label="Clearway")
    axes.set(xlabel="Density (people/m)", ylabel="Speed (m/s)", ylim=(0, 1.5))
    axes.legend(frameon=False, fontsize=9)
    return Section("Single file", METHOD, rows, plot)
