"""Regenerates docs/validation.md and its plots: ./clearway exec python tests/validation/run.py

A section is a module with `measure(space) -> Section`, listed in MODULES. `space` runs the plugin's algorithms.
"""

from __future__ import annotations

import gc
import importlib
import os
import sys
import tempfile
from pathlib import Path

from page import write_page
from qgis.core import QgsApplication

ROOT = Path(__file__).resolve().parents[2]
MODULES = ("debris_reach", "blocked_streets")


def main() -> None:
    sys.path.append(str(ROOT / "tests/qgis"))
    support = importlib.import_module("support")
    sys.path.insert(0, str(support.PLUGINS))
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QgsApplication([], False)
    application.initQgis()
    plugin = importlib.import_module("clearway").classFactory(None)
    plugin.initProcessing()

    sections = []
    for name in MODULES:
        with tempfile.TemporaryDirectory() as folder:
            section = importlib.import_module(name).measure(support.Workspace(Path(folder)))
        print(section.title, *(comparison.row() for comparison in section.comparisons), sep="\n")
        sections.append(section)
    write_page(sections, ROOT / "docs")

    plugin.unload()
    gc.collect()  # a layer that outlives QGIS crashes when it is freed
    application.exitQgis()


if __name__ == "__main__":
    main()
