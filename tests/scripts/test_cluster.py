"""What cluster.sh asks of Slurm, and how many threads it gives each part.

The mocks of sbatch and parallel run each job at once, and the mock launcher notes its words. tests/qgis runs real
studies.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/cluster.sh"
SBATCH = """#!/usr/bin/env bash
echo "$*" >>submitted
last=0 granted=${WHOLE_NODE:-1}
while [[ $1 == --* ]]; do
    case $1 in
    --array=*) last=${1##*-} ;;
    --cpus-per-task=*) export SLURM_CPUS_PER_TASK=${1#*=} && granted=${WHOLE_NODE:-${1#*=}} ;;
    esac
    shift
done
for task in $(seq 0 "$last"); do
    SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_ON_NODE=$granted "$@" >&2
done
echo 7
"""
PARALLEL = """#!/usr/bin/env bash
marker=$2
shift 3
while read -r line; do
    "${@//$marker/$line}"
done
"""
LAUNCHER = """#!/usr/bin/env bash
[[ $1 == build ]] || echo "$*" >>processed
"""


@pytest.fixture
def cluster(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(SCRIPT, tmp_path / "scripts")
    for name, text in (("sbatch", SBATCH), ("parallel", PARALLEL), ("clearway", LAUNCHER)):
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)

    def run(verb, **variables):
        environment = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "HOME": str(tmp_path), **variables}
        command = [tmp_path / "scripts/cluster.sh", verb, "parts", "2", "10", "SEED=3"]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)

    return run


def values(path, name):
    """What each line of the file gives for NAME=VALUE."""
    lines = [dict(word.partition("=")[::2] for word in line.split()) for line in path.read_text().splitlines()]
    return [line.get(name) for line in lines]


@pytest.mark.parametrize(
    ("variables", "asked", "threads"),
    [
        ({}, None, "1"),
        ({"CLEARWAY_CORES": "8"}, "8", "8"),
        ({"WHOLE_NODE": "64"}, None, "64"),
        ({"WHOLE_NODE": "64", "CLEARWAY_CORES": "8"}, "8", "64"),
        ({"SLURM_CPUS_PER_TASK": "16"}, None, "1"),  # of the job from which it was submitted
    ],
)
def test_the_parts_and_the_merge_use_the_cores_that_slurm_gave_them(cluster, tmp_path, variables, asked, threads):
    done = cluster("slurm", **variables)
    assert done.returncode == 0, done.stderr
    assert values(tmp_path / "submitted", "--cpus-per-task") == [asked, asked]
    assert values(tmp_path / "submitted", "--dependency") == [None, "afterok:7"]
    assert values(tmp_path / "processed", "FIRST_REPLICATE") == ["0", "10", None]
    assert values(tmp_path / "processed", "THREADS") == [threads] * 3


def test_gnu_parallel_inside_a_slurm_job_keeps_a_part_to_a_core(cluster, tmp_path):
    done = cluster("parallel", SLURM_CPUS_ON_NODE="8", SLURM_CPUS_PER_TASK="8")
    assert done.returncode == 0, done.stderr
    assert values(tmp_path / "processed", "THREADS") == ["1", "1", "8"]


@pytest.mark.parametrize("cores", ["0", "all", "4 --exclusive"])
def test_cores_that_are_no_number_are_refused_before_anything_is_submitted(cluster, tmp_path, cores):
    done = cluster("slurm", CLEARWAY_CORES=cores)
    assert done.returncode == 1
    assert f"CLEARWAY_CORES is '{cores}'" in done.stderr
    assert not (tmp_path / "submitted").exists()
