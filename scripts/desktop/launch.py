"""Starts the desktop, on Linux under Xvfb, in a throwaway profile and with the built plugin on."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[1]
PLUGINS = os.environ.get("QGIS_PLUGINPATH", str(SCRIPTS.parent / "build/plugins"))
LONGEST_S = 1200


def run_desktop(
    script: Path, folder: Path, screenshots: Path, plugins: str = PLUGINS
) -> subprocess.CompletedProcess[str]:
    """Runs a script inside QGIS, which it must quit. The profile and all that the session writes go into the folder."""
    for major in (3, 4):
        settings = folder / f"profiles/default/QGIS/QGIS{major}.ini"
        if not settings.exists():
            settings.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SCRIPTS / "profile.ini", settings)
    screenshots.mkdir(parents=True, exist_ok=True)
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, [str(SCRIPTS), str(script.parent), os.environ.get("PYTHONPATH")])),
        "QGIS_PLUGINPATH": plugins,
        "QGIS_CUSTOM_CONFIG_PATH": str(folder),
        "SESSION_FOLDER": str(folder),
        "SESSION_SCREENSHOTS": str(screenshots),
    }
    qgis = [os.environ.get("CLEARWAY_QGIS", "qgis"), "--nologo", "--noversioncheck", "--profiles-path", str(folder)]
    if sys.platform == "linux":
        environment["QT_QPA_PLATFORM"] = "xcb"
        qgis[:0] = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1500x950x24", "timeout", str(LONGEST_S)]
    return subprocess.run(
        [*qgis, "--code", str(script)],
        env=environment,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=LONGEST_S + 60,
    )
