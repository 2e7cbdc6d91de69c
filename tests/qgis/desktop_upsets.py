"""The desktop session of all that may befall a run, and of the other ways to start one."""

import hashlib
import resource
import signal

import processing
import qgis.utils
from desktop import user
from desktop.user import FOLDER, canvas, checked, click_map, finish, iface, pick, project, stages, widget
from desktop_notes import FEW, MANY, groups, layer, run, said, seen, shown_tables, table, tasks
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import (
    QgsApplication,
)
from qgis.PyQt.QtWidgets import QAction, QDockWidget, QTextEdit


def run_the_sample():
    widget("openSample").click()
    yield from checked()
    user.set_crowd(FEW)
    widget("simulate/DURATION").setValue(30)
    layer("Buildings").selectByIds([3, 9])
    widget("markSelected").click()
    yield from run("simulate")
    seen["from the dock"] = sorted(shown_tables())
    project.write()


def start_a_long_run():
    """It must outlast whatever is done meanwhile, and is always stopped."""
    duration = widget("simulate/DURATION")
    usual_s = duration.value()
    duration.setValue(3600)
    widget("simulate/PEOPLE").setValue(MANY)
    widget("simulate/OUTPUT").setFilePath(str(FOLDER / "interrupted.gpkg"))
    widget("simulate").click()
    assert stages(), said()
    yield lambda: "Starting" not in stages()[0]
    widget("simulate/PEOPLE").setValue(FEW)
    duration.setValue(usual_s)


def cancel_one_of_two_runs():
    before = len(groups())
    yield from start_a_long_run()
    widget("simulate").click()
    seen["second run to one file"] = said()
    widget("simulate/OUTPUT").setFilePath(str(FOLDER / "again.gpkg"))
    user.choose_file("browsePointCloud", project.homePath() + "/cloud.laz")
    widget("heights/TERRAIN_OUTPUT").setFilePath(str(FOLDER / "terrain.tif"))
    widget("simulate").click()
    seen["runs at once"] = len(stages())
    named = set()
    yield lambda: named.update(stages()) or len(stages()) < 2
    seen["stages with a cloud"] = sorted(named)
    widget("cancel").click()
    yield from finish()
    seen["after cancel"] = [said(), len(groups()) - before]
    pick(widget("heights/POINT_CLOUD"), "None")
    widget("heights/TERRAIN_OUTPUT").setFilePath("")


def run_again_without_an_input():
    before = len(groups())
    widget("simulate/PEOPLE").setValue(30)
    widget("play").click()
    widget("simulate").click()
    project.removeMapLayer(layer("Heavy parking"))
    seen["cars after removal"] = widget("simulate/CARS").currentText()
    yield from finish()
    seen["after rerun"] = {"groups": len(groups()) - before, "people": table("people").featureCount()}


def fill_the_disk():
    """A limit on the size of files fails writes as a full disk does, and needs no root."""

    def state():
        return [groups(), hashlib.sha256((FOLDER / "again.gpkg").read_bytes()).hexdigest()]

    before = state()
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, limits[1]))
    yield from run("simulate")
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    seen["on a full disk"] = {"said": said(), "unchanged": state() == before}


def close_the_project_during_a_run():
    yield from start_a_long_run()
    path = project.fileName()
    iface.newProject(False)
    yield lambda: tasks.countActiveTasks() == 0
    seen["after closing"] = [project.count(), stages()]
    iface.addProject(path)


def run_from_the_toolbox():
    values = {"BUILDINGS": layer("Buildings"), "ASSEMBLY": layer("Assembly sites"), "PEOPLE": 20, "DURATION": 20}
    before = len(groups())
    dialog = processing.createAlgorithmDialog("clearway:simulate", {**values, "STREETS": layer("Streets"), "PGA": 0})
    dialog.show()
    dialog.runAlgorithm()
    yield lambda: len(groups()) > before or "failed" in dialog.findChild(QTextEdit, "txtLog").toPlainText()
    yield from user.pause()
    seen["from the toolbox"] = sorted(shown_tables())
    seen["verdict after the toolbox"] = widget("verdict").text()
    dialog.close()


def run_in_batch_mode():
    seen["batch rows"] = {}
    for algorithm in QgsApplication.processingRegistry().providerById("clearway").algorithms():
        dialog = BatchAlgorithmDialog(algorithm.create(), user.window)
        seen["batch rows"][algorithm.name()] = dialog.mainWidget().batchRowCount()
        dialog.deleteLater()
    dialog = BatchAlgorithmDialog(
        QgsApplication.processingRegistry().createAlgorithmById("clearway:simulate"), user.window
    )
    panel = dialog.mainWidget()
    panel.addRow()
    for row, wrappers in enumerate(panel.wrappers):
        values = {"BUILDINGS": layer("Buildings").id(), "ASSEMBLY": layer("Assembly sites").id(), "PGA": 0}
        values |= {"PEOPLE": 5 + row, "DURATION": 10}
        for wrapper in filter(None, wrappers):
            if (name := wrapper.parameterDefinition().name()) in values:
                wrapper.setParameterValue(values[name], dialog.processingContext())
        output = panel.tblParameters.cellWidget(row + 1, panel.parameter_to_column["OUTPUT"])
        output.setValue(str(FOLDER / f"batch{row}.gpkg"))
    before = len(groups())
    dialog.runAlgorithm()
    yield lambda: len(groups()) == before + 2 or "failed" in dialog.findChild(QTextEdit, "txtLog").toPlainText()
    # The dialog takes events while its last task ends, and deletes itself. No later step may run inside that call.
    yield lambda: tasks.count() == 0


def unload_during_a_run():
    widget("placeSite").click()
    yield from start_a_long_run()
    qgis.utils.unloadPlugin("clearway")
    yield lambda: tasks.countActiveTasks() == 0
    click_map(canvas.center())
    seen["after unloading"] = {
        "docks": len(user.window.findChildren(QDockWidget, "ClearwayDock")),
        "actions": len(user.window.findChildren(QAction, "clearwayShowDock")),
        "provider": QgsApplication.processingRegistry().providerById("clearway") is not None,
    }
    qgis.utils.loadPlugin("clearway")
    qgis.utils.startPlugin("clearway")


def quit_during_a_run():
    yield from start_a_long_run()
    seen["runs at quitting"] = len(stages())


STEPS = (
    run_the_sample,
    cancel_one_of_two_runs,
    run_again_without_an_input,
    fill_the_disk,
    close_the_project_during_a_run,
    run_from_the_toolbox,
    run_in_batch_mode,
    unload_during_a_run,
    quit_during_a_run,
)
