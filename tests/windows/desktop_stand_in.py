"""desktop_stand_in.py PROFILE starts the loader as QGIS would. It prints what happened after each line of its input."""

import ctypes
import importlib
import json
import os
import sys
from pathlib import Path
from unittest.mock import MagicMock

profile = Path(sys.argv[1])
qgis = MagicMock()
qgis.core.Qgis.version.return_value = "3.44.7-Solothurn"
qgis.core.QgsApplication.qgisSettingsDirPath.return_value = str(profile)
qgis.PyQt.QtCore.QT_VERSION_STR = "5.15.13"
times_opened = ctypes.c_int()
qgis.PyQt.sip.unwrapinstance.return_value = ctypes.addressof(times_opened)
sys.modules.update({"qgis": qgis, "qgis.core": qgis.core, "qgis.PyQt": qgis.PyQt, "qgis.PyQt.QtCore": qgis.PyQt.QtCore})
sys.path.insert(0, str(profile / "python/plugins"))
ctypes.CDLL(str(Path(os.environ["STAND_IN"]).with_name("gdal999.dll")))

for _ in sys.stdin:
    sys.modules.pop("clearway", None)
    plugin = importlib.import_module("clearway").classFactory(MagicMock())
    plugin.initGui()
    seen = {"opened": times_opened.value, "said": getattr(plugin, "message", "")}
    if hasattr(plugin, "native"):
        plugin.native.gdalRelease.restype = ctypes.c_char_p
        seen["GDAL"] = plugin.native.gdalRelease().decode()
    print(json.dumps(seen), flush=True)
