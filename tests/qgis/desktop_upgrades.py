"""Runs inside a QGIS without Clearway, installs ZIPs, and notes what it sees for test_package.py."""

import ctypes
import json
from pathlib import Path

import pyplugin_installer
from desktop import user
from desktop.user import FOLDER, checked, finish, iface, project, turn_to, widget, window
from qgis.core import QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QAction, QDockWidget

seen = {}


def note(moment):
    seen[moment] = {
        "docks": len(window.findChildren(QDockWidget, "ClearwayDock")),
        "provider": QgsApplication.processingRegistry().providerById("clearway") is not None,
        "said": " ".join(item.text() for item in iface.messageBar().items() if item.title() == "Clearway"),
    }
    (FOLDER / "seen.json").write_text(json.dumps(seen), encoding="utf-8")
    iface.messageBar().clearWidgets()


def install(name):
    pyplugin_installer.instance().installFromZipFile(str(FOLDER / f"{name}.zip"))
    yield from user.pause()


def session():
    yield from user.arrange()
    yield from install("this")
    yield from install("this")
    note("installed again")

    second = ctypes.PyDLL(str(FOLDER / "second/clearway_native.so"))
    second.clearwayOpenDesktop(ctypes.c_void_p(sip.unwrapinstance(iface)))
    note("second copy on")
    second.clearwayCloseDesktop()
    note("second copy off")

    user.dock().findChild(QAction, "helsinki").trigger()
    yield from checked()
    yield from user.screenshot("helsinki")
    user.set_crowd(20)
    widget("simulate/PGA").setValue(0)
    turn_to("Run")
    yield from checked()
    widget("simulate").click()
    yield from finish()
    seen["result"] = str(Path(project.homePath()) / "clearway/simulate_1.gpkg")

    yield from install("newer")
    note("newer")
    yield from install("other")
    QgsApplication.primaryScreen().grabWindow(0).save(str(user.SCREENSHOTS / "misfit.png"))
    note("for another QGIS")
    pyplugin_installer.instance().uninstallPlugin("clearway", True)
    note("uninstalled")


user.play(session())
