"""SteerBench's composite score. Lower is better."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

# Energy and acceleration are sums over frames, so the score holds at this rate alone.
FRAME_S = 0.05
RADIUS_M = 0.5
CONTACT_M = 0.001

# West, south, east and north.
Box = tuple[float, float, float, float]


class Terms(NamedTuple):
    """Each is a mean over the people."""

    collisions: float
    time_s: float
    energy: float
    acceleration: float

    @property
    def score(self) -> float:
        return 50 * self.collisions + self.time_s + self.energy + self.acceleration


def frames_of(path: np.ndarray, until_s: float) -> np.ndarray:
    """Rows of x, y and time become a position for each whole frame: a last part of one would read as braking."""
    clock = np.arange(int(min(path[-1, 2], until_s) / FRAME_S + 1e-3) + 1) * FRAME_S
    return np.column_stack([np.interp(clock, path[:, 2], path[:, axis]) for axis in (0, 1)])


def onsets(touching: np.ndarray) -> int:
    return int(touching[0].sum() + (touching[1:] & ~touching[:-1]).sum())


def collisions(walks: list[np.ndarray], walls: list[Box]) -> int:
    """A contact counts when it begins, and for both people of a pair."""
    count = 0
    for index, walk in enumerate(walks):
        for wall in walls:
            gaps = np.linalg.norm(walk - np.clip(walk, wall[:2], wall[2:]), axis=1)
            count += onsets(gaps < RADIUS_M - CONTACT_M)
        for other in walks[:index]:
            apart = walk[: len(other)] - other[: len(walk)]
            count += 2 * onsets(apart[:, 0] ** 2 + apart[:, 1] ** 2 < (2 * RADIUS_M - CONTACT_M) ** 2)
    return count


def terms(paths: list[np.ndarray], walls: list[Box], until_s: float = math.inf) -> Terms:
    """Everybody sets out at time 0."""
    walks = [frames_of(path, until_s) for path in paths]
    velocities = [np.diff(walk, axis=0) / FRAME_S for walk in walks]
    totals = (
        collisions(walks, walls),
        sum(map(len, velocities)) * FRAME_S,
        sum((each**2).sum() / 2 for each in velocities),
        sum(np.linalg.norm(np.diff(each, axis=0), axis=1).sum() / FRAME_S for each in velocities),
    )
    return Terms(*(float(total) / len(paths) for total in totals))
