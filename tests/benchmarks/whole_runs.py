"""The parts that measure whole algorithms: their time, their threads and their memory."""

from __future__ import annotations

import hashlib
import sqlite3
import sys
import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
from city import PITCH_M, cars, city, forecourts, layouts
from downtown import sample_plat
from engine import rates
from figures import Findings, Target, ratio, spread
from programs import cost_of, rate_of_copies
from support import Workspace, street
from terrains import terrain


def query(package: Path | str, sql: str) -> list[tuple[Any, ...]]:
    with closing(sqlite3.connect(package)) as database:
        return database.execute(sql).fetchall()


def fingerprint(package: Path) -> str:
    """Of every row but those of run_info, which holds the times."""
    digest = hashlib.sha256()
    names = "SELECT table_name FROM gpkg_contents WHERE table_name NOT IN ('run_info', 'layer_styles') ORDER BY 1"
    for (name,) in query(package, names):
        digest.update(repr(query(package, f'SELECT * FROM "{name}"')).encode())
    return digest.hexdigest()


def process(space: Workspace, options: Namespace) -> Findings:
    """The whole simulate process, beside DetourCrowd's step."""
    case, blocks, people = ("tiny_city", 2, 200) if options.tiny else ("large_city", 12, 20_000)
    duration_s = 900
    given = space.parameters(
        **city(space, blocks), CARS=cars(space, blocks), PEOPLE=people, DURATION=duration_s, THREADS=1
    )
    alone = space.parameters(**street(), THREADS=1)
    pairs = [(cost_of("simulate", given).cpu_s, cost_of("simulate", alone).cpu_s) for _ in range(options.repeats)]
    [(walked_s,)] = query(given["OUTPUT"], f"SELECT sum(coalesce(end_s, {duration_s}) - start_s) FROM people")
    theirs = rates(case, "DetourCrowd", options)
    parts = {
        f"The whole process, for {walked_s:,.0f} person-seconds": [whole for whole, _ in pairs],
        "A run with one person": [start for _, start in pairs],
        "The difference": [whole - start for whole, start in pairs],
    }
    rows, leads = [], []
    for title, cpu_s in parts.items():
        ours = [walked_s / each for each in cpu_s]
        leads.append(ratio(ours, theirs))
        rows.append([title, spread(cpu_s), spread(ours, ",.0f"), f"{leads[-1]:.2f}" if leads[-1] else "-"])
    return Findings(
        [f"{people:,} people", "CPU (s)", "rate at that CPU", "times DetourCrowd's"],
        rows,
        [Target("The whole `simulate` against DetourCrowd's step", leads[0], 20)],
    )


def times_by_threads(space: Workspace, algorithm: str, given: dict[str, Any], repeats: int) -> list[list[float]]:
    """Seconds on the clock, on one thread and on two."""
    seconds: list[list[float]] = [[], []]
    results = set()
    for count in (1, 2) * repeats:
        start = time.perf_counter()
        result = space.run(algorithm, **given, THREADS=count)
        seconds[count - 1].append(time.perf_counter() - start)
        results.add(fingerprint(result.path))
    if len(results) > 1:
        sys.exit(f"clearway: {algorithm} gives different results on one thread and on two.")
    return seconds


def threads(space: Workspace, options: Namespace) -> Findings:
    """Two threads against one, for simulate and compare."""
    blocks, people, replicates = (2, 200, 2) if options.tiny else (4, 2000, 10)
    site = city(space, blocks)
    light, heavy = layouts(space, blocks)
    study = {**site, "LAYOUTS": [light, heavy], "PEOPLE": people // 2, "REPLICATES": replicates}
    jobs = [
        ("simulate", f"{people:,} people", {**site, "CARS": heavy, "PEOPLE": people}, 1.7),
        ("simulate", f"{people:,} people in the sample", {**sample_plat(), "PEOPLE": people}, 1.7),
        ("compare", f"{people // 2:,} people, 2 layouts, {replicates} replicates", study, 1.9),
    ]
    rows, targets = [], []
    for algorithm, size, given, bound in jobs:
        one, two = times_by_threads(space, algorithm, given, options.repeats)
        rows.append([f"`{algorithm}`", size, spread(one), spread(two), "identical"])
        targets.append(Target(f"Two threads against one, `{algorithm}`, {size}", ratio(one, two), bound))
    case = "tiny_city" if options.tiny else "city"
    gains = [rate_of_copies(case, 2) / rate_of_copies(case, 1) for _ in range(options.repeats)]
    remark = f"On this machine, two processes that share nothing do {spread(gains)} times the work of one."
    return Findings(["algorithm", "job", "one thread (s)", "two threads (s)", "results"], rows, targets, remark)


def ground(space: Workspace, options: Namespace) -> Findings:
    """A run with private ground and a terrain, against one with neither."""
    blocks, people = (2, 200) if options.tiny else (4, 2000)
    plain = {**city(space, blocks), "CARS": cars(space, blocks), "PEOPLE": people, "THREADS": 1}
    far = (blocks + 1) * PITCH_M
    hills = terrain(space, lambda x, y: 5 * np.sin(x / 70) + 4 * np.cos(y / 50), (-PITCH_M, -PITCH_M, far, far))
    cases = {"Neither": plain, "Both": {**plain, "GROUND": forecourts(space, blocks), "TERRAIN": hills}}
    cpu_s: dict[str, list[float]] = {name: [] for name in cases}
    for name, given in list(cases.items()) * options.repeats:
        cpu_s[name].append(cost_of("simulate", space.parameters(**given)).cpu_s)
    return Findings(
        [f"{people:,} people", "CPU (s)"],
        [[name, spread(each)] for name, each in cpu_s.items()],
        [Target("With `GROUND` and `TERRAIN`, against neither", ratio(cpu_s["Both"], cpu_s["Neither"]), 1.25, True)],
    )


def memory(space: Workspace, options: Namespace) -> Findings:
    """The peak memory of a million people."""
    blocks, people = (2, 1000) if options.tiny else (54, 1_000_000)
    given = space.parameters(**city(space, blocks), CARS=cars(space, blocks), PEOPLE=people, DURATION=180, THREADS=2)
    cost = cost_of("simulate", given)
    return Findings(
        ["people", "blocks", "CPU (s)", "peak (GB)"],
        [[f"{people:,}", f"{blocks} x {blocks}", f"{cost.cpu_s:.0f}", f"{cost.peak_gb:.2f}"]],
        [Target(f"Peak memory of {people:,} people", cost.peak_gb, 8, True, "GB")],
    )


def replicates(space: Workspace, options: Namespace) -> Findings:
    """The peak memory of compare, against its number of replicates."""
    few, many = (2, 6) if options.tiny else (8, 80)
    study = {**city(space, 2), "LAYOUTS": layouts(space, 2), "PEOPLE": 200, "THREADS": 2}
    costs = {count: cost_of("compare", space.parameters(**study, REPLICATES=count)) for count in (few, many)}
    return Findings(
        ["replicates", "CPU (s)", "peak (GB)"],
        [[str(count), f"{cost.cpu_s:.1f}", f"{cost.peak_gb:.3f}"] for count, cost in costs.items()],
        [
            Target(
                f"Peak memory of {many} replicates against {few}", costs[many].peak_gb / costs[few].peak_gb, 1.1, True
            )
        ],
    )
