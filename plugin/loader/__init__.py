"""Loads the native library. "Install from ZIP" and qgis_process see only Python plugins."""

import configparser
import contextlib
import ctypes
import hashlib
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any, Union

import qgis.core
from qgis.core import Qgis, QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QT_VERSION_STR, QSettings

FOLDER = Path(__file__).parent
LIBRARY = "clearway_native.dll" if os.name == "nt" else "clearway_native.so"
RELEASE = Qgis.version().split("-")[0]


class Loader:
    def __init__(self, interface: Any, native: ctypes.PyDLL, caution: str) -> None:
        self.interface = interface
        self.native = native
        self.caution = caution

    def initProcessing(self) -> None:  # noqa: N802
        if self.caution and self.interface is None:
            print(self.caution, file=sys.stderr)
        self.native.clearwayAddProvider()

    def initGui(self) -> None:  # noqa: N802
        self.native.clearwayOpenDesktop(ctypes.c_void_p(sip.unwrapinstance(self.interface)))
        if self.caution and QSettings().value("clearway/warnedOf") != RELEASE:
            QSettings().setValue("clearway/warnedOf", RELEASE)
            self.interface.messageBar().pushMessage("Clearway", self.caution, Qgis.MessageLevel.Warning, 0)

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


def digest_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, folder.glob("*"))):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def sweep(copies: Path, keep: str) -> None:
    """Windows deletes no library that another QGIS has loaded, and then the rest of that copy stays too."""
    for copy in copies.iterdir():
        with contextlib.suppress(OSError):
            if not copy.name.startswith(keep):
                for library in copy.glob(LIBRARY):
                    library.unlink()
                shutil.rmtree(copy)


def copy_aside(digest: str) -> Path:
    """QGIS installs a ZIP by writing into the old files, which crashes it or fails if those are the loaded ones."""
    profile = Path(QgsApplication.qgisSettingsDirPath()).resolve()
    if profile not in FOLDER.resolve().parents:
        return FOLDER
    copy = profile / "clearway-library" / digest
    copy.parent.mkdir(exist_ok=True)
    sweep(copy.parent, keep=digest)
    if digest_of(copy) != digest:
        # Made whole under another name, for a second QGIS may be starting too.
        draft = Path(tempfile.mkdtemp(prefix=digest, dir=copy.parent))
        try:
            for file in filter(Path.is_file, FOLDER.iterdir()):
                shutil.copy(file, draft)
            if digest_of(copy) != digest:
                shutil.rmtree(copy, ignore_errors=True)
                draft.rename(copy)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return copy


def offer_host_libraries() -> None:
    """The library names none of QGIS's, whose names change with each patch. Outside the desktop, some are not loaded
    yet, or are hidden from it. Opening QGIS's Python modules as libraries brings them all in, GDAL among them."""
    modules = Path(qgis.core.__file__).parents[1]
    for pattern in ("_gui*", "_3d*"):
        for module in modules.glob(pattern + (".pyd" if os.name == "nt" else ".so")):
            ctypes.CDLL(str(module), ctypes.RTLD_GLOBAL)


def start_in_desktop(interface: object, caution: str) -> Union[Loader, Notice]:
    """A library is never unloaded, and QGIS forgets this module, so `sys` remembers the one that is running."""
    digest = digest_of(FOLDER)
    loaded = vars(sys).setdefault("clearway_libraries", {})
    if not loaded:
        loaded[digest] = ctypes.PyDLL(str(copy_aside(digest) / LIBRARY))
    if digest in loaded:
        return Loader(interface, loaded[digest], caution)
    return Notice(interface, "Restart QGIS to finish the update.", "The earlier Clearway stays in memory until then.")


def caution_about(checked: str) -> str:
    """Empty for a release from the first to the last of those checked."""
    patch, *patches = (int(release.split(".")[2]) for release in [RELEASE, *checked.split()])
    if min(patches) <= patch <= max(patches):
        return ""
    age, listed = "newer" if patch > max(patches) else "older", ", ".join(checked.split())
    return (
        f"QGIS {RELEASE} is {age} than those that this Clearway was checked in ({listed}). "
        "It should work. If it does not, update both."
    )


def classFactory(interface: object) -> Union[Loader, Notice]:  # noqa: N802
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(FOLDER / "metadata.txt", encoding="utf-8")
    built_for = metadata["general"]["builtFor"]
    host = f"QGIS {RELEASE.rpartition('.')[0]} with Qt {QT_VERSION_STR.split('.')[0]} on {platform.system()}"
    guide = f"To get the ZIP that fits, or to build Clearway for this one, see {FOLDER}/docs/guide/install.md."
    # Asked first, because loading a library that was built for another series could crash this QGIS.
    if built_for != host:
        return Notice(interface, f"It was built for {built_for}. Install the ZIP for {host}, or build one.", guide)
    caution = caution_about(metadata["general"]["checkedIn"])
    try:
        if interface is not None:
            return start_in_desktop(interface, caution)
        offer_host_libraries()
        return Loader(interface, ctypes.PyDLL(str(FOLDER / LIBRARY)), caution)
    except OSError as error:
        message = f"It cannot be loaded, and may be for another build of {host}. Update QGIS and Clearway."
        return Notice(interface, message, f"{guide} ({error})")
