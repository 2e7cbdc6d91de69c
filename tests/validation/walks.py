"""Walks people through a made scene with `simulate`, and measures what they did.

Scenes are built of rectangles, each (west, south, east, north) in metres.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property, reduce

import numpy as np
from osgeo import ogr
from support import ORIGIN, point, polygon

#: The widest two bodies just fit at this distance.
PITCH_M = 0.41
WALL_M = 0.2


def crowd(count, rectangle, seed=1, **fields):
    """People at random places of a triangular lattice, each a position and its fields of ORIGINS."""
    west, south, east, north = rectangle
    margin = PITCH_M / 2
    rows = np.linspace(south + margin, north - margin, int((north - south - PITCH_M) / (PITCH_M * 0.866)) + 1)
    places = [
        (x, y) for row, y in enumerate(rows) for x in np.arange(west + margin * (1 + row % 2), east - margin, PITCH_M)
    ]
    draw = np.random.default_rng([seed, count, len(places)])
    chosen = draw.choice(places, count, replace=False) + draw.uniform(-0.014, 0.014, (count, 2))
    return [(tuple(place), fields) for place in chosen]


def centred(west, east, width):
    """A rectangle along the x axis."""
    return (west, -width / 2, east, width / 2)


def within(positions, rectangle):
    west, south, east, north = rectangle
    x, y = positions[..., 0], positions[..., 1]
    return (west <= x) & (x < east) & (south <= y) & (y < north)


@dataclass(frozen=True)
class Scene:
    #: The ground that can be walked.
    floor: list
    #: By name.
    sites: dict
    #: Each a rectangle and its fields of BUILDINGS.
    buildings: list = field(default_factory=list)
    #: How far the scene is turned on the map.
    bearing_deg: float = 0

    @property
    def turn(self):
        """Multiplies rows of the scene's coordinates into the map's."""
        cosine, sine = math.cos(math.radians(self.bearing_deg)), math.sin(math.radians(self.bearing_deg))
        return np.array([[cosine, sine], [-sine, cosine]])

    def shape(self, rectangle):
        west, south, east, north = rectangle
        return polygon(*(np.array([(west, south), (east, south), (east, north), (west, north)]) @ self.turn).tolist())

    @cached_property
    def area(self):
        """Rectangles that abut would leave cracks once they are turned, so each is grown by a hair."""
        grown = (np.add(rectangle, (-1e-6, -1e-6, 1e-6, 1e-6)) for rectangle in self.floor)
        return reduce(ogr.Geometry.Union, map(self.shape, grown))

    def walk(self, space, people, **parameters):
        layers = {
            "AREA": [self.area],
            "ASSEMBLY": [(self.shape(rectangle), {"name": name}) for name, rectangle in self.sites.items()],
            "BUILDINGS": [(self.shape(rectangle), fields) for rectangle, fields in self.buildings],
            "ORIGINS": [(point(*(place @ self.turn)), fields) for place, fields in people],
        }
        settings = {"ON_ARRIVAL": "leave", "SAMPLE_S": 0.5, "THREADS": 1, **parameters}
        result = space.run("simulate", **{name: given for name, given in layers.items() if given}, **settings)
        return Walk(self, result, settings["SAMPLE_S"])


def room_with_door(width, room=(10, 10), depth=WALL_M):
    """A room that ends at x = 0, a door in the middle of that wall, and a yard with the site 4 m beyond."""
    floor = [centred(-room[0], 0, room[1]), centred(0, depth, width), centred(depth, depth + 5, 10)]
    return Scene(floor, {"out": centred(depth + 4, depth + 5, 10)})


class Walk:
    def __init__(self, scene, result, interval_s):
        self.scene = scene
        self.result = result
        self.interval_s = interval_s
        self.people = result.rows("people")

    @cached_property
    def tracks(self):
        """For each person, rows of x, y and time. Somebody who never moved has one row."""
        found = [[(*person["geometry"].GetPoint_2D(), 0)] for person in self.people]
        for row in self.result.rows("trajectories"):
            header = 9
            vertices = np.frombuffer(row["geometry"].ExportToIsoWkb(ogr.wkbNDR), "<f8", offset=header)
            found[row["person_id"] - 1] = vertices.reshape(-1, 3)
        return [np.c_[(track[:, :2] - ORIGIN) @ self.scene.turn.T, track[:, 2]] for track in map(np.array, found)]

    @cached_property
    def times(self):
        return np.arange(0, max(track[-1, 2] for track in self.tracks) + 1e-6, self.interval_s)

    @cached_property
    def positions(self):
        """By time, person and axis. Not a number for somebody who is not on the way."""
        return np.array(
            [
                [np.interp(self.times, track[:, 2], track[:, axis], np.nan, np.nan) for axis in (0, 1)]
                for track in self.tracks
            ]
        ).transpose(2, 0, 1)

    @cached_property
    def speeds(self):
        """By time and person: the straight distance from the sample before to the one after, over that time."""
        return np.linalg.norm(np.gradient(self.positions, self.interval_s, axis=0), axis=2)

    @property
    def arrivals(self):
        """Not a number for somebody who never arrives, so that no figure can leave them out."""
        return np.array([person["end_s"] for person in self.people], float)

    @property
    def not_arrived(self):
        return int(np.isnan(self.arrivals).sum())

    def crossings(self, x):
        """When each person first passes from one side of x to the other."""
        found = np.full(len(self.tracks), np.nan)
        for person, track in enumerate(self.tracks):
            beyond = np.flatnonzero((track[:, 0] > x) != (track[0, 0] > x))
            if beyond.size:
                before, after = track[beyond[0] - 1], track[beyond[0]]
                found[person] = before[2] + (after[2] - before[2]) * (x - before[0]) / (after[0] - before[0])
        return found

    def steady(self, x, first=0.1, last=0.9):
        """The times at which these shares of the people have crossed x."""
        return tuple(np.sort(self.crossings(x))[[int(share * len(self.people)) for share in (first, last)]])

    def flow(self, x):
        """People a second, from the first tenth of them to the last."""
        start, end = self.steady(x)
        return (int(0.9 * len(self.people)) - int(0.1 * len(self.people))) / (end - start)

    def during(self, window):
        return (window[0] <= self.times) & (self.times <= window[1])

    def density_and_speed(self, rectangle, window):
        west, south, east, north = rectangle
        inside = within(self.positions[self.during(window)], rectangle)
        speeds = self.speeds[self.during(window)][inside]
        return np.array([inside.sum(axis=1).mean() / (east - west) / (north - south), np.nanmean(speeds)])

    def deepest_overlap_m(self):
        """Of any two bodies."""
        radii = np.array([person["radius_m"] for person in self.people])
        widths = radii[:, None] + radii - np.diag(2 * radii)
        overlaps = (widths - np.linalg.norm(frame[:, None] - frame, axis=2) for frame in self.positions)
        return max(np.nan_to_num(overlap).max() for overlap in overlaps)


def draw_floor(axes, scene):
    """White floor among grey walls, to scale."""
    axes.set(facecolor="0.75", aspect="equal")
    for west, south, east, north in scene.floor:
        axes.fill_between([west, east], south, north, color="white", linewidth=0.3, zorder=0)


def draw_tracks(axes, walk, colour):
    draw_floor(axes, walk.scene)
    for track in walk.tracks:
        axes.plot(track[:, 0], track[:, 1], color=colour, linewidth=0.4, alpha=0.5)
