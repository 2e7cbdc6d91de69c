"""The desktop session that goes from an OpenStreetMap extract to a brief."""

import re

from desktop import user
from desktop.user import FOLDER, checked, click_map, finish, iface, pick, project, stages, turn_to, widget, window
from desktop_notes import groups, items, layer, said, seen, tasks, words
from made_extract import made_extract
from qgis.core import Qgis, QgsGeometry, QgsMessageLog, QgsPointXY
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QFormLayout, QTabWidget, QWidget

TYPED = 'Two "DURATION" streets, a replicate'


def accept():
    user.dialog().accept()
    yield from finish()
    yield from user.pause()


def on_street(name):
    """A quarter of the way along its second stretch."""
    line = [each for each in layer("Streets").getFeatures() if each["name"] == name][1].geometry()
    return line.interpolate(line.length() / 4).asPoint()


def sides():
    return [side(facing).currentText() for facing in ("North", "South")]


def maps_shown():
    nodes = project.layerTreeRoot().findGroups()[0].findLayers()
    return sorted(node.layer().customProperty("clearway/table") for node in nodes if node.isVisible())


def start_from_the_extract():
    seen["shaking"] = [widget("simulate/PGA").value()]
    for taken in (made_extract(FOLDER).rename(FOLDER / "taken.qgz"), None):
        widget("fromExtract").click()
        widget("extract").setFilePath(str(made_extract(FOLDER)))
        seen["offered project"] = widget("projectFile").filePath()
        widget("projectFile").setFilePath(str(taken or FOLDER / "commission"))
        if taken:
            yield from accept()
            seen["project that is there"] = said()
    user.dialog().findChild(QWidget, "simulate/PGA").setValue(0.55)
    yield from user.screenshot("commission_extract")
    yield from accept()
    names = ("BUILDINGS", "STREETS", "AREA", "ASSEMBLY")
    seen["inputs"] = [widget(f"simulate/{name}").currentText() for name in names]
    seen["streets"] = layer("Streets").source().partition("|")[0]
    seen["offered rule"] = [words("unknownKerb"), widget("parking/ORIENTATION").currentData()]
    seen["project"] = project.fileName()
    for alternative in ("alsoGaps", "alsoOneSide", "alsoNone"):
        widget(alternative).click()
    yield from user.screenshot("commission_rule")
    yield from accept()
    seen["shaking"].append(widget("simulate/PGA").value())
    seen["ready for a street"] = [widget("changeStreet").isChecked(), widget("LAYOUTS").currentRow()]
    widget("changeStreet").click()
    yield from checked()
    seen["with the alternatives"] = words("problemCount")
    seen["alternatives"] = {}
    for name in items("LAYOUTS")[1:]:
        seen["alternatives"][name] = layer(name).source()
        seen["bays of the last alternative"] = widget("LAYOUTS").item(1).data(Qt.ItemDataRole.UserRole + 1)
        project.removeMapLayer(layer(name))
        yield from user.pause()
    seen["today"] = layer("Today").source()
    yield from checked()
    seen["crowd"] = [widget("simulate/CROWD").currentData(), words("forecast")]


def make_layouts_by_rule():
    widget("newLayout").click()
    widget("parking/GAP_EVERY").setValue(3)
    seen["offered name"] = widget("layoutName").text()
    widget("layoutName").setText("Gap every 3 bays ")
    pick(widget("parking/SIDES"), "One, where a street has two rows")
    yield from accept()
    widget("openRule").click()
    seen["reopened rule"] = [widget("parking/GAP_EVERY").value(), widget("parking/SIDES").currentData()]
    user.dialog().reject()
    yield from user.pause()
    project.layerTreeRoot().findLayer(layer("Parking bays")).setItemVisibilityChecked(False)
    widget("newLayout").click()
    seen["guessed bays"] = widget("parking/BAYS").currentText()
    widget("layoutName").setText("As mapped")
    pick(widget("parking/ORIENTATION"), "Leave the kerb empty")
    yield from accept()
    seen["as mapped"] = said()
    widget("removeLayout").click()
    menu = widget("addLayout").menu()
    menu.aboutToShow.emit()
    seen["offered layouts"] = [action.text() for action in menu.actions()]
    seen["layout to search"] = widget("kerbs/LAYOUT").currentText()


def open_the_log():
    QgsMessageLog.logMessage("Something else", "Other", Qgis.MessageLevel.Warning)
    yield from user.pause()
    widget("links").linkActivated.emit("clearway:log")
    log = window.findChild(QDockWidget, "MessageLog")
    tabs = log.findChild(QTabWidget)
    seen["tab of the log"] = tabs.tabText(tabs.currentIndex())
    seen["log"] = tabs.currentWidget().toPlainText()
    log.hide()
    yield from user.drawn()


def side(facing):
    form = user.dialog().findChild(QFormLayout)
    boxes = (widget("park_left"), widget("park_right"))
    return next(box for box in boxes if form.labelForField(box).text().startswith(facing))


def section():
    """The clear width before, the width that is needed, and what likely and possible rubble leave."""
    yield from user.pause()
    yield lambda: not tasks.countActiveTasks() and "Working" not in words("sectionNote")
    yield from user.pause()
    return [float(figure) for figure in re.findall(r"([\d.]+) m\b", words("sectionNote"))]


def look_at_a_section():
    widget("LAYOUTS").setCurrentRow(0)
    widget("changeStreet").click()
    click_map(on_street("Mill Lane"))
    seen["section"] = {"as it is": (yield from section())}
    seen["gaps are offered"] = [widget("parking/GAP_EVERY").isEnabled()]
    for name, facing, choice in (
        ("north cleared", "North", "No parking"),
        ("none", "South", "No parking"),
        ("angled alone", "North", "Angled"),
    ):
        pick(side(facing), choice)
        seen["section"][name] = yield from section()
        seen["gaps are offered"].append(widget("parking/GAP_EVERY").isEnabled())
    user.dialog().reject()
    yield from user.pause()


def look_at_a_section_under_a_fall():
    buildings = layer("Buildings")
    place = QgsGeometry.fromPointXY(on_street("Mill Lane"))
    nearest = min(buildings.getFeatures(), key=lambda each: each.geometry().distance(place))
    height = buildings.fields().lookupField("height_m")
    buildings.startEditing()
    buildings.changeAttributeValue(nearest.id(), height, 25)
    buildings.selectByIds([nearest.id()])
    widget("markSelected").click()
    click_map(place.asPoint())
    for facing in ("North", "South"):
        pick(side(facing), "No parking")
    seen["section under a fall"] = yield from section()
    yield from user.screenshot("commission_section")
    user.dialog().reject()
    yield from user.pause()
    buildings.rollBack()
    buildings.removeSelection()
    project.removeMapLayer(layer(widget("simulate/FALLEN").currentText()))
    yield from user.drawn()


def clear_one_side_of_a_street():
    widget("LAYOUTS").setCurrentRow(0)
    click_map(on_street("Quay Street"))
    pick(widget("reach"), "All of Quay Street")
    seen["kerbs as they are"] = sides()
    pick(side("North"), "No parking")
    widget("layoutName").setText("Quay Street")
    yield from user.screenshot("commission_street")
    yield from accept()
    seen["one side cleared"] = layer("Quay Street").source()


def clear_the_selection():
    layer("Streets").selectByExpression("name = 'Rope Walk'")
    click_map(on_street("Rope Walk"))
    widget("reach").setCurrentIndex(2)
    for facing in ("North", "South"):
        pick(side(facing), "No parking")
    widget("layoutName").setText(TYPED)
    yield from accept()
    layer("Streets").removeSelection()
    seen["selection cleared"] = layer(TYPED).source()


def clear_a_street_in_one_click():
    widget("LAYOUTS").setCurrentRow(0)
    click_map(on_street("Mill Lane"))
    widget("clearStreet").click()
    yield from finish()
    yield from user.pause()
    seen["said of the cleared street"] = [said(), widget("LAYOUTS").currentItem().data(Qt.ItemDataRole.UserRole + 1)]
    seen["street cleared"] = layer("No parking in Mill Lane").source()
    widget("removeLayout").click()


def draw_a_parklet():
    widget("LAYOUTS").setCurrentRow(1)
    middle = next(layer("Gap every 3 bays").getFeatures()).geometry().centroid().asPoint()
    widget("drawElement").click()
    click_map(middle)
    click_map(middle, Qt.MouseButton.RightButton)
    seen["one corner"] = said()
    if not widget("drawElement").isChecked():
        widget("drawElement").click()
    for east, north in ((-2, -1.5), (2, -1.5), (2, 1.5), (-2, 1.5)):
        click_map(QgsPointXY(middle.x() + east, middle.y() + north))
    click_map(middle, Qt.MouseButton.RightButton)
    yield from accept()
    seen["with a parklet"] = layer("Gap every 3 bays").source()
    listed = widget("LAYOUTS")
    seen["bays in the list"] = [listed.item(row).data(Qt.ItemDataRole.UserRole + 1) for row in range(listed.count())]
    seen["layouts"] = items("LAYOUTS")
    yield from checked()
    yield from user.screenshot("commission_layouts")


def compare():
    turn_to("People")
    share = widget("simulate/WHEELCHAIR_SHARE")
    share.selectAll()
    QTest.keyClicks(share, "12.5\t")
    seen["share"] = [share.value(), share.text()]
    yield from user.screenshot("commission_people")
    turn_to("Run")
    widget("simulate/DURATION").setValue(150)
    seen["forecasts"] = {}
    for earthquakes in (8000, 8):
        widget("compare/REPLICATES").setValue(earthquakes)
        yield from checked()
        seen["forecasts"][earthquakes] = words("forecast")
    seen["forecasts of a search"] = []
    widget("kerbs/TRIALS").setValue(100)
    for goal, earthquakes in ((0, 8000), (1, 8000), (1, 8)):
        widget("kerbs/GOAL").setCurrentIndex(goal)
        widget("kerbs/REPLICATES").setValue(earthquakes)
        yield from checked()
        seen["forecasts of a search"].append(words("searchForecast"))
    widget("compare").click()
    yield lambda: len(groups()) > 1 or not stages()
    yield from user.pause(0.1)
    seen["first answer"] = {"group": groups()[0], "runs": len(stages()), "scorecard": words("scorecard")}
    yield from user.pause()
    bar = widget("results").verticalScrollBar()
    bar.setValue(bar.maximum())
    seen["scrolled"] = [bar.value()]
    yield from finish()
    yield from user.screenshot("commission_result")
    seen["scrolled"].append(bar.value())
    seen["result"] = project.layerTreeRoot().findGroups()[0].findLayers()[0].layer().source().partition("|")[0]
    seen["answer"] = {name: words(name) for name in ("recommendation", "scorecard", "verdict", "notes")}
    widget("showHulls").click()
    yield from user.screenshot("commission_hulls")
    seen["hulls"] = maps_shown()
    seen["site is shown"] = []
    for page in ("Layouts", "Results"):
        turn_to(page)
        seen["site is shown"].append(project.layerTreeRoot().findLayer(layer("Streets")).isVisible())


def hand_it_on():
    widget("report").click()
    yield from user.screenshot("commission_report")
    yield from accept()
    project.write()
    iface.addProject(str(FOLDER / "clearway/report_1/project.qgz"))
    yield from user.drawn()
    turn_to("Results")
    seen["in the brief's project"] = [words("recommendation"), widget("play").isVisible(), widget("export").isVisible()]


STEPS = (
    start_from_the_extract,
    make_layouts_by_rule,
    open_the_log,
    look_at_a_section,
    look_at_a_section_under_a_fall,
    clear_one_side_of_a_street,
    clear_the_selection,
    clear_a_street_in_one_click,
    draw_a_parklet,
    compare,
    hand_it_on,
)
