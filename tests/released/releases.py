"""Finds and unpacks what write.py has kept."""

from __future__ import annotations

import json
import shutil
import tarfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
#: The commits of the releases whose promises hold.
RELEASES = ("d177132",)


def unpack(release: str, folder: Path) -> dict[str, Any]:
    """Fills the folder with the release's files and its record.json, and returns that record."""
    with tarfile.open(HERE / release / "files.tar.xz") as packed:
        packed.extractall(folder, filter="data")
    shutil.copy(HERE / release / "record.json", folder)
    return dict(json.loads((folder / "record.json").read_text(encoding="utf-8")))
