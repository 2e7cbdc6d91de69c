"""Runs the benchmarks, and prints their ratios beside the targets. docs/evidence/performance.md gives the method."""

from __future__ import annotations

import argparse
import os
import re
import sys
import tempfile
import time
from pathlib import Path

sys.path += [str(Path(__file__).resolve().parents[2] / folder) for folder in ("tests/qgis", "scripts")]

from access import access
from downtown import stages
from engine import collapse, crowd, hulls
from figures import target_table
from growth import knowledge, routes
from programs import ROOT
from release import release
from samples.headless import with_qgis
from steerbench import steerbench
from support import Workspace
from whole_runs import ground, memory, process, replicates, threads

PAGE = ROOT / "docs/evidence/performance.md"
PARTS = {
    part.__name__: part
    for part in (
        crowd,
        process,
        release,
        threads,
        routes,
        knowledge,
        hulls,
        collapse,
        stages,
        ground,
        access,
        memory,
        replicates,
        steerbench,
    )
}


def chosen_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./clearway bench",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:<12}{part.__doc__}" for name, part in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="run only these")
    parser.add_argument("--repeats", type=int, default=3, help="of the short timings (3)")
    parser.add_argument(
        "--footprints", nargs="+", metavar=("FILE", "NAME=VALUE"), help="for `stages`, with parameters of simulate"
    )
    parser.add_argument(
        "--site",
        nargs="+",
        metavar=("FILE", "NAME=VALUE"),
        help="for `access`, with LAYOUT and other parameters of kerbs",
    )
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="for `release`: an earlier checkout, built")
    use = parser.add_mutually_exclusive_group()
    use.add_argument("--write", action="store_true", help="put the figures into docs/evidence/performance.md")
    use.add_argument("--tiny", action="store_true", help="small jobs, which show only that the benchmarks work")
    options = parser.parse_args()
    for name in set(options.parts) - set(PARTS):
        parser.error(f"there is no part {name}. They are: {', '.join(PARTS)}")
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    return options


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    memory_gb = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    cores = len(os.sched_getaffinity(0))
    return f"Measured on {model[1] if model else 'an unnamed processor'}, with {cores} cores and {memory_gb:.0f} GB."


def write_figures(name: str, text: str) -> None:
    """Replaces what stands between the page's two marks of that name."""
    before, opening, rest = PAGE.read_text(encoding="utf-8").partition(f"<!-- {name} -->\n")
    _, closing, after = rest.partition(f"<!-- /{name} -->\n")
    if not closing:
        sys.exit(f"clearway: {PAGE} has no marks for the figures of {name}.")
    PAGE.write_text(f"{before}{opening}\n{text}\n\n{closing}{after}", encoding="utf-8")


def main(options: argparse.Namespace) -> None:
    print(hardware())
    targets = []
    for name in options.parts or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            findings = PARTS[name](Workspace(Path(folder)), options)
        print(f"\n{findings.text()}\n\n({time.perf_counter() - start:.0f} s)", flush=True)
        targets += findings.targets
        if options.write:
            write_figures("hardware", hardware())
            write_figures(name, findings.text())
    if targets and len(options.parts) != 1:
        print(f"\nAll targets\n\n{target_table(targets)}")
    if any(target.measured is None for target in targets):
        print("\nA peer is missing. Name the prefix of RVO2 in RVO_ROOT, and an earlier build with --against.")


if __name__ == "__main__":
    chosen = chosen_options()
    with_qgis(lambda: main(chosen))
