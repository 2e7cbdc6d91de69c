"""Loads the native library. "Install from ZIP" and qgis_process see only Python plugins."""

import ctypes
import os
from pathlib import Path

from qgis.PyQt import sip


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


def classFactory(interface: object) -> Loader:  # noqa: N802
    return Loader(interface)
