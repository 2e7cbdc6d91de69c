"""SteerBench's four cases, as SteerLite lays them out."""

from __future__ import annotations

import math
import random
from argparse import Namespace
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from figures import Findings
from qgis.core import QgsApplication
from steerbench_score import FRAME_S, RADIUS_M, Box, Terms, terms
from support import ORIGIN, Workspace, box, point

SPEED_MS = 1.3
GOAL_RADIUS_M = 1.25
ALLOWANCE_S = 1000
WORLD = (-100, -100, 100, 100)


class Group(NamedTuple):
    people: int
    region: Box
    goal: tuple[float, float]


@dataclass(frozen=True)
class Case:
    name: str
    walls: list[Box]
    groups: list[Group]
    published: Terms
    # The time at which the published run was stopped.
    cut_s: float = math.inf


HALL = [(-100, 8.01, 100, 100), (-100, -100, 100, -8)]
CROSSING = [(8.01, 8.01, 100, 100), (-100, 8.01, -8.01, 100), (-100, -100, -8.01, -8.01), (8.01, -100, 100, -8)]
ROOM = [(4.5, 1.2, 5.5, 44), (4.5, -44, 5.5, -1.2), (5.5, 42, 95, 44), (5.5, -44, 95, -42), (95, -44, 97.5, 44)]
ALONG, ACROSS = (-97, -7, 70, 7), (-7, -80, 7, 80)
TWO_WAYS = [Group(100, ALONG, (98, 5)), Group(100, ALONG, (-98, -4))]
FOUR_WAYS = [*TWO_WAYS, Group(100, ACROSS, (0, -98)), Group(100, ACROSS, (0, 98))]
LEAVING = [Group(20, (23, -40, 90, 40), (-90, north)) for north in range(90, -91, -20)]
CASES = (
    Case("one-way", HALL, [Group(200, ALONG, (98, 0))], Terms(0, 84.37, 1501.66, 9.28)),
    Case("two-way", HALL, TWO_WAYS, Terms(0, 73.59, 1213.45, 244.97)),
    Case("four-way", CROSSING, FOUR_WAYS, Terms(0.015, 83.85, 1291.23, 487.83)),
    Case("bottleneck", ROOM, LEAVING, Terms(6.115, 99.95, 1256.30, 2121.33), cut_s=100),
)


def starts(groups: list[Group]) -> list[tuple[tuple[float, float], int]]:
    """Each person's place and group. Whoever would overlap another is drawn again."""
    draw = random.Random(2)
    placed: list[tuple[tuple[float, float], int]] = []
    for number, (people, (west, south, east, north), _) in enumerate(groups):
        wanted = len(placed) + people
        while len(placed) < wanted:
            place = (draw.uniform(west + RADIUS_M, east - RADIUS_M), draw.uniform(south + RADIUS_M, north - RADIUS_M))
            if all(math.dist(place, other) >= 2 * RADIUS_M for other, _ in placed):
                placed.append((place, number))
    return placed


def walk(space: Workspace, walls: list[Box], groups: list[Group], model: str) -> tuple[list[np.ndarray], str]:
    """Everybody's path, and how many arrived."""
    body = {"radius_m": RADIUS_M, "speed_ms": SPEED_MS}
    people = starts(groups)
    result = space.run(
        "simulate",
        AREA=[box(*WORLD)],
        OBSTACLES=[(box(*wall), {"height_m": 3.0}) for wall in walls],
        ASSEMBLY=[(point(*each.goal).Buffer(GOAL_RADIUS_M), {"name": str(n)}) for n, each in enumerate(groups)],
        ORIGINS=[(point(*place), {"site": str(group), **body}) for place, group in people],
        STEERING=model,
        ON_ARRIVAL="leave",
        DURATION=ALLOWANCE_S,
        SAMPLE_S=FRAME_S,
    )
    # The WKB of a LineStringM has nine bytes before its numbers.
    lines = (bytes(row["geometry"].ExportToIsoWkb())[9:] for row in result.rows("trajectories"))
    paths = [np.frombuffer(line, "<f8").reshape(-1, 3) - (*ORIGIN, 0) for line in lines]
    return paths, f"{result.rows('summary')[0]['arrived']} of {len(people)}"


def cells(found: Terms) -> list[str]:
    return [f"{found.collisions:.3f}", *(f"{value:,.1f}" for value in (*found[1:], found.score))]


def steerbench(space: Workspace, options: Namespace) -> Findings:
    """SteerBench's four cases, for every steering model."""
    simulate = QgsApplication.processingRegistry().algorithmById("clearway:simulate")
    rows = []
    for case in CASES:
        groups = [each._replace(people=each.people // 10) for each in case.groups] if options.tiny else case.groups
        title = case.name if case.cut_s == math.inf else f"{case.name}, first {case.cut_s:.0f} s"
        rows.append([title, "published", *cells(case.published), "-"])
        whole_runs = []
        for model in simulate.parameterDefinition("STEERING").options():
            paths, arrived = walk(space, case.walls, groups, model)
            whole_runs.append([case.name, f"`{model}`", *cells(terms(paths, case.walls)), arrived])
            if case.cut_s < math.inf:
                rows.append([title, f"`{model}`", *cells(terms(paths, case.walls, case.cut_s)), "-"])
        rows += whole_runs
    return Findings(["case", "model", "C", "T", "E", "A", "score", "arrived"], rows)
