"""Keeps small files that a release wrote, for the tests of what later versions promise.

    CHECKOUT/clearway exec python tests/released/write.py

CHECKOUT is a clone at the release. The files go into a folder beside this script, named after its commit.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from made_scene import write_inputs

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "scripts"))
from desktop.launch import run_desktop  # noqa: E402


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def pack(files: Path, archive: Path, private: list[Path]) -> None:
    with tarfile.open(archive, "w:xz") as packed:
        for path in sorted(path for path in files.rglob("*") if path.is_file()):
            name, content = path.relative_to(files).as_posix(), path.read_bytes()
            if named := [folder for folder in private if bytes(folder) + b"/" in content]:
                sys.exit(f"{name} names the folder {named[0]}")
            entry = tarfile.TarInfo(name)  # with no owner and no date
            entry.size = len(content)
            with path.open("rb") as file:
                packed.addfile(entry, file)


def main() -> None:
    checkout = Path(os.environ["QGIS_PLUGINPATH"]).parents[1]
    kept = HERE / output_of("git", "-C", checkout, "rev-parse", "--short=7", "HEAD").strip()
    kept.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_inputs(folder / "files")
        done = run_desktop(HERE / "write_in_desktop.py", folder, folder)
        if done.returncode != 0:
            sys.exit(done.stdout + done.stderr)
        pack(folder / "files", kept / "files.tar.xz", [folder, checkout, HERE, Path.home()])
        record = json.loads((folder / "record.json").read_text(encoding="utf-8"))
    record["verbs"] = re.findall(r"^  (\w+) ", output_of(checkout / "clearway", "help"), re.MULTILINE)
    (kept / "record.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
