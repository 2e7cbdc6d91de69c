"""The desktop session that asks whether the fire engine gets in, in the lane of lanes.py."""

from desktop import user
from desktop.user import FOLDER, canvas, checked, click_map, finish, pick, project, turn_to, widget
from desktop_notes import items, layer, run, said, seen, words
from lanes import FAR, NEAR, lane, pinch
from qgis.core import QgsPointXY, QgsVectorLayer
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtTest import QTest
from support import Workspace, box, point

TOOLS = ("traceVehicle", "followPerson", "play", "export", "report", "arrivals", "useProposal", "frontier")


def click(geometry):
    centre = geometry.Centroid()
    click_map(QgsPointXY(centre.GetX(), centre.GetY()))


def offered():
    return [name for name in TOOLS if widget(name).isVisible()]


def access_shown():
    nodes = project.layerTreeRoot().findLayers()
    tables = [node.layer().customProperty("clearway/table") for node in nodes if node.isVisible()]
    return sorted(table for table in tables if table and "access" in table)


def ways():
    """The kinds in each layer of an approach."""
    found = [each for each in project.mapLayers().values() if each.customProperty("clearway/approach")]
    return [sorted({feature["kind"] for feature in each.getFeatures()}) for each in found]


def files():
    """But for the journals of those that are open."""
    return {path for path in (FOLDER / "work").rglob("*") if not path.name.endswith(("-wal", "-shm"))}


def elements(name):
    return sorted([each[field] or "" for field in ("element", "name", "struct")] for each in layer(name).getFeatures())


def open_the_lane():
    (FOLDER / "work").mkdir()
    space, given = Workspace(FOLDER / "work"), lane()
    others = [
        (box(70, 2.5, 74, 3.5), {"element": "obstacle"}),
        (box(120, -18, 130, -10), {"element": "site", "name": "far green"}),
        (box(0, -10, 150, 30), {"element": "retrofit", "struct": "C2L.HC"}),
    ]
    features = {
        "Study area": given["AREA"],
        "Streets": given["STREETS"],
        "Buildings": given["BUILDINGS"],
        "Assembly sites": given["ASSEMBLY"],
        "Wide parking": pinch(4),
        "Tight parking": pinch() + others,
    }
    project.addMapLayers([QgsVectorLayer(space.layer(name, each), name) for name, each in features.items()])
    project.write(str(FOLDER / "work/lane.qgz"))
    yield from user.pause()
    yield from checked()
    widget("LAYOUTS").setCurrentRow([each.split()[0] for each in items("LAYOUTS")].index("Tight"))
    widget("makeBaseline").click()
    canvas.setExtent(layer("Study area").extent().buffered(10))
    widget("simulate/PGA").setValue(0)


def compare_access():
    turn_to("Run")
    widget("compare/REPLICATES").setValue(8)
    widget("compare/WALK").click()
    seen["without the crowd"] = [widget("compare/HEADLINE").currentData(), widget("compare/MARGIN").text()]
    yield from run("compare")
    yield from user.screenshot("access_study")
    seen["study"] = {"tools": offered(), "map": access_shown(), "measures": words("measures"), "notes": words("notes")}
    pick(widget("subject"), "Wheelchair access")
    widget("layout1").click()
    seen["wheelchairs under the baseline"] = access_shown()
    pick(widget("subject"), "Vehicle access")


def trace_the_vehicle():
    before = files()
    widget("traceVehicle").click()
    click(point(80, -10))
    seen["beside the buildings"] = said()
    for name, building in (("near", NEAR), ("far", FAR)):
        click(building)
        yield from finish()
        seen[f"way to the {name} house"] = [words("approach"), ways()]
    yield from user.screenshot("pinch")
    widget("layout2").click()
    seen["ways after a change of layout"] = ways()
    click(FAR)
    yield from finish()
    seen["way under the other layout"] = [words("approach"), ways()]
    seen["files of the ways"] = sorted(map(str, files() - before))


def find_the_kerbs():
    turn_to("Run")
    pick(widget("kerbs/LAYOUT"), "Tight parking")
    units = [widget("kerbs/MARGIN").suffix()]
    pick(widget("kerbs/GOAL"), "Floor area that the vehicle reaches")
    seen["units of the gain"] = [*units, widget("kerbs/MARGIN").suffix()]
    widget("kerbs/REPLICATES").setValue(8)
    yield from run("kerbs")
    widget("changes").itemClicked.emit(widget("changes").item(0))
    yield from user.screenshot("changes")
    seen["search"] = {"tools": offered(), "answer": words("verdict"), "changes": items("changes")}
    seen["middle of the map"] = list(canvas.center())
    widget("useProposal").click()
    seen["layouts with the proposal"] = items("LAYOUTS")
    seen["proposal"] = elements("Worst kerbs cleared")


def click_the_curve():
    """Its one step ends at the top right. Clicks that miss a dot do nothing."""
    chart, before = widget("frontier"), items("LAYOUTS")
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.rect().center())
    seen["layouts from a click beside the dots"] = len(items("LAYOUTS")) - len(before)
    for down in range(0, chart.height(), 10):
        if items("LAYOUTS") == before:
            QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(chart.width() - 25, down))
    seen["layout of the first step"] = elements("Up to step 1")
    yield from ()


def change_the_street():
    turn_to("Layouts")
    widget("LAYOUTS").setCurrentRow(0)
    widget("changeStreet").click()
    click(point(60, 0))
    pick(widget("park_left"), "Parallel")
    user.dialog().accept()
    yield from finish()
    seen["changed design"] = [said(), elements("Proposal"), layer("Proposal").source()]


STEPS = (open_the_lane, compare_access, trace_the_vehicle, find_the_kerbs, click_the_curve, change_the_street)
