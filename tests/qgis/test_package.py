"""The ZIP and the installed plugin, away from the build."""

import configparser
import importlib.util
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from qgis.core import Qgis
from support import PLUGINS, ROOT, rows, street


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    made = subprocess.run(["bash", ROOT / "scripts/package.sh", PLUGINS.parent], check=True, stdout=subprocess.PIPE)
    archive = Path(made.stdout.decode().splitlines()[-1])
    assert f"qgis-{Qgis.version().split('-')[0]}-qt" in archive.name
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
    assert (plugin / "sample_projects/helsinki/helsinki.qgz").exists()
    assert str(ROOT).encode() not in (plugin / "clearway_native.so").read_bytes()

    fresh = {**os.environ, "QGIS_PLUGINPATH": str(unpacked), "QGIS_CUSTOM_CONFIG_PATH": str(space.folder / "profile")}
    given = space.parameters(**street())
    for words in (
        ["plugins", "enable", "clearway"],
        ["run", "clearway:simulate", "--", *map("{0[0]}={0[1]}".format, given.items())],
    ):
        subprocess.run(["qgis_process", *words], env=fresh, check=True, cwd=space.folder)
    assert rows(given["OUTPUT"], "summary")[0]["arrived"] == 1


@pytest.mark.parametrize(("built_for", "cause"), [("QGIS 3.40.1", "built for QGIS 3.40.1"), (None, "another build")])
def test_in_another_qgis_it_says_so_and_loads_nothing(unpacked, tmp_path, capsys, built_for, cause):
    shutil.copy(unpacked / "clearway/__init__.py", tmp_path)
    (tmp_path / "clearway_native.so").write_text("not for this machine")
    metadata = (unpacked / "clearway/metadata.txt").read_text()
    (tmp_path / "metadata.txt").write_text(f"[general]\nbuiltFor={built_for}" if built_for else metadata)
    specification = importlib.util.spec_from_file_location("misfit", tmp_path / "__init__.py")
    module = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    module.classFactory(None).initProcessing()
    message = capsys.readouterr().err
    assert cause in message
    assert "build Clearway against it" in message


def test_qgis_lets_the_loader_speak_in_any_release(unpacked):
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(unpacked / "clearway/metadata.txt", encoding="utf-8")
    least, most = (
        tuple(map(int, metadata["general"][f"qgis{end}Version"].split("."))) for end in ("Minimum", "Maximum")
    )
    assert least < (3, 22) < (4, 2) < most
