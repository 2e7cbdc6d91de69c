"""The ZIP and the installed plugin, away from the build."""

import configparser
import importlib.util
import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
import try_zip
from desktop.launch import run_desktop
from qgis.core import Qgis
from support import PLUGINS, ROOT, rows, street

RELEASE = Qgis.version().split("-")[0]
SERIES, _, PATCH = RELEASE.rpartition(".")


@pytest.fixture(scope="module")
def archive():
    made = subprocess.run(["bash", ROOT / "scripts/package.sh", PLUGINS.parent], check=True, stdout=subprocess.PIPE)
    return Path(made.stdout.decode().splitlines()[-1])


@pytest.fixture(scope="module")
def unpacked(archive, tmp_path_factory):
    assert f"qgis-{SERIES}-qt" in archive.name
    folder = tmp_path_factory.mktemp("plugins")
    with zipfile.ZipFile(archive) as file:
        file.extractall(folder)
    return folder


def test_the_zip_brings_its_libraries_and_licences_and_runs_in_a_new_profile(unpacked, space):
    plugin = unpacked / "clearway"
    assert list(unpacked.iterdir()) == [plugin]
    bundled = {path.name for path in plugin.glob("lib*")}
    assert "libbox2d.so.2" in bundled
    assert all(name in (plugin / "licences/README.md").read_text() for name in bundled)
    assert "Erin Catto" in (plugin / "licences/Box2D.txt").read_text()
    assert (plugin / "docs/guide/tutorial.md").exists()
    assert (plugin / "docs/guide/images/tutorial-site.png").exists()
    assert str(ROOT).encode() not in (plugin / "clearway_native.so").read_bytes()

    fresh = {**os.environ, "QGIS_PLUGINPATH": str(unpacked), "QGIS_CUSTOM_CONFIG_PATH": str(space.folder / "profile")}
    given = space.parameters(**street())
    for words in (
        ["plugins", "enable", "clearway"],
        ["run", "clearway:simulate", "--", *map("{0[0]}={0[1]}".format, given.items())],
    ):
        subprocess.run(["qgis_process", *words], env=fresh, check=True, cwd=space.folder)
    assert rows(given["OUTPUT"], "summary")[0]["arrived"] == 1


def test_the_library_names_no_release_of_qgis_or_gdal_and_none_of_gdals_cpp(unpacked):
    library = unpacked / "clearway/clearway_native.so"
    listed = subprocess.run(
        ["readelf", "--dynamic", "--dyn-syms", "--wide", library], capture_output=True, text=True, check=True
    ).stdout
    assert "GDALOpenEx" in listed
    assert (
        re.findall(
            r"lib(?:qgis|gdal|pdal|proj|sqlite)\S*|UND _Z\S*(?:GDAL|OGR|CPL|VSI|pdal)\S*|UND GEOS\w*Interrupt", listed
        )
        == []
    )


def test_the_zip_unpacks_laz_though_it_lost_the_right_to_run(unpacked, tmp_path):
    assert not os.access(unpacked / "clearway/clearway_laz", os.X_OK)
    (tmp_path / "profiles/default/python").mkdir(parents=True)
    (tmp_path / "profiles/default/python/plugins").symlink_to(unpacked)
    try_zip.measure_heights(ROOT / "sample_projects/salt_lake_plat", tmp_path)
    assert {row["height_src"] for row in rows(tmp_path / "heights.gpkg", "buildings")} == {"lidar"}


def test_the_plugin_manager_installs_and_upgrades_it_from_a_repository(archive, tmp_path):
    try_zip.upgrade(archive, tmp_path)
    assert (tmp_path / "profiles/default/python/plugins/clearway/docs/guide/install.md").exists()


def loader_in(folder):
    specification = importlib.util.spec_from_file_location("loader", folder / "__init__.py")
    module = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    return module


@pytest.mark.parametrize(("offsets", "word"), [((-2, -1), "newer"), ((1, 2), "older"), ((-1, 1), None), ((0,), None)])
def test_any_patch_of_the_series_loads_and_one_outside_those_checked_says_so(tmp_path, offsets, word):
    for name in ("__init__.py", "clearway_native.so"):
        (tmp_path / name).symlink_to(PLUGINS / "clearway" / name)
    checked = " ".join(f"{SERIES}.{int(PATCH) + offset}" for offset in offsets)
    metadata = (PLUGINS / "clearway/metadata.txt").read_text()
    (tmp_path / "metadata.txt").write_text(re.sub("checkedIn=.*", f"checkedIn={checked}", metadata))
    plugin = loader_in(tmp_path).classFactory(None)
    assert plugin.native.clearwayAddProvider
    assert plugin.caution.startswith(f"QGIS {RELEASE} is {word} than") if word else plugin.caution == ""


@pytest.mark.parametrize(("built_for", "cause"), [("QGIS 3.38", "built for QGIS 3.38"), (None, "another build")])
def test_in_another_qgis_it_says_so_and_loads_nothing(unpacked, tmp_path, capsys, built_for, cause):
    shutil.copy(unpacked / "clearway/__init__.py", tmp_path)
    (tmp_path / "clearway_native.so").write_text("not for this machine")
    metadata = (unpacked / "clearway/metadata.txt").read_text()
    (tmp_path / "metadata.txt").write_text(f"[general]\nbuiltFor={built_for}" if built_for else metadata)
    loader_in(tmp_path).classFactory(None).initProcessing()
    message = capsys.readouterr().err
    assert cause in message
    assert "build Clearway for this one" in message


def test_qgis_lets_the_loader_speak_in_any_release(unpacked):
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(unpacked / "clearway/metadata.txt", encoding="utf-8")
    least, most = (
        tuple(map(int, metadata["general"][f"qgis{end}Version"].split("."))) for end in ("Minimum", "Maximum")
    )
    assert least < (3, 22) < (4, 2) < most


def test_cmake_installs_under_the_prefix_that_it_is_given(tmp_path):
    command = ["cmake", "--install", PLUGINS.parent, "--prefix", "/mine"]
    subprocess.run(command, env={**os.environ, "DESTDIR": str(tmp_path)}, check=True)
    assert (tmp_path / "mine/lib/qgis/plugins/clearway_loader.so").exists()


@pytest.fixture(scope="module")
def upgrades(unpacked, tmp_path_factory):
    """What a desktop saw as one ZIP was installed over another."""
    folder = tmp_path_factory.mktemp("Müller ż")
    changes = {
        "this": ("metadata.txt", lambda held: held),
        "newer": ("clearway_native.so", lambda held: held + b"\0"),
        "other": ("metadata.txt", lambda held: held.replace(b"builtFor=QGIS 3.", b"builtFor=QGIS 2.")),
    }
    for name, (changed, change) in changes.items():
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
            for file in filter(Path.is_file, (unpacked / "clearway").iterdir()):
                held = file.read_bytes()
                archive.writestr(f"clearway/{file.name}", change(held) if file.name == changed else held)
    (folder / "second").symlink_to(PLUGINS / "clearway")
    script, no_plugins = Path(__file__).with_name("desktop_upgrades.py"), tmp_path_factory.mktemp("empty")
    done = run_desktop(script, folder, PLUGINS.parent / "screenshots", str(no_plugins))
    assert done.returncode == 0, done.stderr
    return json.loads((folder / "seen.json").read_text(encoding="utf-8"))


def test_the_zip_installs_over_itself_while_it_runs(upgrades):
    assert upgrades["installed again"] == {"docks": 1, "provider": True, "said": ""}


def test_another_zip_over_the_running_one_says_what_to_do(upgrades):
    assert upgrades["newer"] == {"docks": 0, "provider": False, "said": "Restart QGIS to finish the update."}
    assert "Install the ZIP for QGIS 3." in upgrades["for another QGIS"]["said"]


def test_a_second_copy_stays_off_and_takes_nothing_from_the_first(upgrades):
    assert "installed twice" in upgrades["second copy on"]["said"]
    assert upgrades["second copy on"]["docks"] == 1
    assert upgrades["second copy off"] == {"docks": 1, "provider": True, "said": ""}


def test_work_on_a_sample_outlives_the_plugin(upgrades):
    assert upgrades["uninstalled"] == {"docks": 0, "provider": False, "said": ""}
    result = Path(upgrades["result"])
    assert result.parents[1].name == "helsinki"
    assert rows(result, "summary")[0]["people"] == 20
