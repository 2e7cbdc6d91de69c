"""Runs clang-tidy, and remembers by content which files passed, so that another checkout need not repeat them."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from project import ROOT, own_includes

SETTINGS = (ROOT / ".clang-tidy", Path(__file__).with_name("environment.yml"))

# Clang cannot read GCC's precompiled headers. Without them a file must also include all that it uses.
PRECOMPILED = re.compile(r" -Winvalid-pch| -fpch-preprocess| -include \S*cmake_pch\.hxx")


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

    def key(self) -> str:
        """The compiler's path holds the environment's hash, and so stands for the libraries."""
        digest = hashlib.sha256(" ".join(self.command()).replace(str(ROOT), "").encode())
        for path in (*SETTINGS, *self.inputs()):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()

    def command(self) -> list[str]:
        toolchain = Path(self.compiler).parents[1]
        triple = Path(self.compiler).name.rpartition("-")[0]
        standard_library = [
            f"--target={triple}",
            f"--gcc-toolchain={toolchain}",
            f"--sysroot={toolchain / triple}/sysroot",
        ]
        # Compiler warnings are left to the build.
        return ["clang-tidy", "--quiet", str(self.source), "--", *standard_library, *self.flags, "-w"]


def compiled_units(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        compiler, *flags = shlex.split(PRECOMPILED.sub("", entry["command"]))
        source = Path(entry["file"])
        if build not in source.parents:
            units[source] = Unit(source, compiler, tuple(flags[: flags.index("-o")]))
    return units


def check(unit: Unit, passes: Path) -> str:
    """What clang-tidy found, or nothing."""
    stamp = passes / unit.key()
    if stamp.exists():
        return ""
    start = time.monotonic()
    done = subprocess.run(unit.command(), cwd=ROOT, capture_output=True, text=True, check=False)
    print(f"  {time.monotonic() - start:3.0f} s  {unit.source.relative_to(ROOT)}", flush=True)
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
    with ThreadPoolExecutor(jobs) as pool:
        return unbuilt + [found for found in pool.map(lambda unit: check(unit, passes), chosen) if found]
