"""What the desktop session has seen, and its ways to look."""

from desktop.user import finish, project, widget
from qgis.core import (
    QgsApplication,
)

tasks = QgsApplication.taskManager()
seen = {}
FEW = 40
MANY = 20000


def layer(name):
    return project.mapLayersByName(name)[0]


def table(name):
    """Of the topmost group."""
    nodes = project.layerTreeRoot().findGroups()[0].findLayers()
    return next(node.layer() for node in nodes if node.layer().source().endswith(f"layername={name}"))


def groups():
    return [group.name() for group in project.layerTreeRoot().findGroups()]


def items(name):
    return [widget(name).item(row).text() for row in range(widget(name).count())]


def shown_tables():
    return {
        node.layer().source().partition("layername=")[2]
        for node in project.layerTreeRoot().findGroups()[0].findLayers()
        if node.isVisible() and node.layer().isSpatial()
    }


def said():
    return widget("outcome").text()


def words(name):
    return widget(name).text().replace("\N{NO-BREAK SPACE}", " ")


def middle(feature):
    return feature.geometry().pointOnSurface().asPoint()


def run(button):
    widget(button).click()
    yield from finish()
