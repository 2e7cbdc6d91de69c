"""Tries a ZIP as a designer would, in the QGIS on the PATH, and fails unless all of it works. It needs only Python.

In a new profile it goes through Install from ZIP, from the sample to a report, and through the sample's LiDAR in
qgis_process. In another it installs and upgrades from a plugin repository on this computer.
"""

from __future__ import annotations

import argparse
import functools
import json
import os
import shutil
import sqlite3
import subprocess
import threading
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from desktop.launch import SCRIPTS, run_desktop
from plugin_repository import host_of, metadata_of, write_repository


def need(condition: object, failure: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {failure}")


def session(steps: str, folder: Path, **given: object) -> dict[str, Any]:
    """What desktop/zip_steps.py saw."""
    (folder / "empty").mkdir(parents=True, exist_ok=True)
    (folder / "given.json").write_text(json.dumps({"steps": steps, **given}, default=str), encoding="utf-8")
    (folder / "seen.json").unlink(missing_ok=True)
    done = run_desktop(SCRIPTS / "desktop/zip_steps.py", folder, folder, str(folder / "empty"))
    need(done.returncode == 0, f"QGIS ended with {done.returncode} in '{steps}':\n{done.stderr}")
    need((folder / "seen.json").exists(), f"QGIS did not finish '{steps}':\n{done.stderr}")
    return dict(json.loads((folder / "seen.json").read_text(encoding="utf-8")))


def study(archive: Path, folder: Path) -> dict[str, Any]:
    seen = session("study", folder, zip=archive)
    need(seen["installed"]["docks"] == 1, f"no panel opened: {seen['installed']}")
    need("Of 40 people" in seen["simulated"], f"the run says: {seen['simulated']}")
    need("Light parking" in seen["compared"], f"the comparison says: {seen['compared']}")
    need((folder / "report/report.pdf").read_bytes().startswith(b"%PDF"), "the report is no PDF")
    return seen


def measure_heights(sample: Path, folder: Path) -> None:
    program = os.environ.get("CLEARWAY_QGIS_PROCESS", "qgis_process")
    environment = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(folder), "QGIS_PLUGINPATH": str(folder / "empty")}
    environment["QT_QPA_PLATFORM"] = "offscreen"
    given = {
        "BUILDINGS": sample / "buildings.gpkg",
        "POINT_CLOUD": sample / "cloud.laz",
        "OUTPUT": folder / "heights.gpkg",
    }
    request = json.dumps({"inputs": given}, default=str)
    for words in (["plugins", "enable", "clearway"], ["run", "clearway:heights", "-"]):
        done = subprocess.run(
            [program, *words], input=request, env=environment, capture_output=True, text=True, errors="replace"
        )
    need(done.returncode == 0, f"qgis_process ended with {done.returncode}:\n{done.stderr}")
    with closing(sqlite3.connect(given["OUTPUT"])) as result:
        errors_m = [
            error
            for (error,) in result.execute("SELECT abs(height_m - made_m) FROM buildings WHERE height_src = 'lidar'")
        ]
    need(errors_m and sorted(errors_m)[len(errors_m) // 2] < 0.5, f"heights from LiDAR are off by {errors_m} m")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def relabelled(archive: Path, copy: Path, old: str, new: str) -> Path:
    """Without the manual, and with a change to its metadata."""
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(copy, "w") as target:
        for name in (name for name in source.namelist() if "/docs/" not in name):
            held = source.read(name)
            target.writestr(name, held.replace(old.encode(), new.encode()) if name.endswith("metadata.txt") else held)
    return copy


def upgrade(archive: Path, folder: Path) -> None:
    version, (series, system) = metadata_of(archive)["version"], host_of(archive)
    folder.mkdir(parents=True, exist_ok=True)
    earlier = relabelled(archive, folder / "earlier.zip", f"\nversion={version}", "\nversion=0.0.1")
    # QGIS must pass over the entries of the series before and after its own.
    misfits = [
        relabelled(archive, folder / f"{other}.zip", f"=QGIS {series}", f"=QGIS {other}") for other in ("3.2", "9.0")
    ]
    with served(folder) as url:
        for name, offered in (("before", earlier), ("after", archive)):
            write_repository([offered, *misfits], f"{url}/{name}", folder / name)
        seen = session("upgrade", folder, lists=[f"{url}/{name}/plugins-{system}.xml" for name in ("before", "after")])
    seen |= session("restart", folder)
    expected = {
        "offered": ["not installed", "upgradeable"],
        "installed": {"version": "0.0.1", "docks": 1},
        "upgraded": {"version": version, "docks": 0, "said": "Restart QGIS to finish the update."},
        "restarted": {"version": version, "docks": 1, "said": ""},
    }
    seen["installed"].pop("said")  # in a release that is not yet checked, it says so once
    need(seen == expected, f"the plugin manager gave {seen}")
    need(len(list(folder.glob("profiles/default/clearway-library/*"))) == 1, "the earlier library was left behind")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path)
    parser.add_argument("folder", type=Path, help="for the profiles, results and screenshots, in study/ and upgrade/")
    parser.add_argument("--release", help="fail in any other release of QGIS, or if the loader has not heard of it")
    arguments = parser.parse_args()
    archive, folder = arguments.zip.resolve(), arguments.folder.resolve()
    for part in ("study", "upgrade"):
        shutil.rmtree(folder / part, ignore_errors=True)
    seen = study(archive, folder / "study")
    if arguments.release:
        need(seen["release"] == arguments.release, f"this is QGIS {seen['release']}")
        need(seen["installed"]["said"] == "", f"the loader says: {seen['installed']['said']}")
    measure_heights(Path(seen["sample"]), folder / "study")
    upgrade(archive, folder / "upgrade")
    print(f"{archive.name} passed in QGIS {seen['release']}. {seen['simulated']}")


if __name__ == "__main__":
    main()
