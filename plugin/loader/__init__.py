"""Loads the native library. "Install from ZIP" and qgis_process see only Python plugins."""

import configparser
import ctypes
import hashlib
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any, Union

from qgis.core import Qgis, QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QT_VERSION_STR

LIBRARY = Path(__file__).with_name("clearway_native.dll" if os.name == "nt" else "clearway_native.so")


class Loader:
    def __init__(self, interface: object, native: ctypes.PyDLL) -> None:
        self.interface = interface
        self.native = native

    def initProcessing(self) -> None:  # noqa: N802
        self.native.clearwayAddProvider()

    def initGui(self) -> None:  # noqa: N802
        self.native.clearwayOpenDesktop(ctypes.c_void_p(sip.unwrapinstance(self.interface)))

    def unload(self) -> None:
        self.native.clearwayCloseDesktop()
        self.native.clearwayRemoveProvider()


class Notice:
    """Stands in where the library cannot be loaded, and says why."""

    def __init__(self, interface: Any, message: str, details: str) -> None:
        self.interface = interface
        self.message = message
        self.details = details

    def initProcessing(self) -> None:  # noqa: N802
        print(self.message, self.details, file=sys.stderr)

    def initGui(self) -> None:  # noqa: N802
        self.interface.messageBar().pushMessage("Clearway", self.message, self.details, Qgis.MessageLevel.Critical, 0)

    def unload(self) -> None:
        pass


def load_aside() -> ctypes.PyDLL:
    """QGIS installs a ZIP by writing into the old files, which would crash it if those were the loaded ones."""
    profile = Path(QgsApplication.qgisSettingsDirPath()).resolve()
    if profile not in LIBRARY.resolve().parents:
        return ctypes.PyDLL(str(LIBRARY))
    folder = Path(tempfile.mkdtemp(prefix="clearway-", dir=profile))
    try:
        for file in filter(Path.is_file, LIBRARY.parent.iterdir()):
            shutil.copy(file, folder)
        return ctypes.PyDLL(str(folder / LIBRARY.name))
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def start_in_desktop(interface: object) -> Union[Loader, Notice]:
    """A library is never unloaded, and QGIS forgets this module, so `sys` remembers the one that is running."""
    digest = hashlib.sha256(LIBRARY.read_bytes()).digest()
    loaded = vars(sys).setdefault("clearway_libraries", {})
    if not loaded:
        loaded[digest] = load_aside()
    if digest in loaded:
        return Loader(interface, loaded[digest])
    return Notice(interface, "Restart QGIS to finish the update.", "The earlier Clearway stays in memory until then.")


def classFactory(interface: object) -> Union[Loader, Notice]:  # noqa: N802
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(LIBRARY.with_name("metadata.txt"), encoding="utf-8")
    built_for = metadata["general"]["builtFor"]
    host = f"QGIS {Qgis.version().split('-')[0]} with Qt {QT_VERSION_STR.split('.')[0]} on {platform.system()}"
    guide = f"To get the QGIS that fits, or to build Clearway for this one, see {LIBRARY.parent}/docs/guide/install.md."
    # Asked first, because loading a library that was built for another QGIS could crash this one.
    if built_for != host:
        return Notice(interface, f"It was built for {built_for}. Install the ZIP for {host}, or build one.", guide)
    try:
        if interface is not None:
            return start_in_desktop(interface)
        __import__("qgis.gui")  # brings the library that the plugin links to, which qgis_process lacks
        return Loader(interface, ctypes.PyDLL(str(LIBRARY)))
    except OSError as error:
        message = f"It cannot be loaded, and may be for another build of {host}. The ZIP is for conda-forge's."
        return Notice(interface, message, f"{guide} ({error})")
