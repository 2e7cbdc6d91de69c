"""Runs QGIS with no display and with the built plugin on. The launcher sets up the environment for it."""

from __future__ import annotations

import gc
import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback, QgsProject

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "sample_projects"


def with_qgis(job: Callable[[], None]) -> None:
    """Runs a job, and ends with the message alone if an algorithm refuses."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gdal.UseExceptions()
    application = QgsApplication([], False)
    application.initQgis()
    sys.path.insert(0, os.environ.get("QGIS_PLUGINPATH", str(ROOT / "build/plugins")))
    plugin = importlib.import_module("clearway").classFactory(None)
    plugin.initProcessing()
    try:
        job()
    except QgsProcessingException as refusal:
        sys.exit(f"clearway: {refusal}")
    finally:
        QgsProject.instance().clear()
        gc.collect()  # layers must go before the application does
        plugin.unload()
        application.exitQgis()


def run(algorithm: str, **parameters: object) -> None:
    values = {name: str(value) if isinstance(value, Path) else value for name, value in parameters.items()}
    found = QgsApplication.processingRegistry().algorithmById(f"clearway:{algorithm}")
    found.run(values, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)


def source(package: Path, layer: str) -> str:
    return f"{package}|layername={layer}"
