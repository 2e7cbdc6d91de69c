"""Streams that meet: counterflow, lanes, and a gap that only one can pass."""

from __future__ import annotations

import numpy as np
from page import OURS, THEIRS, Section, at_least, at_most, exactly, near, new_plot
from walks import Scene, centred, crowd, draw_floor, within

SEEDS = range(1, 4)
OPPOSING = (0, 10, 50, 100)
#: Jülich's run bi_corr_400_b_03.
MEASURED_DENSITY, MEASURED_SPEED_MS, MEASURED_FLOW = 0.99, 1.03, 1.02
LANE_WIDTH_M = 0.5
LANE_AREA = centred(-5, 5, 4)
LANE_WINDOW_S = (30, 80)
GAP_SEEDS = range(1, 11)
GAP_CROWDS = (1, 10, 30)

METHOD = f"""
- **Counterflow:** 100 people cross between two rooms of 10 x 10 m by a corridor of 10 x 2 m, against 0 to 100 others.
  The time is when the last of the hundred enters the far room, as a mean of {len(SEEDS)} seeds.
- **Lanes:** two streams of 240, each scattered over the whole width, meet in a corridor 4 m wide, as in Jülich's
  two-way run. The middle 10 m are measured from {LANE_WINDOW_S[0]} to {LANE_WINDOW_S[1]} s, over {len(SEEDS)} seeds.
  They are cut lengthwise into strips of {LANE_WIDTH_M} m. A strip with *a* people going one way and *b* the other has
  the order ((*a* - *b*) / (*a* + *b*))², which is averaged over people: 1 is perfect lanes. Chance is the same with the
  directions shuffled, and the target is to get halfway from there to 1. We have no measured order to compare with.
- **One body wide:** crowds of {", ".join(map(str, GAP_CROWDS))} enter a gap 0.55 m wide and 4.4 m long from both sides
  at once, with no other way round, on {len(GAP_SEEDS)} seeds each.
"""


def opposed(scene, space, counts, start, seed, **parameters):
    """`start` is where those bound east stand, and the others stand in its mirror image."""
    west, south, east, north = start
    people = crowd(counts[0], start, seed, site="east")
    people += crowd(counts[1], (-east, south, -west, north), seed + 100, site="west")
    return scene.walk(space, people, SEED=seed, **parameters)


def two_rooms(length, width):
    half = length / 2
    floor = [centred(-half - 10, -half, 10), centred(-half, half, width), centred(half, half + 10, 10)]
    sites = {"west": centred(-half - 10, -half - 9.5, 10), "east": centred(half + 9.5, half + 10, 10)}
    return Scene(floor, sites), centred(-half - 9, -half - 1, 10)


def counterflow(space, against, seed, **parameters):
    scene, start = two_rooms(10, 2)
    return opposed(scene, space, (100, against), start, seed, **parameters)


def counterflow_rows(space):
    source = "ISO 6, IMO 8, NIST 2.8"
    rows, before_s, left = [], 0, 0
    for against in OPPOSING:
        walks = [counterflow(space, against, seed) for seed in SEEDS]
        time_s = np.mean([walk.crossings(5)[:100].max() for walk in walks])
        if against:
            what = f"Time against {against} (s)"
            rows.append(at_least(what, f"Longer than against fewer ({source})", time_s, before_s, "{:.0f}"))
        before_s = time_s
        left += sum(walk.not_arrived for walk in walks)
    return [exactly("People who never cross", source, left, 0), *rows]


def lane_order(walk, shuffle=None):
    orders = []
    eastward = np.array([person["site"] == "east" for person in walk.people])
    for frame in walk.positions[walk.during(LANE_WINDOW_S)]:
        inside = within(frame, LANE_AREA)
        signs = np.where(eastward[inside], 1, -1)
        strips = ((frame[inside, 1] - LANE_AREA[1]) / LANE_WIDTH_M).astype(int)
        net = np.bincount(strips, shuffle.permutation(signs) if shuffle else signs)
        orders.extend((net[strips] / np.bincount(strips)[strips]) ** 2)
    return np.mean(orders)


def lane_rows(walks):
    order = np.mean([lane_order(walk) for walk in walks])
    chance = np.mean([lane_order(walk, np.random.default_rng(1)) for walk in walks])
    density, speed = np.mean([walk.density_and_speed(LANE_AREA, LANE_WINDOW_S) for walk in walks], axis=0)
    source = f"Jülich, at {MEASURED_DENSITY} /m²"
    return [
        at_least("Order of lanes", f"Well above chance, {chance:.2f} (ours)", order, (1 + chance) / 2),
        near(f"Two-way speed at {density:.2f} /m² (m/s)", source, MEASURED_SPEED_MS, speed, 0.15),
        near("Two-way flow (/m/s)", source, MEASURED_FLOW, density * speed, 0.15 * MEASURED_FLOW),
    ]


def gap_rows(space):
    scene, start = two_rooms(4.4, 0.55)
    rows, overlap_m, fastest = [], 0, 0
    for count in GAP_CROWDS:
        walks = [opposed(scene, space, (count, count), start, seed, SAMPLE_S=0.1) for seed in GAP_SEEDS]
        left = sum(walk.not_arrived for walk in walks)
        rows.append(exactly(f"People left at the gap after 900 s, {count} against {count}", "ours", left, 0))
        for walk in walks:
            overlap_m = max(overlap_m, walk.deepest_overlap_m())
            fastest = max(fastest, np.nanmax(walk.speeds / [person["speed_ms"] for person in walk.people]))
    return [
        *rows,
        at_most(
            "Deepest overlap of two bodies there (cm)", "Nobody passes through (ours)", 100 * overlap_m, 5, "{:.1f}"
        ),
        at_most("Highest speed there, over the preferred", "Nobody jumps (ours)", fastest, 1.2),
    ]


def draw(walk):
    plot = new_plot()
    for axes, time_s in zip(plot.subplots(2, 1, sharex=True), (5, 60)):
        draw_floor(axes, walk.scene)
        tails = walk.positions[walk.during((time_s - 1, time_s))]
        for site, colour, marker in (("east", OURS, ">"), ("west", THEIRS, "<")):
            own = tails[:, [person["site"] == site for person in walk.people]]
            axes.plot(own[..., 0], own[..., 1], color=colour, linewidth=0.7, alpha=0.5)
            axes.plot(*own[-1].T, marker, color=colour, markersize=6)
        axes.set(xlim=(-16, 16), ylim=(-2.3, 2.3), yticks=[])
        axes.set_title(f"After {time_s} s", loc="left", fontsize=10)
    axes.set_xlabel("m")
    return plot


def measure(space):
    corridor = Scene([centred(-122, 122, 4)], {"west": centred(-122, -121, 4), "east": centred(121, 122, 4)})
    streams = [opposed(corridor, space, (240, 240), centred(-120, 0, 4), seed, DURATION=81) for seed in SEEDS]
    rows = counterflow_rows(space) + lane_rows(streams) + gap_rows(space)
    return Section("Two-way flow", METHOD, rows, draw(streams[0]))
