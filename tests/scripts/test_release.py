"""The plugin repository, and the script that publishes it. tests/qgis/test_package.py installs from one."""

import os
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from plugin_repository import write_repository

ROOT = Path(__file__).resolve().parents[2]


def made_zip(folder, series, system="Linux", qt=5):
    metadata = (ROOT / "metadata.txt").read_text()
    for name, value in {
        "PROJECT_VERSION": "1.2.3",
        "QGIS_SERIES": series,
        "QGIS_QT_MAJOR": qt,
        "CMAKE_SYSTEM_NAME": system,
    }.items():
        metadata = metadata.replace(f"@{name}@", str(value))
    folder.mkdir(exist_ok=True)
    path = folder / f"clearway-1.2.3-qgis-{series}-qt{qt}-{system.lower()}.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("clearway/metadata.txt", metadata)
    return path


def offers(listing):
    tags = ("qgis_minimum_version", "qgis_maximum_version", "download_url")
    return [tuple(map(entry.findtext, tags)) for entry in ElementTree.parse(listing).getroot()]


def test_each_system_has_a_list_with_one_entry_for_each_series(tmp_path):
    zips = [made_zip(tmp_path, "3.44"), made_zip(tmp_path, "4.2", qt=6), made_zip(tmp_path, "3.44", "Windows")]
    write_repository(zips, "https://example.org/v1/", tmp_path / "site")
    old, new, windows = (f"https://example.org/v1/{path.name}" for path in zips)
    assert offers(tmp_path / "site/plugins-linux.xml") == [("3.44.0", "3.44.99", old), ("4.2.0", "4.2.99", new)]
    assert offers(tmp_path / "site/plugins-windows.xml") == [("3.44.0", "3.44.99", windows)]
    assert all((tmp_path / "site" / path.name).exists() for path in zips)


def test_two_zips_that_qgis_could_not_tell_apart_are_refused(tmp_path):
    with pytest.raises(ValueError, match="one series and system"):
        write_repository([made_zip(tmp_path, "3.44"), made_zip(tmp_path, "3.44", qt=6)], "", tmp_path / "site")


def publish(folder, tag, *zips):
    """With a `gh` that prints what it is asked."""
    (folder / "gh").write_text('#!/bin/sh\necho "$@"\nfor file; do case $file in *.xml) cat "$file";; esac; done\n')
    (folder / "gh").chmod(0o755)
    given = {
        "PATH": f"{folder}:{os.environ['PATH']}",
        "GITHUB_SERVER_URL": "https://example.org",
        "GITHUB_REPOSITORY": "a/b",
    }
    return subprocess.run(
        ["bash", ROOT / "scripts/release/publish.sh", tag, *zips], env=given, capture_output=True, text=True
    )


def test_a_release_lists_what_passed_and_a_series_that_two_jobs_built_once(tmp_path):
    done = publish(tmp_path, "v1.2.3", made_zip(tmp_path / "ltr", "3.44"), made_zip(tmp_path / "named", "3.44"))
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("release create v1.2.3 ")
    assert (
        done.stdout.count("https://example.org/a/b/releases/download/v1.2.3/clearway-1.2.3-qgis-3.44-qt5-linux.zip")
        == 1
    )
    assert "plugins-windows.xml" not in done.stdout


def test_nothing_is_published_for_another_version_or_when_no_job_passed(tmp_path):
    for done in (publish(tmp_path, "v1.2.4", made_zip(tmp_path, "3.44")), publish(tmp_path, "v1.2.3", "dist/*/*.zip")):
        assert (done.returncode, done.stdout) == (1, "")
