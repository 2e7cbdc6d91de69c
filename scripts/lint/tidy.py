"""Runs clang-tidy, and remembers by content which files passed, so that another checkout need not repeat them."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from project import ROOT, library_includes, own_includes

# The release in environment.yml.
CLANG = "clang++-22"
SETTINGS = (ROOT / ".clang-tidy", Path(__file__).with_name("environment.yml"))

# Clang cannot read GCC's precompiled headers. Without them a file must also include all that it uses.
GCC_ONLY = re.compile(
    r" -Winvalid-pch| -fpch-preprocess| -include \S*cmake_pch\.hxx| -fno-fat-lto-objects"
    r"| -finline-limit=\d+| --param=\S+"
)

# Reading these is most of the time for a file that uses QGIS, so Clang precompiles them. A file gets the first that
# it includes anyway, and so learns no name that it would otherwise lack.
SLOW_HEADERS = ("qgsprocessingalgorithm.h", "qgsvectorlayer.h", "qgscoordinatetransform.h")


@dataclass(frozen=True)
class Unit:
    """A source file, and how the build compiles it."""

    source: Path
    compiler: str
    flags: tuple[str, ...]

    def inputs(self) -> list[Path]:
        """The source, and each header of the project's or of the build's that it reaches."""
        folders = [Path(flag[2:]) for flag in self.flags if flag.startswith("-I")]
        found = [self.source]
        for path in found:
            for name in own_includes(path.read_text(encoding="utf-8")):
                places = (folder / name for folder in (path.parent, *folders))
                header = next((place for place in places if place.is_file()), None)
                if header and header not in found:
                    found.append(header)
        return found

    def slow_header(self) -> str | None:
        included = {name for path in self.inputs() for name in library_includes(path.read_text(encoding="utf-8"))}
        return next((name for name in SLOW_HEADERS if name in included), None)

    def key(self) -> str:
        """The compiler's path holds the environment's hash, and so stands for the libraries."""
        digest = hashlib.sha256(" ".join(self.command()).replace(str(ROOT), "").encode())
        for path in (*SETTINGS, *self.inputs()):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()

    def command(self) -> list[str]:
        return ["clang-tidy", "--quiet", str(self.source), "--", *self.clang_flags()]

    def clang_flags(self) -> list[str]:
        toolchain = Path(self.compiler).parents[1]
        triple = Path(self.compiler).name.rpartition("-")[0]
        standard_library = [
            f"--target={triple}",
            f"--gcc-toolchain={toolchain}",
            f"--sysroot={toolchain / triple}/sysroot",
        ]
        # Compiler warnings are left to the build.
        return [*standard_library, *self.flags, "-w"]


class PrecompiledHeaders:
    """Makes each in a folder when it is first wanted. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.made: dict[tuple[str, ...], str] = {}
        self.lock = threading.Lock()

    def flags_for(self, unit: Unit) -> list[str]:
        name = unit.slow_header()
        if name is None:
            return []
        key = (name, *unit.flags)
        with self.lock:
            if key not in self.made:
                self.made[key] = self.make(name, unit.clang_flags())
            return ["-include-pch", self.made[key]]

    def make(self, name: str, flags: list[str]) -> str:
        header = self.folder / f"{len(self.made)}.h"
        header.write_text(f"#include <{name}>\n", encoding="utf-8")
        made = f"{header}.pch"
        options = ["-fpch-instantiate-templates", "-x", "c++-header", str(header), "-o", made]
        subprocess.run([CLANG, *flags, *options], check=True)
        return made


def compiled_units(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        compiler, *flags = shlex.split(GCC_ONLY.sub("", entry["command"]))
        source = Path(entry["file"])
        if build not in source.parents:
            units[source] = Unit(source, compiler, tuple(flags[: flags.index("-o")]))
    return units


def check(unit: Unit, passes: Path, headers: PrecompiledHeaders) -> str:
    """What clang-tidy found, or nothing."""
    stamp = passes / unit.key()
    if stamp.exists():
        return ""
    command = unit.command() + headers.flags_for(unit)
    start = time.monotonic()
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    mark = "  FAILED" if done.returncode else ""
    print(f"  {time.monotonic() - start:3.0f} s  {unit.source.relative_to(ROOT)}{mark}", flush=True)
    if done.returncode != 0:
        return done.stdout or done.stderr or f"{unit.source}: clang-tidy ended with status {done.returncode}"
    stamp.touch()
    return ""


def faults(sources: list[Path], build: Path, cache: Path) -> list[str]:
    """A header is checked with each source that includes it."""
    units = compiled_units(build)
    passes = cache / "tidy"
    passes.mkdir(parents=True, exist_ok=True)
    unbuilt = [f"{path}: is in no CMake target" for path in sources if ROOT / path not in units]
    chosen = [units[ROOT / path] for path in sources if ROOT / path in units]
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(jobs) as pool:
        headers = PrecompiledHeaders(Path(folder))
        return unbuilt + [found for found in pool.map(lambda unit: check(unit, passes, headers), chosen) if found]
