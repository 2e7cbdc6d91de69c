"""The desktop session that opens what a release saved."""

import json

from desktop import user
from desktop.user import FOLDER, iface, project
from desktop_notes import said, seen
from panel import describe_panel, describe_results, open_results

FILES = FOLDER / "files"


def open_the_project():
    released = json.loads((FILES / "record.json").read_text(encoding="utf-8"))["panel"]
    iface.addProject(str(FILES / "project.qgs"))
    yield from user.pause()
    yield lambda: user.widget("result").count()  # on a busy machine, the pause can end first
    seen["said on opening"] = said()
    seen["broken layers"] = [layer.name() for layer in project.mapLayers().values() if not layer.isValid()]
    seen["panel"] = describe_panel(released["settings"], released["report"])
    seen["results in the project"] = describe_results()


def open_the_results():
    iface.newProject(False)
    yield from user.pause()
    open_results(FILES)
    seen["results from their files"] = describe_results()


STEPS = (open_the_project, open_the_results)
