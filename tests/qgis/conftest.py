"""Starts QGIS once, in this process and in a throwaway profile, with the built plugin on."""

import gc
import os
import sys
from pathlib import Path

import pytest
from qgis.core import QgsApplication, QgsProject
from support import PLUGINS, Workspace


@pytest.fixture(scope="session")
def application(tmp_path_factory):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QGIS_CUSTOM_CONFIG_PATH"] = str(tmp_path_factory.mktemp("profile"))
    started = QgsApplication([], False)
    started.initQgis()
    yield started
    gc.collect()  # a layer that outlives QGIS crashes when it is freed
    started.exitQgis()


@pytest.fixture(scope="session", autouse=True)
def plugin(application):
    sys.path.insert(0, str(PLUGINS))
    loader = __import__("clearway").classFactory(None)
    loader.initProcessing()
    yield loader
    loader.unload()


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def space(tmp_path: Path, project) -> Workspace:
    """Makes layers and runs algorithms in the test's own folder."""
    return Workspace(tmp_path)
