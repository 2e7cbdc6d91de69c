"""The desktop session that goes from an empty project to a report."""

import qgis._3d  # noqa: F401 (without it, Python crashes on the desktop's list of 3D views)
from desktop import user
from desktop.user import FOLDER, canvas, checked, click_map, finish, iface, pick, project, stages, turn_to, widget
from desktop_notes import FEW, groups, items, layer, middle, run, said, seen, shown_tables, table, words
from qgis.core import (
    QgsExpression,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsPointXY,
)
from qgis.PyQt.QtCore import QDateTime, Qt
from qgis.PyQt.QtWidgets import QLabel, QWidget


def open_the_sample():
    widget("simulate").click()
    seen["without layers"] = said()
    widget("openSample").click()
    yield from checked()
    names = ("BUILDINGS", "HEIGHT_FIELD", "CLASS_FIELD", "STREETS", "CARS", "OBSTACLES", "AREA", "ASSEMBLY")
    seen["guessed"] = {name: widget(f"simulate/{name}").currentText() for name in names}
    seen["guessed layouts"] = items("LAYOUTS")
    seen["sample's check"] = widget("problemCount").text()
    measures = widget("compare/HEADLINE")
    seen["on-time measure"] = measures.itemText(measures.findData("ontime_pct"))
    seen["dirty after guessing"] = project.isDirty()
    seen["tooltips"] = {
        each.objectName(): each.toolTip() for each in user.dock().findChildren(QWidget) if "/" in each.objectName()
    } | {label.buddy().objectName(): label.toolTip() for label in user.dock().findChildren(QLabel) if label.buddy()}
    user.set_crowd(FEW)


def meet_problems():
    pick(widget("simulate/DAMAGE_FIELD"), "struct")
    yield from checked()
    seen["bad field"] = [widget("problemCount").text(), items("problems")[0]]
    extent = canvas.extent()
    widget("problems").itemClicked.emit(widget("problems").item(0))
    seen["buildings at the problem"] = sum(
        each.geometry().contains(canvas.center()) for each in layer("Buildings").getFeatures()
    )
    canvas.setExtent(extent)
    pick(widget("simulate/DAMAGE_FIELD"), "")


def place_a_site():
    widget("placeSite").click()
    click_map(QgsPointXY(290241, 4500241))
    sites = layer("Assembly sites")
    [site] = [each for each in sites.getFeatures() if each["name"] == "Site 5"]
    seen["placed site"] = {"area": site.geometry().area(), "middle": list(middle(site)), "unsaved": sites.isModified()}
    sites.commitChanges()
    yield from ()


def mark_buildings():
    turn_to("Earthquake")
    seen["tool after turning the page"] = widget("placeSite").isChecked()
    widget("markSelected").click()
    seen["without selection"] = said()
    layer("Buildings").selectByIds([3])
    widget("markSelected").click()
    widget("markFallen").click()
    for fid in (9, 12, 12):
        click_map(middle(layer("Buildings").getFeature(fid)))
    yield from user.screenshot("fallen")


def make_layouts():
    turn_to("Layouts")
    widget("changeStreet").click()
    for fid, parking in ((2, "No parking"), (5, "Parallel")):
        street = layer("Streets").getFeature(fid).geometry()
        click_map(street.interpolate(street.length() / 4).asPoint())
        pick(widget("park_left"), parking)
        pick(widget("park_right"), "No parking")
        widget("layoutName").setText("<b>R&D</b> 'plan'/%1")
        user.dialog().accept()
        yield from finish()
    seen["changed layout"] = layer("<b>R&D</b> 'plan'/%1").source()
    seen["baseline"] = layer("Heavy parking").source()
    widget("newLayout").click()
    pick(widget("parking/SIDES"), "Left of each line, moving single rows there")
    yield from user.screenshot("new_layout")
    user.dialog().accept()
    yield from finish()
    seen["made layouts"] = items("LAYOUTS")
    seen["cars of the new layout"] = layer("Left side only").source()
    if not widget("changeStreet").isChecked():
        widget("changeStreet").click()
    click_map(street.interpolate(street.length() / 4).asPoint())
    pick(widget("park_left"), "No parking")
    pick(widget("park_right"), "Parallel")
    widget("layoutName").setText("Other side")
    user.dialog().accept()
    yield from finish()
    seen["changed new layout"] = layer("Other side").source()
    for name in ("Other side", "Left side only", "Light parking"):
        widget("LAYOUTS").setCurrentRow(items("LAYOUTS").index(name))
        widget("removeLayout").click()


def simulate():
    turn_to("Run")
    widget("simulate").click()
    named = set()
    yield lambda: named.update(stages()) or not stages()
    seen["stages"] = sorted(named)
    seen["outcome"] = widget("verdict").text()
    seen["limits"] = widget("notes").text()
    seen["groups"] = groups()
    seen["simulation"] = table("hulls").source().partition("|")[0]
    seen["renderers"] = {name: table(name).renderer().type() for name in ("hulls", "trajectories", "rubble")}
    seen["shown"] = sorted(shown_tables())
    yield from user.screenshot("result")
    user.choose_file("export", FOLDER / "hulls.shp")


def turn_back_to_the_inputs():
    for page in ("Layouts", "Results"):
        turn_to(page)
        cars = project.layerTreeRoot().findLayer(layer("Heavy parking"))
        seen[f"on the map under {page}"] = {"result": bool(shown_tables()), "cars": cars.isVisible()}
    yield from ()


def follow_a_person():
    widget("followPerson").click()
    path = max(table("trajectories").getFeatures(), key=lambda each: each.geometry().length())
    start = path.geometry().interpolate(path.geometry().length() / 3).asPoint()
    extent = canvas.extent()
    canvas.setCenter(start)
    canvas.zoomScale(5)
    click_map(start)
    canvas.setExtent(extent)
    seen["person"] = {
        "id": path["person_id"],
        "story": words("person"),
        "shown": widget("timeline").isVisible(),
    }
    yield from user.screenshot("person")


def drawn_at(frame, name):
    """Where the layer's style puts each of its features in one frame of the playback."""
    canvas.temporalController().setCurrentFrameNumber(frame)
    expression = QgsExpression(table(name).renderer().symbol().symbolLayer(0).geometryExpression())
    context = QgsExpressionContext([QgsExpressionContextUtils.mapSettingsScope(canvas.mapSettings())])
    places = {}
    for feature in table(name).getFeatures():
        context.setFeature(feature)
        if place := expression.evaluate(context):
            places[feature.id()] = list(place.centroid().asPoint())
    return places


def play_back():
    before = shown_tables()
    widget("play").click()
    controller = canvas.temporalController()

    start = controller.temporalExtents().begin()
    zero = start.msecsTo(QDateTime.fromString("2000-01-01T00:00:00Z", Qt.DateFormat.ISODate)) // 500
    yield lambda: controller.currentFrameNumber() > zero  # it plays on from the collapse into the walk
    controller.pause()
    seen["playback"] = {
        "debris at first": drawn_at(0, "debris"),
        "debris at last": drawn_at(zero - 1, "debris"),
        "people after a minute": drawn_at(zero + 120, "trajectories"),
    }
    controller.setCurrentFrameNumber(zero // 2)
    yield from user.screenshot("playback")
    widget("play").click()
    seen["map is back after playback"] = shown_tables() == before


def view_in_3d():
    widget("view3d").click()
    yield from user.pause(2)
    nodes = project.layerTreeRoot().findGroups()[0].findLayers()
    ribbons = nodes[0].layer()
    seen["3d"] = {
        "views": len(iface.mapCanvases3D()),
        "raised": [node.name() for node in nodes[1:] if node.layer().renderer3D()],
        "ribbon tops": [max(vertex.z() for vertex in each.geometry().vertices()) for each in ribbons.getFeatures()],
    }
    widget("view3d").click()
    yield from user.pause()
    seen["views after closing"] = len(iface.mapCanvases3D())


def compare_and_report():
    widget("compare/REPLICATES").setValue(2)
    yield from run("compare")
    seen["verdict"] = words("verdict")
    seen["measures"] = widget("measures").text()
    seen["comparison"] = table("verdict").source().partition("|")[0]
    for number in (1, 2):
        widget(f"layout{number}").click()
        seen[f"shown for layout {number}"] = sorted(shown_tables())
    yield from user.screenshot("comparison")
    widget("report").click()
    widget("report/QUESTION").setPlainText("Fewer cars?\nOr none?")
    widget("report/OUTPUT").setFilePath(str(FOLDER / "report"))
    user.dialog().accept()
    yield from finish()
    seen["after the report"] = said()


def reopen_the_project():
    widget("simulate/PGA").setValue(0.35)
    pick(widget("simulate/PROFILE"), "As building codes assume")
    pick(widget("simulate/STREETS"), "None")
    widget("simulate/CARS_HIDE_ALL").setChecked(True)

    def state():
        return {
            **{name: widget(f"simulate/{name}").value() for name in ("PGA", "PEOPLE")},
            **{name: widget(f"simulate/{name}").currentText() for name in ("PROFILE", "STREETS", "FALLEN")},
            "flag": widget("simulate/CARS_HIDE_ALL").isChecked(),
            "layouts": items("LAYOUTS"),
            "verdict": widget("verdict").text(),
        }

    seen["saved"] = state()
    seen["version"] = project.readNumEntry("Clearway", "version")[0]
    path = project.fileName()
    project.write()
    project.writeEntry("Clearway", "version", 99)
    project.write(path.replace(".qgz", "_newer.qgz"))
    iface.addProject(project.fileName())
    widget("simulate/SEED").setValue(7)
    seen["newer"] = [said(), widget("simulate/PEOPLE").value(), project.readNumEntry("Clearway", "version")[0]]
    iface.addProject(path)
    yield from user.pause()
    seen["reopened"] = state()
    widget("report").click()
    seen["next report"] = [widget("report/QUESTION").toPlainText(), widget("report/OUTPUT").filePath()]
    user.dialog().reject()


def reopen_during_playback():
    before = shown_tables()
    widget("play").click()
    project.write()
    iface.addProject(project.fileName())
    yield from user.pause(1)
    seen["reopened during playback"] = {
        "playing": widget("play").isChecked(),
        "clock": canvas.mapSettings().isTemporal(),
        "map is back": shown_tables() == before,
    }


def remove_the_playback():
    widget("play").click()
    project.layerTreeRoot().removeChildNode(project.layerTreeRoot().findGroups()[0])
    yield lambda: not widget("play").isChecked()
    seen["clock after removing the playback"] = canvas.mapSettings().isTemporal()


def open_the_reports_project():
    path = project.fileName()
    project.setDirty(False)
    iface.addProject(str(FOLDER / "report/project.qgz"))
    yield from user.drawn()
    seen["verdict in the report's project"] = words("verdict")
    project.setDirty(False)
    iface.addProject(path)
    yield from user.pause()


def rank_the_kerbs():
    widget("kerbs/REPLICATES").setValue(2)
    widget("kerbs/TRIALS").setValue(1)
    widget("simulate/DURATION").setValue(30)
    yield from run("kerbs")
    seen["kerbs"] = [groups()[0], widget("verdict").text()]


STEPS = (
    open_the_sample,
    meet_problems,
    place_a_site,
    mark_buildings,
    make_layouts,
    simulate,
    turn_back_to_the_inputs,
    follow_a_person,
    play_back,
    view_in_3d,
    compare_and_report,
    reopen_the_project,
    reopen_during_playback,
    remove_the_playback,
    open_the_reports_project,
    rank_the_kerbs,
)
