"""How far a lone building's heap gets, against the damage surveys."""

from __future__ import annotations

import math
from collections import defaultdict

import numpy as np
from page import OURS, THEIRS, Comparison, Section, new_plot
from support import box, point

#: Height, side and number of the square buildings.
HOUSES = [(3, 10, 200), (5, 10, 200), (7, 10, 200), (9, 10, 200)]
BLOCKS = [(12, 12, 60), (18, 15, 60), (24, 20, 60), (30, 25, 40)]
TOWERS = [(60, 30, 16), (150, 40, 8)]

METHOD = """
Lone square buildings collapse in the `collapse` algorithm: 200 houses 10 m wide at each height up to 9 m, and 8 to 60
buildings 12 to 40 m wide at each height above. Reach is the furthest that rubble 0.5 m deep gets from the footprint.

Moya et al. (2020) measured that edge at 851 collapsed wooden houses in Mashiki. The throw of our debris is fitted to
their line, so the rows for houses show the fit and are no independent test. Nothing is fitted above 10 m.
"""

REMARKS = """
Some of the surveyed houses fell within their own walls. Ours cannot, because a heap at its angle of repose always runs
past the footprint, so Clearway overstates the reach of the lowest houses. No survey covers towers: their points show
[our rule](../method/collapse.md#towers) and test nothing.
"""


def moya(height):
    return 0.31 * height + 1.10


def domaneschi(height, side):
    """The reach of a square masonry building that falls one way."""
    return side * (1.228 + 0.07869 + 0.05626 * height / side - 1)


def reaches(space, height, side, count):
    pitch = side + 3 * height + 20
    plots = [(i % 15, i // 15) for i in range(count)]
    squares = [box(x * pitch, y * pitch, x * pitch + side, y * pitch + side) for x, y in plots]
    fields = {"height_m": float(height), "damage": "collapse"}
    result = space.run("collapse", BUILDINGS=[(square, fields) for square in squares], REPLICATES=1, SEED=height)

    first = np.array(point(side / 2, side / 2).GetPoint_2D())
    furthest = defaultdict(float)
    for band in result.rows("rubble"):
        if not band["passable"]:
            corners = np.array(band["geometry"].ConvexHull().GetGeometryRef(0).GetPoints()) - first
            plot = np.round(corners.mean(axis=0) / pitch)
            beyond = np.maximum(np.abs(corners - plot * pitch) - side / 2, 0)
            furthest[tuple(plot)] = max(furthest[tuple(plot)], np.hypot(*beyond.T).max())
    return np.array([furthest[plot] for plot in plots])


def compare(found):
    rows = []
    for height, _, _ in HOUSES:
        mean = moya(height)
        rows.append(
            Comparison(
                f"Mean reach, {height} m high (m)", f"{mean:.2f} (Moya)", found[height].mean(), 0.8 * mean, 1.2 * mean
            )
        )
    deviation = math.sqrt(np.mean([found[height].var() for height, _, _ in HOUSES]))
    rows.append(Comparison("Deviation at one height (m)", "1.11 (Moya)", deviation, 0.8 * 1.11, 1.2 * 1.11))
    for height in (3, 5, 9):
        share = 150 * math.exp(-0.43 * height)
        what = f"Houses with no reach, {height} m high (%)"
        ours = 100 * np.mean(found[height] < 0.25)
        rows.append(Comparison(what, f"{share:.0f} (Moya)", ours, max(0, share - 5), share + 5, "{:.0f}"))
    for height, _, _ in BLOCKS:
        rows.append(
            Comparison(
                f"Mean reach over height, {height} m high", "0.2 to 0.6", found[height].mean() / height, 0.2, 0.6
            )
        )
    return rows


def draw(found):
    plot = new_plot()
    houses, taller = plot.subplots(1, 2)

    span = np.array([2.5, 10])
    houses.fill_between(span, moya(span) - 1.11, moya(span) + 1.11, color=THEIRS, alpha=0.15, linewidth=0)
    houses.plot(span, moya(span), color=THEIRS, label="Moya 2020, ± one deviation")
    heights = [height for height, _, _ in HOUSES]
    means, deviations = ([function(found[height]) for height in heights] for function in (np.mean, np.std))
    houses.errorbar(heights, means, deviations, fmt="o", color=OURS, capsize=3, label="Clearway")
    houses.set(title="Houses", xlabel="Height (m)", ylabel="Reach (m)", ylim=(0, 6.5))
    houses.legend(loc="upper left", frameon=False, fontsize=9)

    heights = [height for height, _, _ in BLOCKS + TOWERS]
    means, deviations = ([function(found[height]) / height for height in heights] for function in (np.mean, np.std))
    taller.fill_between([10, 30], 0.2, 0.6, color=THEIRS, alpha=0.15, linewidth=0, label="Target")
    masonry = [domaneschi(height, side) / height for height, side, _ in BLOCKS]
    taller.plot(heights[: len(BLOCKS)], masonry, color=THEIRS, label="Domaneschi 2019, one way")
    taller.plot([10, 30], [0.25, 0.25], "--", color=THEIRS, label="Kamei 2009")
    taller.errorbar(heights, means, deviations, fmt="o", color=OURS, capsize=3, label="Clearway")
    taller.set(title="Taller buildings", xlabel="Height (m)", ylabel="Reach over height", xscale="log", ylim=(0, 0.8))
    taller.set_xticks([10, 20, 30, 60, 150], ["10", "20", "30", "60", "150"])
    taller.minorticks_off()
    taller.legend(loc="upper center", ncols=2, frameon=False, fontsize=9)
    return plot


def measure(space):
    found = {height: reaches(space, height, side, count) for height, side, count in HOUSES + BLOCKS + TOWERS}
    return Section("Reach of debris", METHOD, compare(found), draw(found), REMARKS)
