"""The share of streets that collapsed houses block, against Kobe's survey and Tokyo's damage estimate."""

from __future__ import annotations

import random

import numpy as np
from page import OURS, THEIRS, Comparison, Section, new_plot
from support import box, line

LINKS = 100
EARTHQUAKES = 6
HOUSES_A_SIDE = 5
FRONTAGE_M = 10
DESTROYED_PCT = (10, 20, 30)
KOBE_DESTROYED_PCT = 20
TOLERANCE_PCT = 10

#: The width that stands for each of Kobe's classes, the class, and the share that was blocked.
KOBE = [(5.0, "4 to 6 m", 30), (7.0, "6 to 8 m", 15), (10.0, "8 to 12 m", 3)]
#: The same for Tokyo's, with the slope and the intercept of its line.
TOKYO = [
    (3.25, "under 3.5 m", 0.9009, 19.845),
    (4.5, "3.5 to 5.5 m", 0.3514, 13.189),
    (9.0, "5.5 to 13 m", 0.2229, -1.5026),
]

METHOD = f"""
A made district stands in for both cities. Each street is {HOUSES_A_SIDE * FRONTAGE_M} m long,
with {HOUSES_A_SIDE} houses a side that are 8 m wide, 10 m deep and 4 to 8 m high, and stand 0.5 to 3 m behind its
edge. A set share of the houses collapses, at random. A street is blocked where debris 0.3 m deep leaves under 3 m
clear, which is Tokyo's width. Each figure is of {LINKS} streets, whose houses fall in {EARTHQUAKES} different ways. Its
standard error is up to 5 points. Nothing is fitted to these targets.

Kobe's shares (Ieda 1997) reach us without the damage of the district, so {KOBE_DESTROYED_PCT} % is our assumption.
Tokyo's lines give the share blocked from the share of buildings destroyed.
"""

REMARKS = """
Here every destroyed house collapses. Surveys also count as destroyed the houses that still stand, and real streets
differ in length and set-back, so this is a loose test. A figure above its range means that Clearway shuts more streets
than the source does at that level of damage, and one below it that Clearway shuts fewer.
"""


def street_with_houses(draw, corner, width, destroyed_pct):
    x, y = corner
    houses = []
    for side in (-1, 1):
        for plot in range(HOUSES_A_SIDE):
            front = y + side * (width / 2 + draw.uniform(0.5, 3))
            west = x + plot * FRONTAGE_M + 1
            damage = "collapse" if draw.random() < destroyed_pct / 100 else "none"
            footprint = box(west, min(front, front + side * 10), west + 8, max(front, front + side * 10))
            houses.append((footprint, {"height_m": draw.uniform(4, 8), "damage": damage}))
    return (line((x, y), (x + HOUSES_A_SIDE * FRONTAGE_M, y)), {"width_m": width}), houses


def blocked_pct(space, width, destroyed_pct):
    draw = random.Random(1)
    links = [street_with_houses(draw, (i % 10 * 80, i // 10 * 70), width, destroyed_pct) for i in range(LINKS)]
    result = space.run(
        "collapse",
        BUILDINGS=[house for _, houses in links for house in houses],
        STREETS=[street for street, _ in links],
        REPLICATES=EARTHQUAKES,
        NEEDED_WIDTH=3,
    )
    return np.mean([row["shut_pct"] for row in result.rows("streets")])


def against(what, source, target, ours):
    low, high = max(0, target - TOLERANCE_PCT), target + TOLERANCE_PCT
    return Comparison(f"{what} (% blocked)", f"{target:.0f} ({source})", ours, low, high, "{:.0f}")


def draw_plot(in_kobe, in_tokyo):
    plot = new_plot()
    kobe, tokyo = plot.subplots(1, 2, sharey=True)
    places = np.arange(len(KOBE))
    kobe.bar(places - 0.2, [share for _, _, share in KOBE], 0.4, color=THEIRS, label="Kobe 1995")
    kobe.bar(places + 0.2, in_kobe, 0.4, color=OURS, label=f"Clearway, {KOBE_DESTROYED_PCT} % destroyed")
    kobe.set_xticks(places, [name for _, name, _ in KOBE])
    kobe.set(title="Kobe", xlabel="Street width", ylabel="Streets blocked (%)", ylim=(0, 100))
    kobe.legend(frameon=False, fontsize=9)

    destroyed = np.array(DESTROYED_PCT)
    for (_, name, slope, intercept), ours, marker in zip(TOKYO, in_tokyo, "os^"):
        tokyo.plot(destroyed, slope * destroyed + intercept, marker=marker, color=THEIRS, label=f"Tokyo, {name}")
        tokyo.plot(destroyed, ours, marker=marker, color=OURS, label=f"Clearway, {name}")
    tokyo.set(title="Tokyo", xlabel="Houses destroyed (%)", xticks=DESTROYED_PCT)
    tokyo.legend(frameon=False, fontsize=9, loc="center left", bbox_to_anchor=(1, 0.5))
    return plot


def measure(space):
    in_kobe = [blocked_pct(space, width, KOBE_DESTROYED_PCT) for width, _, _ in KOBE]
    in_tokyo = [[blocked_pct(space, width, share) for share in DESTROYED_PCT] for width, *_ in TOKYO]
    rows = [
        against(f"{width:g} m wide", f"Kobe, {name}", share, ours) for (width, name, share), ours in zip(KOBE, in_kobe)
    ]
    for (width, name, slope, intercept), found in zip(TOKYO, in_tokyo):
        for share, ours in zip(DESTROYED_PCT, found):
            rows.append(
                against(f"{width:g} m wide, {share} % destroyed", f"Tokyo, {name}", slope * share + intercept, ours)
            )
    return Section("Blocked streets", METHOD, rows, draw_plot(in_kobe, in_tokyo), REMARKS)
