"""Starts the desktop under Xvfb, in a throwaway profile and with the built plugin on."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[1]
PLUGINS = os.environ.get("QGIS_PLUGINPATH", str(SCRIPTS.parent / "build/plugins"))
LONGEST_S = 1200


def run_desktop(
    script: Path, folder: Path, screenshots: Path, plugins: str = PLUGINS
) -> subprocess.CompletedProcess[str]:
    """Runs a script inside QGIS, which it must quit. The profile and all that the session writes go into the folder."""
    settings = folder / "profiles/default/QGIS/QGIS3.ini"
    settings.parent.mkdir(parents=True)
    shutil.copy(SCRIPTS / "profile.ini", settings)
    screenshots.mkdir(parents=True, exist_ok=True)
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, [str(SCRIPTS), str(script.parent), os.environ.get("PYTHONPATH")])),
        "QT_QPA_PLATFORM": "xcb",
        "QGIS_PLUGINPATH": plugins,
        "QGIS_CUSTOM_CONFIG_PATH": str(folder),
        "SESSION_FOLDER": str(folder),
        "SESSION_SCREENSHOTS": str(screenshots),
    }
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1500x950x24", "timeout", str(LONGEST_S)]
    qgis = ["qgis", "--nologo", "--noversioncheck", "--profiles-path", str(folder), "--code", str(script)]
    return subprocess.run([*screen, *qgis], env=environment, capture_output=True, text=True, errors="replace")
