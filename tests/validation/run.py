"""Regenerates docs/evidence/validation.md and its plots: ./clearway exec python tests/validation/run.py

A section is a module with `measure(space) -> Section`, listed in MODULES. `space` runs the plugin's algorithms.
It ends with status 1 unless the figures that are missed are just those that gate.py knows.
"""

from __future__ import annotations

import argparse
import gc
import importlib
import os
import sys
import tempfile
import time
from pathlib import Path

from gate import faults_of
from page import write_page
from qgis.core import QgsApplication

ROOT = Path(__file__).resolve().parents[2]
MODULES = (
    "free_walking",
    "corners_and_exits",
    "doors",
    "speed_and_density",
    "single_file",
    "two_way_flow",
    "queues",
    "stairs",
    "steering_models",
    "numerical_checks",
    "sample_city",
    "debris_reach",
    "blocked_streets",
)
#: It takes half an hour, and a map that the project does not hold.
ONLY_BY_NAME = ("whole_districts",)
#: Under a minute of CPU together.
QUICK_MODULES = ("free_walking", "doors", "single_file", "queues", "stairs")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    names = (*MODULES, *ONLY_BY_NAME)
    parser.add_argument("modules", nargs="*", help=f"regenerate only these, of: {', '.join(names)}")
    parser.add_argument("--check", action="store_true", help="judge the figures, and leave the page as it is")
    parser.add_argument("--quick", action="store_true", help=f"take the modules {', '.join(QUICK_MODULES)}")
    arguments = parser.parse_args()
    for name in set(arguments.modules) - set(names):
        parser.error(f"there is no module {name}. They are: {', '.join(names)}")
    if arguments.quick:
        arguments.modules = list(dict.fromkeys([*QUICK_MODULES, *arguments.modules]))
    return arguments


def main() -> int:
    arguments = parse_arguments()
    sys.path.append(str(ROOT / "tests/qgis"))
    support = importlib.import_module("support")
    sys.path.insert(0, str(support.PLUGINS))
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QgsApplication([], False)
    application.initQgis()
    plugin = importlib.import_module("clearway").classFactory(None)
    plugin.initProcessing()

    sections = []
    for name in arguments.modules or MODULES:
        start = time.process_time()
        with tempfile.TemporaryDirectory() as folder:
            section = importlib.import_module(name).measure(support.Workspace(Path(folder)))
        print(f"{section.title}, in {time.process_time() - start:.0f} s of CPU")
        print(*(comparison.row() for comparison in section.comparisons), sep="\n", flush=True)
        sections.append(section)
    if not arguments.check:
        write_page(sections, ROOT / "docs/evidence")

    plugin.unload()
    gc.collect()  # a layer that outlives QGIS crashes when it is freed
    application.exitQgis()

    faults = [fault for section in sections for fault in faults_of(section)]
    for fault in faults:
        print(f"FAILED: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
