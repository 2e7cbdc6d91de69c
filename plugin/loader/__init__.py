"""Loads the native library. "Install from ZIP" and qgis_process see only Python plugins."""

import configparser
import ctypes
import os
import platform
import sys
from pathlib import Path
from typing import Any, Union

from qgis.core import Qgis
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QT_VERSION_STR


class Loader:
    def __init__(self, interface: object) -> None:
        self.interface = interface
        library = Path(__file__).with_name("clearway_native.dll" if os.name == "nt" else "clearway_native.so")
        self.native = ctypes.PyDLL(str(library))

    def initProcessing(self) -> None:  # noqa: N802
        self.native.clearwayAddProvider()

    def initGui(self) -> None:  # noqa: N802
        self.native.clearwayOpenDesktop(ctypes.c_void_p(sip.unwrapinstance(self.interface)))

    def unload(self) -> None:
        self.native.clearwayCloseDesktop()
        self.native.clearwayRemoveProvider()


class Misfit:
    """Stands in where the library does not fit, and says so."""

    def __init__(self, interface: Any, cause: str) -> None:
        self.interface = interface
        self.message = (
            f"{cause} Take the ZIP that is named for this QGIS, or build Clearway against it, as docs/building.md "
            "in its source describes."
        )

    def initProcessing(self) -> None:  # noqa: N802
        print(self.message, file=sys.stderr)

    def initGui(self) -> None:  # noqa: N802
        self.interface.messageBar().pushCritical("Clearway", self.message)

    def unload(self) -> None:
        pass


def classFactory(interface: object) -> Union[Loader, Misfit]:  # noqa: N802
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(Path(__file__).with_name("metadata.txt"), encoding="utf-8")
    built_for = metadata["general"]["builtFor"]
    host = f"QGIS {Qgis.version().split('-')[0]} with Qt {QT_VERSION_STR.split('.')[0]} on {platform.system()}"
    # Asked first, because loading a library that was built for another QGIS could crash this one.
    if built_for != host:
        return Misfit(interface, f"This Clearway was built for {built_for}, and cannot run in {host}.")
    try:
        __import__("qgis.gui")  # brings the library that the plugin links to, which qgis_process lacks
        return Loader(interface)
    except OSError as error:
        return Misfit(interface, f"This Clearway was built for another build of {host} ({error}).")
