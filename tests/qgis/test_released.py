"""The two promises: a release's names and commands keep working, and its files open whole.

tests/released holds what each release wrote. Its project is opened in test_desktop.py.
"""

import csv
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from descriptions import describe_algorithm, describe_layers, describe_report
from made_scene import COMMANDS
from qgis.core import QgsApplication
from releases import RELEASES, unpack
from support import ROOT, rows

STUDY_TABLES = {"runs", "verdict", "group_runs", "group_verdict", "layouts", "arrivals"}
THEME_MAP = r"(cut_off|delay|density|false_safe|hull_chance)(_change)?_\d+"
PRIVATE_TABLE = "study_data"
#: The release made calls from fewer replicates than this. To correct a call breaks no promise: the figures stay.
LEAST_PAIRS = 8
CORRECTED_FIELDS = {"call", "more_reps", "withheld", "sentence"}


@dataclass
class Release:
    folder: Path
    record: dict


@pytest.fixture(params=RELEASES)
def release(request, tmp_path, monkeypatch):
    """Its commands name files by relative paths."""
    folder = tmp_path / "released"
    record = unpack(request.param, folder)
    monkeypatch.chdir(folder)
    return Release(folder, record)


def lost(old, new, path=()):
    """What nested dictionaries no longer hold as they did. They may have gained entries."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in lost(old[key], new.get(key, "gone"), (*path, key))]
    return [] if old == new else [f"{'/'.join(path)}: {old} is now {new}"]


def algorithms_now(release):
    found = {name: QgsApplication.processingRegistry().algorithmById(name) for name in release.record["algorithms"]}
    assert [name for name, algorithm in found.items() if algorithm is None] == []
    return {name: describe_algorithm(algorithm) for name, algorithm in found.items()}


def still_accepts(old, new):
    """A parameter may take more than it did. A saved model holds a choice by its position."""
    if (new["type"], new["default"]) != (old["type"], old["default"]) or (old["optional"] and not new["optional"]):
        return False
    if "range" in old:
        return new["range"][0] <= old["range"][0] and old["range"][1] <= new["range"][1]
    return "choices" not in old or new["choices"][: len(old["choices"])] == old["choices"]


def test_every_parameter_keeps_its_default_its_range_and_the_order_of_its_choices(release):
    changed = []
    for algorithm, now in algorithms_now(release).items():
        for name, old in release.record["algorithms"][algorithm]["parameters"].items():
            new = now["parameters"].get(name)
            if new is None or not still_accepts(old, new):
                changed.append(f"{algorithm} {name}: {old} is now {new}")
    assert changed == []


def test_no_new_parameter_must_be_given(release):
    assert [
        (algorithm, name)
        for algorithm, now in algorithms_now(release).items()
        for name, new in now["parameters"].items()
        if name not in release.record["algorithms"][algorithm]["parameters"]
        and not new["optional"]
        and new["default"] is None
    ] == []


def test_every_output_is_still_declared(release):
    for algorithm, now in algorithms_now(release).items():
        assert lost(release.record["algorithms"][algorithm]["outputs"], now["outputs"], [algorithm]) == []


def test_the_launcher_knows_every_verb(release, tmp_path):
    """With a stand-in for the environment, it stops where a known verb would start to build."""
    launcher = shutil.copy(ROOT / "clearway", tmp_path)
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts/environment.sh").write_text("fail() { exit 1; }\nenter_environment() { exit 42; }\n")

    def is_known(verb):
        return subprocess.run([launcher, verb, "true"], capture_output=True, check=False).returncode == 42

    assert [verb for verb in (*release.record["verbs"], "unheard-of") if not is_known(verb)] == ["unheard-of"]


@pytest.mark.parametrize("output", COMMANDS)
def test_an_old_command_gives_the_old_layers_and_fields(release, space, output):
    old = release.record["commands"][output]
    given = {**old["parameters"], "OUTPUT": space.folder / output}
    if "proposal" in old["layers"]:  # only a call of "better" writes it
        given["REPLICATES"] = max(given["REPLICATES"], LEAST_PAIRS)
    result = space.run(old["algorithm"], **given)
    promised = {name: fields for name, fields in old["layers"].items() if name != PRIVATE_TABLE}
    assert lost(promised, describe_layers(result.path)) == []
    assert set(old["outputs"]) <= set(result.outputs)


def columns(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {name: cells for name, *cells in zip(*csv.reader(file), strict=True)}


@pytest.mark.parametrize("result", ["run", "merged"])
def test_an_old_result_makes_a_report_with_the_same_files_layers_and_figures(release, space, result):
    folder = space.run("report", INPUT=f"{result}.gpkg", OUTPUT=space.folder / "report").path
    old, new = release.record["reports"][result], describe_report(folder)
    assert set(old["files"]) - set(new["files"]) == set()
    assert lost(old["tree"], new["tree"]) == []
    assert Counter(old["figures"]) - Counter(new["figures"]) == Counter()
    tables = [Path(name) for name in old["files"] if name.startswith("tables/")]
    assert tables
    for table in tables:
        assert lost(columns(release.folder / f"{result}_tables" / table.name), columns(folder / table)) == [], table


def comparable(value):
    """The last digits of a number, and the vertex at which a ring starts, depend on the libraries."""
    if hasattr(value, "Normalize"):
        return value.Normalize().ExportToIsoWkt()
    return pytest.approx(value, rel=1e-9, abs=1e-9) if isinstance(value, float) else value


def layers_that_differ(old, new, names, corrected=()):
    def is_same(name):
        before, after = rows(old, name), rows(new, name)
        return len(before) == len(after) and all(
            field in now
            and (
                field in corrected
                or comparable(value) == (comparable(now[field]) if field == "geometry" else now[field])
            )
            for then, now in zip(before, after, strict=True)
            for field, value in then.items()
        )

    return sorted(name for name in names if not is_same(name))


@pytest.mark.parametrize("parts", [("part_a.gpkg", "part_b.gpkg"), ("part_b.gpkg", "part_a.gpkg")], ids="+".join)
def test_old_parts_merge_into_the_same_tables_and_theme_maps(release, space, parts):
    merged = space.run("merge", INPUTS=list(parts)).path
    layers = set(release.record["commands"]["merged.gpkg"]["layers"])
    themes = {name for name in layers if re.fullmatch(THEME_MAP, name)}
    assert len(themes) == 5 * 3
    assert layers_that_differ("merged.gpkg", merged, STUDY_TABLES | themes, CORRECTED_FIELDS) == []
    for table in ("verdict", "group_verdict"):
        for then, now in zip(rows("merged.gpkg", table), rows(merged, table), strict=True):
            corrected = ("too_close", LEAST_PAIRS - then["pairs"]) if then["call"] else (None, None)
            assert (now["call"], now["more_reps"], now["withheld"]) == (*corrected, 0)
    baseline, other = rows(merged, "layouts")
    assert baseline["sentence"] == rows("merged.gpkg", "layouts")[0]["sentence"]
    assert other["call"] == "too_close"
    assert "fewer than 8 earthquakes" in other["sentence"]

    # Another model cannot run the typical replicate again, so it may take that of either part.
    typical = layers - STUDY_TABLES - themes - {PRIVATE_TABLE, "run_info", "layer_styles"}
    assert {"buildings", "trajectories_2", "hulls_change_2"} <= typical
    differences = {source: layers_that_differ(source, merged, typical) for source in ("merged.gpkg", *parts)}
    assert [] in differences.values(), differences
