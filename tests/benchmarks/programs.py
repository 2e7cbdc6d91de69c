"""Runs the compiled benchmarks and qgis_process, and reads what they cost."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

# A child inherits its parent's peak of memory, so a bare interpreter stands between it and this process.
METER = """
import os, sys
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{used.ru_utime + used.ru_stime} {used.ru_maxrss * 1024}")
sys.exit(status != 0)
"""


@dataclass(frozen=True)
class Cost:
    cpu_s: float
    peak_gb: float


def output_of(command: list[str]) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stderr}\nclearway: a benchmark failed.")
    return done.stdout


def records_of(program: str, pattern: str, repeats: int) -> dict[str, list[dict[str, Any]]]:
    """Google Benchmark's record of each repeat, by the first two parts of its name. Their order was shuffled."""
    options = {"filter": pattern, "repetitions": repeats, "enable_random_interleaving": "true", "format": "json"}
    command = [str(ROOT / f"build/tests/benchmarks/benchmark_{program}")]
    records = json.loads(output_of(command + [f"--benchmark_{name}={value}" for name, value in options.items()]))
    found = defaultdict(list)
    for record in records["benchmarks"]:
        name = "/".join(record["name"].split("/")[:2])
        if record.get("error_occurred"):
            sys.exit(f"clearway: {name}: {record['error_message']}")
        if record["run_type"] == "iteration":
            found[name].append(record)
    return dict(found)


repeats_of = cache(records_of)


def rate_of_copies(case: str, copies: int) -> float:
    """The summed rate of so many processes that each walk the case, at once and with nothing to share."""
    name = f"{case}/Clearway"
    with ThreadPoolExecutor(copies) as pool:
        found = list(pool.map(lambda _: records_of("crowd", f"^{name}/", 3), range(copies)))
    return sum(statistics.median(lap["rate"] for lap in each[name]) for each in found)


def cost_of(algorithm: str, parameters: dict[str, Any], plugins: Path | None = None) -> Cost:
    """Of a whole qgis_process, from its start to its end. `plugins` is the folder of another build."""
    words = [
        f"{name}={item}" for name, value in parameters.items() for item in (value if type(value) is list else [value])
    ]
    command = [sys.executable, "-S", "-c", METER, "qgis_process", "run", f"clearway:{algorithm}", "--", *words]
    if plugins:
        command = ["env", f"QGIS_PLUGINPATH={plugins}", *command]
    cpu_s, peak_bytes = output_of(command).splitlines()[-1].split()
    return Cost(float(cpu_s), int(peak_bytes) / 1e9)
