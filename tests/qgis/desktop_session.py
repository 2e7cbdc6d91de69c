"""Runs inside the QGIS desktop, works the dock as a user would, and notes what it sees for test_desktop.py.

Each step is a generator that yields the condition to wait for, so that QGIS's own event loop runs in between.
"""

import json
import os
import sys
import time
import traceback
from pathlib import Path

import processing
import qgis.utils
from qgis.core import QgsApplication, QgsProject, QgsSettings
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QLocale, QMetaObject, Qt, QTimer
from qgis.PyQt.QtWidgets import QAction, QApplication, QDockWidget, QLineEdit, QTextEdit, QWidget

FOLDER = Path(os.environ["SESSION_FOLDER"])
SCREENSHOTS = Path(os.environ["SESSION_SCREENSHOTS"])
iface = qgis.utils.iface
window = iface.mainWindow()
project = QgsProject.instance()
tasks = QgsApplication.taskManager()
seen = {}


def widget(name):
    return window.findChild(QDockWidget, "ClearwayDock").findChild(QWidget, name)


def chosen(name):
    return sip.cast(widget(name), QgsMapLayerComboBox).currentLayer()


def groups():
    return [group.name() for group in project.layerTreeRoot().findGroups()]


def pause(seconds=0.3):
    end = time.monotonic() + seconds
    yield lambda: time.monotonic() > end


def screenshot(name):
    iface.messageBar().clearWidgets()
    yield from pause(1)
    yield lambda: not iface.mapCanvas().isDrawing()
    window.grab().save(str(SCREENSHOTS / f"{name}.png"))


def choose_file(button, path):
    def answer():
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        QMetaObject.invokeMethod(dialog, "accept")

    QTimer.singleShot(300, answer)
    widget(button).click()


def open_sample():
    iface.addProject(str(FOLDER / "sample/salt_lake_plat.qgz"))
    yield from pause()


def start():
    widget("run").click()
    yield lambda: "Starting" not in widget("stage").text() or widget("run").isEnabled()


def finish(stages):
    def has_ended():
        stages.append(widget("stage").text())
        return widget("run").isEnabled()

    yield has_ended
    stages[:] = sorted(set(stages))


def run_the_sample():
    widget("run").click()
    seen["without layers"] = widget("outcome").text()
    yield from open_sample()
    pickers = ("BUILDINGS", "HEIGHT_FIELD", "STREETS", "CARS", "OBSTACLES", "AREA", "ASSEMBLY")
    seen["guessed"] = {name: widget(name).currentText() for name in pickers}
    yield from start()
    seen["tasks while running"] = tasks.countActiveTasks()
    yield from screenshot("running")
    yield from finish(seen.setdefault("stages", []))
    seen["outcome"] = widget("outcome").text()
    seen["groups"] = groups()
    seen["active layer"] = iface.activeLayer().name()
    seen["layers"] = {
        node.name(): {
            "renderer": node.layer().renderer().type(),
            "features": node.layer().featureCount(),
            "shown": node.isVisible(),
        }
        for node in project.layerTreeRoot().findGroups()[0].findLayers()
        if node.layer().isSpatial()
    }
    yield from screenshot("result")
    choose_file("export", FOLDER / "hulls.shp")


def cancel_a_run():
    yield from start()
    yield lambda: "Walk" in widget("stage").text()
    clicked = time.monotonic()
    widget("cancel").click()
    yield lambda: widget("run").isEnabled()
    seen["seconds to cancel"] = time.monotonic() - clicked
    seen["after cancel"] = [widget("outcome").text(), groups()]


def let_selected_buildings_fall():
    widget("SELECTED_FALL").setChecked(True)
    widget("run").click()
    seen["without selection"] = widget("outcome").text()
    chosen("BUILDINGS").selectByIds([3, 9])
    widget("PEOPLE").setValue(20)
    widget("DURATION").setValue(30)
    widget("OUTPUT").setFilePath(str(FOLDER / "selected.gpkg"))
    choose_file("browsePointCloud", FOLDER / "sample/cloud.laz")
    widget("run").click()
    yield from finish(seen.setdefault("stages with a cloud", []))
    widget("PEOPLE").setValue(25)
    widget("POINT_CLOUD").setCurrentIndex(0)
    widget("run").click()
    project.removeMapLayer(chosen("CARS"))
    seen["cars after removal"] = widget("CARS").currentText()
    yield from finish([])


def run_again_to_the_same_file():
    widget("CARS").setCurrentIndex(0)
    widget("PEOPLE").setValue(30)
    widget("run").click()
    yield from finish([])
    seen["groups after rerun"] = groups()
    nodes = project.layerTreeRoot().findGroups()[0].findLayers()
    seen["people after rerun"] = next(node.layer().featureCount() for node in nodes if "People" in node.name())
    widget("SELECTED_FALL").setChecked(False)
    widget("PEOPLE").setValue(2000)
    widget("DURATION").setValue(900)
    widget("OUTPUT").setFilePath(str(FOLDER / "interrupted.gpkg"))


def close_the_project_during_a_run():
    yield from start()
    iface.newProject(False)
    yield lambda: tasks.countActiveTasks() == 0
    yield from pause()
    seen["layers after closing"] = project.count()


def run_from_the_toolbox():
    yield from open_sample()
    layers = {name: chosen(name) for name in ("BUILDINGS", "ASSEMBLY")}
    dialog = processing.createAlgorithmDialog("clearway:simulate", {**layers, "PEOPLE": 20, "DURATION": 20, "PGA": 0})
    dialog.show()
    yield from pause()
    dialog.grab().save(str(SCREENSHOTS / "toolbox.png"))
    dialog.runAlgorithm()
    yield lambda: groups() or "failed" in dialog.findChild(QTextEdit, "txtLog").toPlainText()
    yield from pause()
    seen["from the toolbox"] = [
        node.name() for node in project.layerTreeRoot().findGroups()[0].findLayers() if node.isVisible()
    ]
    dialog.close()


def unload_during_a_run():
    yield from start()
    qgis.utils.unloadPlugin("clearway")
    yield lambda: tasks.countActiveTasks() == 0
    seen["after unloading"] = {
        "docks": len(window.findChildren(QDockWidget, "ClearwayDock")),
        "actions": len(window.findChildren(QAction, "clearwayShowDock")),
        "provider": QgsApplication.processingRegistry().providerById("clearway") is not None,
    }
    qgis.utils.loadPlugin("clearway")
    qgis.utils.startPlugin("clearway")


def session():
    QLocale.setDefault(QLocale("en_US"))
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QgsSettings().setValue("app/askToSaveMemoryLayers", False)  # quitting would ask about the temporary folder
    window.setGeometry(0, 0, 1600, 1000)
    window.findChild(QDockWidget, "Browser").hide()
    yield from pause()
    window.resizeDocks([window.findChild(QDockWidget, "Layers")], [330], Qt.Orientation.Horizontal)
    yield from run_the_sample()
    yield from cancel_a_run()
    yield from let_selected_buildings_fall()
    yield from run_again_to_the_same_file()
    yield from close_the_project_during_a_run()
    yield from run_from_the_toolbox()
    yield from unload_during_a_run()
    yield from start()
    seen["tasks at quitting"] = tasks.countActiveTasks()


def report():
    (FOLDER / "seen.json").write_text(json.dumps(seen), encoding="utf-8")


def fail(*error):
    """QGIS would show the error in a dialog, and wait for ever."""
    seen["failure"] = "".join(traceback.format_exception(*error))
    report()
    os._exit(1)


def advance(steps, condition):
    condition = next(steps, None) if condition() else condition
    if condition:
        QTimer.singleShot(10, lambda: advance(steps, condition))
        return
    report()
    project.setDirty(False)
    iface.actionExit().trigger()


sys.excepthook = fail
QTimer.singleShot(0, lambda: advance(session(), lambda: True))
