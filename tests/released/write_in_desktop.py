"""The part of write.py that runs inside the release's desktop. Paths are relative, since results record them."""

from __future__ import annotations

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import processing
from descriptions import describe_algorithm, describe_layers, describe_report
from desktop import user
from desktop.user import FOLDER, Steps, iface, project, widget
from made_scene import COMMANDS, CRS, LAYERS
from panel import RESULTS, describe_panel, describe_results, open_results, turn_to_result, value_of, widget_of
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem, QgsRasterLayer, QgsSettings, QgsVectorLayer
from qgis.gui import QgsFileWidget, QgsProjectionSelectionWidget
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox

FILES = FOLDER / "files"
KEPT = (*RESULTS, "part_a.gpkg", "part_b.gpkg")
#: Some of each kind, and none at its default or at what the dock would guess.
SETTINGS = {
    **{"simulate/STREETS": "None", "simulate/CARS": "gate", "kerbs/LAYOUT": "wall", "simulate/DOORS": "points"},
    **{"simulate/PGA_RASTER": "shaking", "heights/POINT_CLOUD": "cloud.las", "simulate/OUTPUT": "next/run.gpkg"},
    **{"simulate/HEIGHT_FIELD": "eaves_m", "simulate/CLASS_FIELD": "frame", "simulate/ASSUME_CRS": CRS},
    **{"simulate/PEOPLE": 37, "simulate/SEED": 12, "compare/REPLICATES": 9, "kerbs/REPLICATES": 4, "kerbs/TRIALS": 3},
    **{"simulate/PGA": 0.35, "simulate/STEP_S": 0.05, "simulate/DURATION": 240, "simulate/WHEELCHAIR_SHARE": 0.15},
    **{"compare/MARGIN": 1.5, "kerbs/MARGIN": 3.5, "heights/DEFAULT_HEIGHT": 7.5},
    **{"simulate/PROFILE": "design", "simulate/STEERING": "social_force", "simulate/KNOWLEDGE": "limited"},
    **{"compare/HEADLINE": "cut_off", "compare/OTHER_MODELS": "routing", "heights/Z_UNIT": "us_ft"},
    **{"simulate/CARS_HIDE_ALL": True, "simulate/STRESS": True, "compare/TWICE_THE_PEOPLE": True},
    **{"simulate/ALPHAS": "2,5;6", "simulate/SPEED": "1.0,1.6", "simulate/CSV_ENCODING": "CP1251"},
}
REPORT_WORDS = {"report/TITLE": "Café <yard> & gate", "report/QUESTION": "Fewer cars?\nOr none?"}
record: dict[str, Any] = {"commands": {}, "reports": {}}


def make_paths_relative(result: str) -> None:
    """The one edit of a kept file: `merge` notes its OUTPUT in full, however it was given."""
    with closing(sqlite3.connect(result, isolation_level=None)) as package:
        package.execute("UPDATE run_info SET value = replace(value, ?, '') WHERE key = 'OUTPUT'", [f"{FILES}/"])
        package.execute("VACUUM")


def run_the_commands() -> None:
    for output, (algorithm, given) in COMMANDS.items():
        parameters = {**given, "OUTPUT": output}
        returned = processing.run(f"clearway:{algorithm}", dict(parameters))
        record["commands"][output] = {
            "algorithm": algorithm,
            "parameters": parameters,
            "outputs": sorted(returned),
            "layers": describe_layers(Path(output)),
        }
        if output not in KEPT:
            Path(output).unlink()
    make_paths_relative("merged.gpkg")
    for result in ("run", "merged"):
        folder = FOLDER / f"{result}_report"
        processing.run("clearway:report", {"INPUT": f"{result}.gpkg", "OUTPUT": str(folder)})
        record["reports"][result] = describe_report(folder)
        shutil.copytree(folder / "tables", f"{result}_tables")


def enter(key: str, value: Any) -> None:
    shown = widget_of(key)
    if key == "heights/POINT_CLOUD":
        user.choose_file("browsePointCloud", FILES / value)
    elif isinstance(shown, QgsFileWidget):
        shown.setFilePath(str(FILES / value))
    elif isinstance(shown, QgsProjectionSelectionWidget):
        shown.setCrs(QgsCoordinateReferenceSystem(value))
    elif isinstance(shown, QComboBox):
        user.pick(shown, shown.itemText(shown.findData(value)) or value)
    elif isinstance(shown, QCheckBox):
        shown.setChecked(value)
    elif isinstance(value, str):
        (shown.setPlainText if hasattr(shown, "setPlainText") else shown.setText)(value)
    else:
        shown.setValue(value)


def fill_in_the_panel() -> Steps:
    for key, value in SETTINGS.items():
        if value_of(key) == value:
            raise ValueError(f"{key} is {value} already, so a test could not tell whether it was restored")
        enter(key, value)
    menu = widget("addLayout").menu()
    for name in ("wall", "few", "gate"):
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text() == name).trigger()
    turn_to_result("merged")
    widget("report").click()
    for key, words in REPORT_WORDS.items():
        enter(key, words)
    widget("report/OUTPUT").setFilePath(str(FOLDER / "report"))
    user.dialog().accept()
    yield from user.finish()


def write() -> Steps:
    yield from user.arrange()
    os.chdir(FILES)
    QgsSettings().setValue("core/projects/anonymize_saved_projects", True)
    provider = QgsApplication.processingRegistry().providerById("clearway")
    record["algorithms"] = {each.id(): describe_algorithm(each) for each in provider.algorithms()}
    project.setFileName(str(FILES / "project.qgs"))
    run_the_commands()
    open_results(FILES)
    project.addMapLayers([QgsVectorLayer(str(FILES / f"{name}.geojson"), name) for name in LAYERS])
    project.addMapLayer(QgsRasterLayer(str(FILES / "shaking.asc"), "shaking"))
    yield from user.pause()
    yield from fill_in_the_panel()
    project.write()
    iface.addProject(project.fileName())
    yield from user.pause()
    record["results"] = describe_results()
    record["panel"] = describe_panel(SETTINGS, REPORT_WORDS)
    if (record["panel"]["settings"], record["panel"]["report"]) != (SETTINGS, REPORT_WORDS):
        raise ValueError(f"The release itself does not restore what was entered: {record['panel']}")
    (FOLDER / "record.json").write_text(json.dumps(record), encoding="utf-8")


user.play(write())
