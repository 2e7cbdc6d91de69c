"""Runs every linter on the named files and folders, or on the whole project. Start it with ./clearway lint."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

import layers
import tidy
from project import ROOT, all_files, is_cpp, is_shell


def run(command: list[str], files: list[Path]) -> list[str]:
    if not files:
        return []
    done = subprocess.run([*command, *files], cwd=ROOT, capture_output=True, text=True, check=False)
    return [] if done.returncode == 0 else [done.stdout + done.stderr]


def type_faults(files: list[Path], cache: Path) -> list[str]:
    """A folder at a time, since each is a program of its own, with its own module names."""
    command = ["mypy", "--cache-dir", str(cache / "mypy")]
    folders = sorted({path.parent for path in files})
    return [fault for folder in folders for fault in run(command, [path for path in files if path.parent == folder])]


def chosen_files(names: list[Path]) -> list[Path]:
    files = all_files()
    chosen = set() if names else set(files)
    for name in names:
        within = [path for path in files if (ROOT / path).is_relative_to(name.resolve())]
        if not within:
            sys.exit(f"{name} is no file or folder of the project")
        chosen.update(within)
    return sorted(chosen)


def report(linter: str, faults: list[str]) -> bool:
    print(f"{linter}: {'FAILED' if faults else 'passed'}", *faults, sep="\n", flush=True)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(prog="./clearway lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--quick", action="store_true", help="leave out clang-tidy")
    parser.add_argument("--cache", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()

    files = chosen_files(arguments.paths)
    cpp = [path for path in files if is_cpp(path)]
    python = [path for path in files if path.suffix == ".py"]
    misplaced = [fault for path in cpp for fault in layers.faults(path, (ROOT / path).read_text(encoding="utf-8"))]
    passed = [
        report("clang-format", run(["clang-format", "--dry-run", "--Werror"], cpp)),
        report("layers", misplaced),
        report("shellcheck", run(["shellcheck", "--external-sources"], [path for path in files if is_shell(path)])),
        report("actionlint", run(["actionlint"], [path for path in files if path.match(".github/workflows/*")])),
        report("ruff check", run(["ruff", "check", "--no-cache"], python)),
        report("ruff format", run(["ruff", "format", "--diff", "--no-cache"], python)),
        report("mypy", type_faults([path for path in python if path.parts[0] != "tests"], arguments.cache)),
    ]
    if not arguments.quick:
        sources = [path for path in cpp if path.suffix == ".cpp"]
        passed.append(report("clang-tidy", tidy.faults(sources, ROOT / "build", arguments.cache)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
