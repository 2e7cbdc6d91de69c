"""The project's files, and what they include."""

from __future__ import annotations

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)


def all_files() -> list[Path]:
    """All that git does not ignore, relative to the root."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.split("\0")
    return sorted(Path(name) for name in set(names) if (ROOT / name).is_file())


def is_cpp(path: Path) -> bool:
    return path.suffix in (".cpp", ".h")


def is_shell(path: Path) -> bool:
    if path.suffix:
        return path.suffix == ".sh"
    with (ROOT / path).open("rb") as file:
        return re.match(rb"#!.*\b(ba)?sh\b", file.readline()) is not None


def own_includes(text: str) -> list[str]:
    """The names in quotes."""
    return [name for bracket, name in INCLUDE.findall(text) if bracket == '"']


def library_includes(text: str) -> list[str]:
    """The names in angle brackets."""
    return [name for bracket, name in INCLUDE.findall(text) if bracket == "<"]
