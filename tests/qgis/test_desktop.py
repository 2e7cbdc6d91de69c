"""The dock, in the real QGIS desktop under Xvfb. desktop_session.py plays the user."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import PLUGINS, ROOT, rows

SCREENSHOTS = PLUGINS.parent / "screenshots"


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """What the session saw, with its folder and QGIS's exit status."""
    folder = tmp_path_factory.mktemp("desktop")
    settings = folder / "profiles/default/QGIS/QGIS3.ini"
    settings.parent.mkdir(parents=True)
    shutil.copy(ROOT / "scripts/profile.ini", settings)
    shutil.copytree(ROOT / "sample_projects/salt_lake_plat", folder / "sample")
    SCREENSHOTS.mkdir(exist_ok=True)
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "xcb",
        "QGIS_PLUGINPATH": str(PLUGINS),
        "QGIS_CUSTOM_CONFIG_PATH": str(folder),
        "SESSION_FOLDER": str(folder),
        "SESSION_SCREENSHOTS": str(SCREENSHOTS),
    }
    script = Path(__file__).with_name("desktop_session.py")
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24"]
    qgis = ["timeout", "600", "qgis", "--nologo", "--noversioncheck", "--profiles-path", folder, "--code", script]
    done = subprocess.run([*screen, *qgis], env=environment, capture_output=True, text=True, errors="replace")
    report = folder / "seen.json"
    assert report.exists(), done.stdout + done.stderr
    seen = json.loads(report.read_text(encoding="utf-8"))
    assert "failure" not in seen, seen["failure"]
    return {**seen, "folder": folder, "status": done.returncode}


def test_the_dock_says_what_is_missing(session):
    assert "Choose the layer of buildings" in session["without layers"]
    assert "No building is selected" in session["without selection"]


def test_the_layers_are_guessed_by_name(session):
    assert session["guessed"] == {
        "BUILDINGS": "Buildings",
        "HEIGHT_FIELD": "height_m",
        "STREETS": "Streets",
        "CARS": "Heavy parking",
        "OBSTACLES": "None",
        "AREA": "Study area",
        "ASSEMBLY": "Assembly sites",
    }


def test_the_run_is_a_background_task_that_names_its_stages(session):
    assert session["tasks while running"] == 1
    assert len(session["stages"]) >= 3
    assert "Of 2,000 people" in session["outcome"]


def test_the_result_is_one_group_of_styled_layers_that_opens_on_the_hulls(session):
    assert session["groups"] == ["Clearway: Heavy parking, seed 1"]
    layers = session["layers"]
    for name, renderer in (
        ("Safe egress hulls", "categorized"),
        ("Trajectories", "categorized"),
        ("Space-speed paths", "graduated"),
        ("Rubble", "graduated"),
    ):
        assert layers[name]["renderer"] == f"{renderer}Symbol"
        assert layers[name]["features"] > 0
    assert layers["Safe egress hulls"]["shown"]
    assert session["active layer"] == "Safe egress hulls"


def test_the_hulls_are_exported_as_a_shapefile(session):
    assert len(rows(session["folder"] / "hulls.shp")) == session["layers"]["Safe egress hulls"]["features"]
    assert {path.suffix for path in session["folder"].glob("hulls.*")} >= {".prj", ".cpg", ".qml"}


def test_a_cancelled_run_adds_nothing(session):
    assert session["after cancel"] == ["The run was cancelled.", session["groups"]]


def test_the_selected_buildings_fall_at_their_measured_heights_though_a_layer_is_removed(session):
    buildings = rows(session["folder"] / "selected.gpkg", "buildings")
    assert {each["src_fid"] for each in buildings if each["dmg_src"] == "stated"} == {3, 9}
    assert all(each["pga_g"] == 0 for each in buildings)
    assert any("point" in stage.lower() for stage in session["stages with a cloud"])
    assert session["cars after removal"] == "None"


def test_a_second_run_to_one_file_replaces_its_group(session):
    assert session["groups after rerun"] == ["Clearway: no cars, seed 1", *session["groups"]]
    assert session["people after rerun"] == 30


def test_closing_the_project_stops_the_run(session):
    assert session["layers after closing"] == 0


def test_a_run_from_the_toolbox_loads_its_layers_in_order(session):
    assert session["from the toolbox"] == [name for name, layer in session["layers"].items() if layer["shown"]]


def test_unloading_during_a_run_leaves_nothing_behind(session):
    assert session["after unloading"] == {"docks": 0, "actions": 0, "provider": False}


def test_quitting_during_a_run_is_clean(session):
    assert session["tasks at quitting"] == 1
    assert session["status"] == 0
    assert not list(session["folder"].glob(".clearway-*"))
