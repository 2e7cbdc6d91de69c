"""The parts that show what a larger city, more sites, or limited knowledge add to a run."""

from __future__ import annotations

import math
from argparse import Namespace
from typing import Any

from city import BLOCK_M, PITCH_M, cars, city, corners
from downtown import sample_plat
from figures import Findings, Target, ratio, spread
from programs import cost_of
from support import Workspace, box, info

PEOPLE_TO_A_BLOCK = 5
ROUTING_STAGES = ("time_s.Mapping the open ground", "time_s.Finding routes")


def crossings(space: Workspace, blocks: int, count: int) -> str:
    """So many small sites on street crossings, spread evenly by the golden ratio."""
    golden = (math.sqrt(5) - 1) / 2
    cells = [(int(blocks * (site + 0.5) / count), int(blocks * (site * golden % 1))) for site in range(count)]
    places = [(PITCH_M * east + BLOCK_M, PITCH_M * north + BLOCK_M) for east, north in cells]
    return space.layer(f"sites_{blocks}_{count}", [box(x + 5, y + 5, x + 15, y + 15) for x, y in places])


def routing_s(space: Workspace, blocks: int, sites: int, repeats: int) -> list[float]:
    given: dict[str, Any] = {
        **city(space, blocks),
        "CARS": cars(space, blocks),
        "ASSEMBLY": crossings(space, blocks, sites),
        "PEOPLE": PEOPLE_TO_A_BLOCK * len(corners(blocks)),
    }
    runs = [info(space.run("simulate", **given, DURATION=10, THREADS=1)) for _ in range(repeats)]
    return [sum(float(run[stage]) for stage in ROUTING_STAGES) for run in runs]


def routes(space: Workspace, options: Namespace) -> Findings:
    """Finding routes in ten times the city, and to ten times the sites."""
    small, large, few = (2, 6, 1) if options.tiny else (10, 32, 10)
    jobs = [(small, few), (large, few), (large, 10 * few)]
    seconds = [routing_s(space, blocks, sites, options.repeats) for blocks, sites in jobs]
    growth = (large / small) ** 2
    return Findings(
        ["blocks", "sites", "seconds"],
        [[f"{blocks} x {blocks}", str(sites), spread(each)] for (blocks, sites), each in zip(jobs, seconds)],
        [
            Target(f"{growth:.1f} times the city, with as many sites", ratio(seconds[1], seconds[0]), 12, True),
            Target("Ten times the sites in one city", ratio(seconds[2], seconds[1]), 2, True),
        ],
    )


def knowledge(space: Workspace, options: Namespace) -> Findings:
    """A run with KNOWLEDGE=limited, against the default."""
    people = 100 if options.tiny else 2000
    given = {**sample_plat(), "PEOPLE": people, "THREADS": 1}
    cases = {"The default": given, "`KNOWLEDGE=limited`": {**given, "KNOWLEDGE": "limited"}}
    cpu_s: dict[str, list[float]] = {name: [] for name in cases}
    for name, case in list(cases.items()) * options.repeats:
        cpu_s[name].append(cost_of("simulate", space.parameters(**case)).cpu_s)
    usual, limited = cpu_s.values()
    return Findings(
        [f"{people:,} people", "CPU (s)"],
        [[name, spread(each)] for name, each in cpu_s.items()],
        [Target("Limited knowledge against the default", ratio(limited, usual), 2, True)],
    )
