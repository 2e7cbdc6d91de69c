"""What a queue looks like: smooth paths, and no clear zone."""

from __future__ import annotations

from functools import reduce

import numpy as np
from osgeo import ogr
from page import OURS, THEIRS, Section, at_least, at_most, new_plot
from support import ORIGIN
from walks import centred, crowd, draw_floor, draw_tracks, room_with_door

QUEUING_MS = 0.5
#: A shorter move in 0.1 s cannot be seen, whichever way it goes.
VISIBLE_M = 0.005
QUEUE = centred(-3, 0, 4)
APPROACH = centred(-35, -25, 4)

METHOD = f"""
We have no measured figures for these, so the targets are ours.

- **Smoothness:** 150 people queue at a door of 0.8 m, recorded every 0.1 s. Somebody queues while they are in the room
  and slower than {QUEUING_MS} m/s. A reversal is a turn of more than 90° between two moves of at least
  {1000 * VISIBLE_M:g} mm.
- **A planted queue:** 25 people walk freely through that door. Then 200 arrive from 30 m away, and queue. The figures
  are the shares of the 3 x 4 m before the door, and of 10 x 4 m of the approach 30 m back, that the polygons of alpha
  3.75 m cover.
"""

REMARKS = """
The early walkers paint much of the queue's place into the hulls. That is the paper's definition, and the reason for
`clear_zones`.
"""


def smoothness_rows(walk):
    moves = np.diff(walk.positions, axis=0)
    lengths = np.linalg.norm(moves, axis=2)
    queuing = (walk.speeds[1:-1] < QUEUING_MS) & (walk.positions[1:-1, :, 0] < 0)
    visible = np.minimum(lengths[:-1], lengths[1:]) >= VISIBLE_M
    reversals = np.sum(queuing & visible & (np.sum(moves[:-1] * moves[1:], axis=2) < 0))
    minutes = queuing.sum() * walk.interval_s / 60
    accelerations = np.linalg.norm(np.diff(moves, axis=0), axis=2)[queuing] / walk.interval_s**2
    in_room = [track[track[:, 0] < 0, :2] for track in walk.tracks]
    walked = sum(np.linalg.norm(np.diff(track, axis=0), axis=1).sum() for track in in_room)
    straight = sum(np.linalg.norm(track[0]) for track in in_room)
    return [
        at_most("Reversals in a minute of queuing", "No jitter (ours)", reversals / minutes, 2, "{:.1f}"),
        at_most("Root mean square acceleration (m/s²)", "No jitter (ours)", np.sqrt(np.mean(accelerations**2)), 0.5),
        at_most("Distance walked, over the straight way to the door", "No milling (ours)", walked / straight, 1.25),
    ]


def outlines(walk, layer):
    return [row["geometry"] for row in walk.result.rows(layer)]


def covered_pct(walk, layer, rectangle):
    place = walk.scene.shape(rectangle)
    cover = reduce(ogr.Geometry.Union, outlines(walk, layer), ogr.Geometry(ogr.wkbMultiPolygon))
    return 100 * cover.Intersection(place).GetArea() / place.GetArea()


def draw(smooth, planted):
    plot = new_plot()
    paths, zones = plot.subplots(1, 2, width_ratios=(1, 2))
    draw_tracks(paths, smooth, OURS)
    paths.set(title="Paths in a queue", xlabel="m", xlim=(-7, 2), ylim=(-4, 4))
    draw_floor(zones, planted.scene)
    for layer, colour, label in (("hulls", "#f3cdb0", "Hulls"), ("clear_zones", "#7fb8d8", "Clear zones")):
        zones.fill([], [], color=colour, label=label)
        for shape in outlines(planted, layer):
            for hole, ring in enumerate(shape.GetGeometryRef(0)):
                zones.fill(*np.subtract(ring.GetPoints(), ORIGIN).T, color="white" if hole else colour, linewidth=0)
    zones.plot(*planted.positions[planted.times == 60][0].T, ".", color=THEIRS, markersize=3, label="People at 60 s")
    zones.set(title="A planted queue", xlabel="m", xlim=(-36, 5), ylim=(-6, 6))
    zones.legend(frameon=False, fontsize=9, ncols=3, loc="upper center", bbox_to_anchor=(0.5, -0.25))
    return plot


def measure(space):
    smooth = room_with_door(0.8).walk(space, crowd(150, centred(-10, 0, 10)), SAMPLE_S=0.1)
    people = crowd(25, centred(-18, -3, 10)) + crowd(200, centred(-80, -30, 10))
    planted = room_with_door(0.8, (80, 10)).walk(space, people, ALPHAS="3.75")
    in_queue, on_approach = (covered_pct(planted, "clear_zones", place) for place in (QUEUE, APPROACH))
    in_hulls = covered_pct(planted, "hulls", QUEUE)
    rows = [
        *smoothness_rows(smooth),
        at_most("The queue in clear zones (%)", f"None; hulls cover {in_hulls:.0f} (ours)", in_queue, 1, "{:.0f}"),
        at_least("The approach in clear zones (%)", "Most (ours)", on_approach, 50, "{:.0f}"),
    ]
    return Section("Queues", METHOD, rows, draw(smooth, planted), REMARKS)
