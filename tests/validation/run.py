"""Regenerates docs/validation.md and its plots: ./clearway exec python tests/validation/run.py

A section is a module with `measure(space) -> Section`, listed in MODULES. `space` runs the plugin's algorithms.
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
    "steering_models",
    "numerical_checks",
    "sample_city",
    "debris_reach",
    "blocked_streets",
)


def chosen_modules() -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", help=f"regenerate only these, of: {', '.join(MODULES)}")
    chosen = parser.parse_args().modules
    for name in set(chosen) - set(MODULES):
        parser.error(f"there is no module {name}. They are: {', '.join(MODULES)}")
    return chosen


def main() -> None:
    chosen = chosen_modules()
    sys.path.append(str(ROOT / "tests/qgis"))
    support = importlib.import_module("support")
    sys.path.insert(0, str(support.PLUGINS))
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QgsApplication([], False)
    application.initQgis()
    plugin = importlib.import_module("clearway").classFactory(None)
    plugin.initProcessing()

    sections = []
    for name in chosen or MODULES:
        start = time.process_time()
        with tempfile.TemporaryDirectory() as folder:
            section = importlib.import_module(name).measure(support.Workspace(Path(folder)))
        print(f"{section.title}, in {time.process_time() - start:.0f} s of CPU")
        print(*(comparison.row() for comparison in section.comparisons), sep="\n", flush=True)
        sections.append(section)
    write_page(sections, ROOT / "docs", keep_others=bool(chosen))

    plugin.unload()
    gc.collect()  # a layer that outlives QGIS crashes when it is freed
    application.exitQgis()


if __name__ == "__main__":
    main()
