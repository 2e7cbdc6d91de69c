"""Flow through doors and necks, against laboratory crowds and the standards."""

from __future__ import annotations

import math

import numpy as np
from page import OURS, THEIRS, Comparison, Section, at_least, at_most, near, new_plot
from walks import WALL_M, Scene, centred, crowd, room_with_door

SEEDS = range(1, 6)
#: Fewer cannot tell this figure from its limit.
SERIES_SEEDS = range(1, 21)
#: Width, depth, people, and the measured flow in people a metre a second.
OPENINGS = [(0.7, WALL_M, 148, 2.31), (0.95, WALL_M, 159, 1.85), (1.2, WALL_M, 170, 2.00), (3.0, 1.06, 348, 2.39)]
REAL_FLOWS = (1.7, 2.6)
DESIGN_FLOW = 1.33
#: The mean of two runs of 75 people through 0.5 m, which passed 1.16 and 1.24 a second.
ONE_LANE_FLOW = 1.2

METHOD = f"""
Flow is counted from the first tenth of the people to the last. Each figure is the mean of {len(SEEDS)} seeds.

- **Measured doors:** a room of 12 x 12 m empties through one opening, with as many people as the experiment had. The
  three narrow openings were measured at the end of a corridor, and the wide one from a room. The `measured` profile is
  fitted to these flows, so they are no independent test.
- **One lane:** 75 people in a pen 5.6 m wide leave by a gap 0.5 m wide and 1.1 m long, as in two runs at Jülich
  (doi 10.34735/ped.2018.1). The model is fitted to these too.
- **Design door:** 100 people leave a room of 8 x 5 m by a door of 1 m, with `PROFILE=design`, which is fitted to this.
- **Necks:** 150 people pass between rooms of 10 x 10 m by a neck 1 m wide. The time is that of the last person. With
  two necks in series, the density is that of the 2 x 2 m before each, over {len(SERIES_SEEDS)} seeds.
- **Impaired walker:** 24 people at 1.25 m/s, and one who is 0.8 m wide at 0.8 m/s, cross two rooms of 5 x 4 m to a door
  of 1 m. In the control, that one is like the rest. Clearway's ground is flat, so a level passage of 2 x 1.5 m stands
  for the ramp between the rooms, and nobody slows on it.
"""

REMARKS = """
Real crowds pass a door faster than the codes allow for, so no one profile can meet both.
"""


def specific_flows(space, width, depth, count, room=(12, 12), **parameters):
    scene = room_with_door(width, room, depth)
    start = centred(-room[0], 0, room[1])
    return [scene.walk(space, crowd(count, start, seed), SEED=seed, **parameters).flow(0) / width for seed in SEEDS]


def through_necks(space, width=1.0, length=WALL_M, necks=1, goal=9, seeds=SEEDS):
    """The site lies `goal` metres into the last room."""
    floor = [centred(-10, 0, 10)]
    for west in np.arange(necks) * (length + 10):
        floor += [centred(west, west + length, width), centred(west + length, west + length + 10, 10)]
    site = floor[-1][0] + goal
    scene = Scene(floor, {"goal": centred(site, site + 1, 10)})
    return [scene.walk(space, crowd(150, floor[0], seed), SEED=seed) for seed in seeds]


def last_s(walks):
    return np.mean([walk.arrivals.max() for walk in walks])


def neck_rows(space):
    plain = through_necks(space)
    narrow, wide = through_necks(space, width=0.8), through_necks(space, width=1.2)
    flows = [np.mean([walk.flow(0) for walk in walks]) for walks in (narrow, plain, wide)]
    in_series = through_necks(space, necks=2, seeds=SERIES_SEEDS)
    first, second = (
        np.mean([walk.density_and_speed(centred(x - 2, x, 2), walk.steady(x))[0] for walk in in_series])
        for x in (0, 10 + WALL_M)
    )
    far_s = last_s(plain)
    near_s, long_s = last_s(through_necks(space, goal=2)), last_s(through_necks(space, length=5))
    return [
        at_most("Time to a goal 2 m past the neck (s)", "Under that to 9 m (RiMEA 12a)", near_s, far_s, "{:.1f}"),
        at_least("Time by a neck 5 m long (s)", "Over that by 0.2 m (RiMEA 12b)", long_s, far_s, "{:.1f}"),
        at_most("Density before the second neck (/m²)", "Under half the first's (RiMEA 12c)", second, first / 2),
        Comparison("Flow by a neck of 1 m (/s)", "Between 0.8 and 1.2 m (RiMEA 12d)", flows[1], flows[0], flows[2]),
    ]


def impaired_row(space):
    floor = [centred(-12, -7, 4), centred(-7, -5, 1.5), *room_with_door(1, (5, 4)).floor]
    scene = Scene(floor, room_with_door(1).sites)
    place = (-8, 0)

    def time_s(fields):
        walks = []
        for seed in SEEDS:
            others = [each for each in crowd(36, floor[0], seed, speed_ms=1.25) if math.dist(each[0], place) > 0.6]
            walks.append(scene.walk(space, [(place, fields), *others[:24]], SEED=seed))
        return last_s(walks)

    impaired, control = time_s({"speed_ms": 0.8, "radius_m": 0.4}), time_s({"speed_ms": 1.25})
    return at_least(
        "Time with an impaired walker (s)", "Over the control's (ISO 7, NIST 2.10)", impaired, control, "{:.1f}"
    )


def draw(found, design):
    plot = new_plot()
    axes = plot.subplots()
    widths = [width for width, *_ in OPENINGS]
    axes.axhspan(*REAL_FLOWS, color=THEIRS, alpha=0.12, linewidth=0, label="Counts as met")
    axes.plot(widths, [flow for *_, flow in OPENINGS], "s", color=THEIRS, label="Real crowds")
    axes.axhline(DESIGN_FLOW, color=THEIRS, linestyle="--", label="The codes' limit")
    axes.plot(np.repeat(widths, len(SEEDS)), np.ravel(found), "o", color=OURS, alpha=0.6, label="Clearway, measured")
    axes.plot(np.ones(len(SEEDS)), design, "^", color=OURS, alpha=0.6, label="Clearway, design")
    axes.set(xlabel="Width of the opening (m)", ylabel="Flow (people/m/s)", xlim=(0.5, 3.2), ylim=(0, 3))
    axes.legend(frameon=False, fontsize=9, loc="center left", bbox_to_anchor=(1, 0.5))
    return plot


def measure(space):
    found = [specific_flows(space, width, depth, count) for width, depth, count, _ in OPENINGS]
    design = specific_flows(space, 1, WALL_M, 100, (8, 5), PROFILE="design")
    rows = [
        Comparison(f"Flow at {width:g} m (/m/s)", f"{real:.2f} (Jülich)", np.mean(ours), *REAL_FLOWS)
        for (width, _, _, real), ours in zip(OPENINGS, found)
    ]
    lane = 0.5 * np.mean(specific_flows(space, 0.5, 1.1, 75, (7, 5.6)))
    rows.insert(0, near("Flow by one lane of 0.5 m (/s)", "Jülich", ONE_LANE_FLOW, lane, 0.15 * ONE_LANE_FLOW))
    rows.append(at_most("Design flow at 1 m (/m/s)", "ISO 11, IMO 4, NIST 5.2", np.mean(design), DESIGN_FLOW))
    return Section("Doors", METHOD, [*rows, *neck_rows(space), impaired_row(space)], draw(found, design), REMARKS)
