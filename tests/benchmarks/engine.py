"""The parts that time the engine alone, in the compiled benchmarks."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from figures import Findings, Target, ratio, spread
from programs import repeats_of
from support import Workspace

ENGINES = ("Clearway", "DetourCrowd", "RVO2")
# Each case's title, and how many times each peer's rate Clearway should reach in it.
CASES = {
    "city": ("2,000 in 4 x 4 blocks", {"RVO2": 4, "DetourCrowd": 14}),
    "large_city": ("20,000 in 12 x 12 blocks", {"RVO2": 4, "DetourCrowd": 14}),
    "bottleneck": ("5,000 at a bottleneck", {"RVO2": 4}),
}
TINY_CASES = {
    "tiny_city": ("200 in 2 x 2 blocks", CASES["city"][1]),
    "tiny_bottleneck": ("200 at a bottleneck", CASES["bottleneck"][1]),
}


def laps(case: str, engine: str, options: Namespace) -> list[dict[str, Any]]:
    """Empty for a peer that was not found."""
    return repeats_of("crowd", f"^{case}/", options.repeats).get(f"{case}/{engine}", [])


def rates(case: str, engine: str, options: Namespace) -> list[float]:
    return [lap["rate"] for lap in laps(case, engine, options)]


def crowd(_: Workspace, options: Namespace) -> Findings:
    """The crowd step, beside DetourCrowd and RVO2."""
    rows, targets = [], []
    for case, (title, bounds) in (TINY_CASES if options.tiny else CASES).items():
        for engine in ENGINES:
            for lap in laps(case, engine, options)[:1]:
                job = [f"{lap['walk_s']:.0f}", f"{lap['pace_ms']:.2f}", f"{lap['arrived']:,.0f}"]
                rows.append([title, engine, spread(rates(case, engine, options), ",.0f"), *job, f"{lap['near']:.1f}"])
        for peer, bound in bounds.items():
            lead = ratio(rates(case, "Clearway", options), rates(case, peer, options))
            targets.append(Target(f"Crowd step against {peer}, {title}", lead, bound))
    return Findings(["people", "engine", "rate", "walk (s)", "pace (m/s)", "arrived", "within 2 m"], rows, targets)


def hulls(_: Workspace, options: Namespace) -> Findings:
    """Hulls from the paper's number of samples, beside a plain triangulation by CGAL."""
    found = repeats_of("hulls", "^(hulls|plainCgalTriangulation)/", options.repeats)
    ours, theirs = ([run["cpu_time"] / 1000 for run in found[name]] for name in ("hulls/4", "plainCgalTriangulation/4"))
    rows = [["Hulls from 9 million samples", spread(ours)], ["CGAL triangulates 2 million points", spread(theirs)]]
    return Findings(["work", "CPU (s)"], rows, [Target("Hulls' time against CGAL's", ratio(ours, theirs), 1, True)])


def collapse(_: Workspace, options: Namespace) -> Findings:
    """The collapse of 50 and of 500 buildings."""
    rows = []
    for count in (50,) if options.tiny else (50, 500):
        [[run]] = repeats_of("collapse", f"/{count}/", 1).values()
        rows.append([str(count), f"{run['cpu_time']:.2f}", f"{run['items_per_second']:.0f}"])
    return Findings(["buildings", "CPU (s)", "buildings a second"], rows)
