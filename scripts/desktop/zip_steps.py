"""Runs inside a QGIS without Clearway, takes the steps that try_zip.py asks for, and notes what it sees."""

from __future__ import annotations

import json

import pyplugin_installer
import qgis.utils
from pyplugin_installer import installer_data
from qgis.core import Qgis, QgsSettings
from qgis.PyQt.QtWidgets import QDockWidget

from desktop import user
from desktop.user import FOLDER, Steps, iface, project, widget, window

GIVEN = json.loads((FOLDER / "given.json").read_text(encoding="utf-8"))
seen: dict[str, object] = {}


def note(moment: str) -> Steps:
    yield from user.pause()
    seen[moment] = {
        "version": qgis.utils.pluginMetadata("clearway", "version"),
        "docks": len(window.findChildren(QDockWidget, "ClearwayDock")),
        "said": " ".join(item.text() for item in iface.messageBar().items() if item.title() == "Clearway"),
    }
    iface.messageBar().clearWidgets()


def run(button: str, moment: str) -> Steps:
    user.turn_to("Run")
    yield from user.checked()
    widget(button).click()
    yield from user.finish()
    seen[moment] = f"{widget('verdict').text()} {widget('outcome').text()}".replace("\N{NO-BREAK SPACE}", " ")
    yield from user.screenshot(moment)


def study() -> Steps:
    seen["release"] = Qgis.version().split("-")[0]
    pyplugin_installer.instance().installFromZipFile(GIVEN["zip"])
    yield from note("installed")
    if user.dock() is None:
        raise RuntimeError(f"No panel opened: {seen['installed']}")
    widget("openSample").click()
    yield from user.checked()
    seen["sample"] = project.homePath()
    user.set_crowd(40)
    yield from run("simulate", "simulated")
    widget("compare/REPLICATES").setValue(2)
    yield from run("compare", "compared")
    widget("report").click()
    widget("report/OUTPUT").setFilePath(str(FOLDER / "report"))
    user.dialog().accept()
    yield from user.finish()
    if "ready" not in widget("outcome").text():
        raise RuntimeError(widget("outcome").text())


def upgrade() -> Steps:
    settings, manager = QgsSettings(), pyplugin_installer.instance()
    official, address = installer_data.officialRepo
    # Off, so that only the repository on this computer is asked.
    settings.setValue(f"{installer_data.reposGroup}/{official}/url", address)
    settings.setValue(f"{installer_data.reposGroup}/{official}/enabled", False)
    offered = []
    for moment, url in zip(("installed", "upgraded"), GIVEN["lists"]):
        settings.setValue(f"{installer_data.reposGroup}/Clearway/url", url)
        manager.fetchAvailablePlugins(reloadMode=True)
        offered.append(installer_data.plugins.all()["clearway"]["status"])
        manager.installPlugin("clearway", quiet=True)
        yield from note(moment)
    seen["offered"] = offered


def restart() -> Steps:
    yield from note("restarted")


def session() -> Steps:
    yield from user.arrange()
    yield from {"study": study, "upgrade": upgrade, "restart": restart}[GIVEN["steps"]]()
    (FOLDER / "seen.json").write_text(json.dumps(seen), encoding="utf-8")


user.play(session())
