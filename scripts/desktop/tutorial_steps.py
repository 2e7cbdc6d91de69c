"""Follows docs/guide/tutorial.md inside QGIS, and takes its screenshots."""

from __future__ import annotations

from qgis.core import QgsPointXY, QgsRectangle

from desktop import user
from desktop.user import Steps, canvas, pick, project, screenshot, turn_to, widget

PEOPLE = 500
REPLICATES = 10
STREET = QgsPointXY(290241, 4500300)


def look_at(extent: QgsRectangle) -> Steps:
    canvas.setExtent(extent)
    canvas.refresh()
    yield from user.drawn()


def prepare() -> Steps:
    widget("fromExtract").click()
    yield from screenshot("tutorial-extract")
    user.dialog().reject()
    widget("openSample").click()
    yield from user.checked()
    yield from screenshot("tutorial-site")
    turn_to("People")
    user.set_crowd(PEOPLE)
    turn_to("Layouts")
    widget("changeStreet").click()
    user.click_map(STREET)
    for side in ("park_left", "park_right"):
        pick(widget(side), "No parking")
    widget("layoutName").setText("One street cleared")
    user.dialog().move(330, 300)
    yield lambda: "Working" not in widget("sectionNote").text()
    yield from screenshot("tutorial-street")
    user.dialog().accept()
    yield from user.finish()


def compare() -> Steps:
    turn_to("Run")
    widget("compare/REPLICATES").setValue(REPLICATES)
    yield from user.checked()
    widget("compare").click()
    yield lambda: "earthquakes" in "".join(user.stages()) or not user.stages()
    yield from screenshot("tutorial-run")
    yield from user.finish()
    widget("dismiss").click()
    yield from screenshot("tutorial-verdict")


def look_closer() -> Steps:
    widget("layout1").click()

    widget("followPerson").click()
    paths = next(layer for layer in project.mapLayers().values() if layer.source().endswith("=trajectories_1"))
    line = sorted((path.geometry() for path in paths.getFeatures()), key=lambda each: each.length())[-PEOPLE // 10]
    yield from look_at(line.boundingBox().scaled(1.2))
    user.click_map(line.interpolate(line.length() / 10).asPoint())
    yield from screenshot("tutorial-person")
    widget("followPerson").click()

    heaps = project.mapLayersByName("Rubble (typical earthquake)")[0]
    heap = max(heaps.getFeatures(), key=lambda band: band["depth_m"]).geometry().boundingBox().center()
    close_up = QgsRectangle.fromCenterAndSize(heap, 200, 200)
    yield from look_at(close_up)
    widget("play").click()
    controller = canvas.temporalController()
    controller.setCurrentFrameNumber(5)
    yield from screenshot("tutorial-collapse")
    controller.setCurrentFrameNumber(130)
    yield from screenshot("tutorial-playback")
    widget("play").click()
    yield from look_at(close_up)

    widget("view3d").click()

    yield from user.pause(20)
    yield from screenshot("tutorial-3d")
    widget("view3d").click()


def report() -> Steps:
    widget("report").click()
    widget("report/QUESTION").setPlainText("Would less parking get people to safety sooner?")
    yield from screenshot("tutorial-report")
    user.dialog().accept()
    yield from user.finish()
    if "ready" not in widget("outcome").text():
        raise RuntimeError(widget("outcome").text())


def tutorial() -> Steps:
    for part in (user.arrange, prepare, compare, look_closer, report):
        yield from part()


user.play(tutorial())
