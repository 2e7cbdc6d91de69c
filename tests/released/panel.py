"""Reads the dock, in the same way for a release and for the version under test. It runs inside QGIS."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from descriptions import NUMBER, describe_tree
from desktop import user
from desktop.user import project, widget
from qgis.gui import QgsFileWidget, QgsProjectionSelectionWidget
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox, QWidget

RESULTS = ("run.gpkg", "kerbs.gpkg", "merged.gpkg")


def relative(text: str) -> str:
    return text.removeprefix(project.homePath() + os.sep)


def widget_of(key: str) -> QWidget:
    """PyQt does not recognise a CRS's widget by itself."""
    shown = widget(key)
    return sip.cast(shown, QgsProjectionSelectionWidget) if shown.inherits("QgsProjectionSelectionWidget") else shown


def value_of(key: str) -> object:
    shown = widget_of(key)
    if isinstance(shown, QgsFileWidget):
        return relative(shown.filePath())
    if isinstance(shown, QgsProjectionSelectionWidget):
        return shown.crs().authid()
    if isinstance(shown, QComboBox):  # a choice's data is its name, whatever its label
        return shown.currentData() or relative(shown.currentText())
    if isinstance(shown, QCheckBox):
        return shown.isChecked()
    if isinstance(shown, QAbstractSpinBox):
        return shown.value()
    return shown.toPlainText() if hasattr(shown, "toPlainText") else shown.text()


def turn_to_result(name: str) -> None:
    user.pick(widget("result"), name)


def open_results(folder: Path) -> None:
    for name in RESULTS:
        user.choose_file("openResult", folder / name)


def describe_results() -> dict[str, Any]:
    """The layers of each result in the project, and the figures in what the dock says of it."""
    described = {}
    for name in (Path(file).stem for file in RESULTS):
        turn_to_result(name)
        described[name] = {
            "tree": describe_tree(project.layerTreeRoot().findGroup(name)),
            "figures": re.findall(NUMBER, re.sub("<[^>]*>", " ", widget("verdict").text())),
        }
    return described


def describe_panel(settings: Iterable[str], report_words: Iterable[str]) -> dict[str, Any]:
    layouts = widget("LAYOUTS")
    described = {
        "settings": {key: value_of(key) for key in settings},
        "layouts": [layouts.item(row).text() for row in range(layouts.count())],
    }
    turn_to_result("merged")
    widget("report").click()
    described["report"] = {key: value_of(key) for key in report_words}
    user.dialog().reject()
    return described
