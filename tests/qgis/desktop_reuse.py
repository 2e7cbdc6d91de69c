"""The desktop session that changes one layout between comparisons, in the lane of lanes.py."""

from desktop.user import FOLDER, checked, pause, pick, project, set_crowd, stages, turn_to, widget
from desktop_notes import layer, run, said, seen, table
from lanes import lane, pinch
from qgis.core import QgsApplication, QgsVectorLayer
from support import Workspace

logged = []


def open_the_lane():
    (FOLDER / "work").mkdir()
    space, given = Workspace(FOLDER / "work"), lane()
    features = {
        "Study area": given["AREA"],
        "Streets": given["STREETS"],
        "Buildings": given["BUILDINGS"],
        "Assembly sites": given["ASSEMBLY"],
        "Wide parking": pinch(4),
        "Tight parking": pinch(),
    }
    project.addMapLayers([QgsVectorLayer(space.layer(name, each), name) for name, each in features.items()])
    project.write(str(FOLDER / "work/lane.qgz"))
    QgsApplication.messageLog().messageReceived.connect(lambda text, *_: logged.append(text))
    yield from checked()
    turn_to("Run")
    set_crowd(10)
    widget("compare/REPLICATES").setValue(2)


def compare(note):
    logged.clear()
    yield from run("compare")
    seen[note] = {"log": "\n".join(logged), "file": table("verdict").source().partition("|")[0]}


def compare_under_two_seeds():
    yield from compare("first")
    yield from run("simulate")
    widget("simulate/SEED").setValue(2)
    yield from compare("other seed")
    widget("simulate/SEED").setValue(1)


def take_a_car_away():
    cars = layer("Tight parking")
    cars.startEditing()
    cars.deleteFeature(max(cars.allFeatureIds()))
    cars.commitChanges()
    widget("simulate/OUTPUT").setFilePath(str(FOLDER / "work/study.gpkg"))
    yield from compare("changed")


def add_a_replicate_to_the_same_file():
    widget("compare/REPLICATES").setValue(3)
    yield from compare("longer")


def compare_into_the_file_of_a_single_run():
    widget("simulate/OUTPUT").setFilePath(str(FOLDER / "work/single.gpkg"))
    yield from run("simulate")
    pick(widget("simulate/CROWD"), "The district's own, by day")
    widget("compare").click()
    seen["refusal"] = {"said": said(), "runs": stages()}
    set_crowd(10)
    widget("simulate/OUTPUT").setFilePath("")


def compare_under_a_long_name():
    layer(widget("LAYOUTS").item(0).text().removesuffix(" (baseline)")).setName("Stop & shop, " * 9 + "and go")
    yield from run("compare")
    yield from pause()
    button = widget("layout1")
    seen["long name"] = {"text": button.text(), "spare": button.width() - button.sizeHint().width()}


STEPS = (
    open_the_lane,
    compare_under_two_seeds,
    take_a_car_away,
    add_a_replicate_to_the_same_file,
    compare_into_the_file_of_a_single_run,
    compare_under_a_long_name,
)
