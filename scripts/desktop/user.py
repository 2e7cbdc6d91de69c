"""What a user does in the dock. It runs inside QGIS.

A step is a generator that yields the condition to wait for, so that QGIS's own event loop runs in between.
"""

from __future__ import annotations

import faulthandler
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import TracebackType

import qgis.utils
from qgis.core import QgsPointXY, QgsProject, QgsSettings
from qgis.PyQt.QtCore import QLocale, QMetaObject, Qt, QTimer
from qgis.PyQt.QtGui import QPainter
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDialog, QDockWidget, QLineEdit, QTabWidget, QWidget

Steps = Iterator[Callable[[], object]]

FOLDER = Path(os.environ["SESSION_FOLDER"])
SCREENSHOTS = Path(os.environ["SESSION_SCREENSHOTS"])
LONGEST_WAIT_S = 900
iface = qgis.utils.iface
window = iface.mainWindow()
canvas = iface.mapCanvas()
project = QgsProject.instance()


def dock() -> QDockWidget:
    return window.findChild(QDockWidget, "ClearwayDock")


def widget(name: str) -> QWidget:
    """A parameter's widget is named after its algorithm and itself, as `simulate/PEOPLE`."""
    found = dock().findChild(QWidget, name)
    if found is None:
        raise LookupError(f"The dock has no {name}. It says: {widget('outcome').text()}")
    return found


def turn_to(title: str) -> None:
    pages = dock().findChild(QTabWidget, "pages")
    pages.setCurrentIndex([pages.tabText(index) for index in range(pages.count())].index(title))


def dialog() -> QDialog:
    shown = [each for each in dock().findChildren(QDialog) if each.isVisible()]
    if not shown:
        raise LookupError(f"No dialog is open. The dock says: {widget('outcome').text()}")
    return shown[0]


def pick(box: QWidget, text: str) -> None:
    box.setCurrentIndex([box.itemText(index) for index in range(box.count())].index(text))
    box.activated.emit(box.currentIndex())


def set_crowd(people: int) -> None:
    """In place of the district's own."""
    pick(widget("simulate/CROWD"), "A number that I give")
    widget("simulate/PEOPLE").setValue(people)


def click_map(point: QgsPointXY, button: Qt.MouseButton = Qt.MouseButton.LeftButton) -> None:
    place = canvas.getCoordinateTransform().transform(point).toQPointF().toPoint()
    QTest.mouseClick(canvas.viewport(), button, pos=place)


def choose_file(button: str, path: Path) -> None:
    def answer() -> None:
        asking = QApplication.activeModalWidget()
        asking.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        QMetaObject.invokeMethod(asking, "accept")

    QTimer.singleShot(300, answer)
    widget(button).click()


def stages() -> list[str]:
    """What each run that is under way says that it is doing."""
    return [label.text() for label in dock().findChildren(QWidget, "stage")]


def pause(seconds: float = 0.3) -> Steps:
    end = time.monotonic() + seconds
    yield lambda: time.monotonic() > end


def finish() -> Steps:
    yield lambda: not stages()


def checked() -> Steps:
    yield from pause(0.1)
    yield lambda: "Checking" not in widget("problemCount").text()


def drawn() -> Steps:
    yield from pause(0.5)
    yield lambda: not canvas.isDrawing()
    yield from pause(0.2)


def screenshot(name: str) -> Steps:
    """Of the whole screen, which shows dialogs and the 3D view too."""
    iface.messageBar().clearWidgets()
    yield from drawn()
    picture = QApplication.primaryScreen().grabWindow(0)
    if asking := QApplication.activeModalWidget():  # no window manager gives it a frame
        with QPainter(picture) as painter:
            painter.drawRect(asking.geometry())
    picture.save(str(SCREENSHOTS / f"{name}.png"))


def arrange() -> Steps:
    QLocale.setDefault(QLocale("en_US"))
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QgsSettings().setValue("app/askToSaveMemoryLayers", False)  # quitting would ask about the temporary folder
    window.setGeometry(QApplication.primaryScreen().geometry())
    window.findChild(QDockWidget, "Browser").hide()
    yield from pause()
    window.resizeDocks([window.findChild(QDockWidget, "Layers")], [300], Qt.Orientation.Horizontal)


def play(steps: Steps) -> None:
    """Takes the steps and quits. After an error it ends at once, where QGIS would show a dialog and wait for ever."""

    def fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        os.write(2, "".join(traceback.format_exception(kind, error, trace)).encode())
        QApplication.primaryScreen().grabWindow(0).save(str(FOLDER / "failure.png"))
        os._exit(1)

    def advance(condition: Callable[[], object] | None, since: float) -> None:
        if condition is None:
            project.setDirty(False)
            iface.actionExit().trigger()
        elif condition():
            following = next(steps, None)
            QTimer.singleShot(0, lambda: advance(following, time.monotonic()))
        elif time.monotonic() - since > LONGEST_WAIT_S:
            raise TimeoutError(f"Still waiting for {condition.__qualname__}")
        else:
            QTimer.singleShot(20, lambda: advance(condition, since))

    sys.excepthook = fail
    faulthandler.enable(2)
    QTimer.singleShot(0, lambda: advance(lambda: True, 0))
