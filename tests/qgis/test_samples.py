"""The sample projects open where they lie, and the demo runs."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from qgis.PyQt.QtGui import QImage
from support import ROOT, rows


@pytest.mark.parametrize(("name", "credit"), [("salt_lake_plat", "made downtown"), ("helsinki", "OpenStreetMap")])
def test_a_copied_sample_opens_with_its_own_files_and_its_credit(project, tmp_path, name, credit):
    folder = shutil.copytree(ROOT / "sample_projects" / name, tmp_path / name)
    assert project.read(str(folder / f"{name}.qgz"))
    assert credit in project.readEntry("CopyrightLabel", "/Label")[0]
    assert len(project.mapLayers()) >= 7
    for layer in project.mapLayers().values():
        assert layer.source().startswith(str(folder))
        assert layer.featureCount() > 0


@pytest.mark.parametrize("name", ["salt_lake_plat", "helsinki"])
def test_a_sample_asks_for_no_font_that_a_machine_may_lack(name):
    with zipfile.ZipFile(ROOT / "sample_projects" / name / f"{name}.qgz") as archive:
        assert b"fontFamily" not in archive.read(f"{name}.qgs")


def test_the_demo_measures_the_made_heights_draws_its_map_and_ends_with_a_decision(tmp_path):
    command = [sys.executable, ROOT / "scripts/demo.py", "--output", tmp_path, "--people", "60", "--replicates", "2"]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert "no verdict" in printed
    assert 'Against the baseline, "retrofit" is' in printed
    layouts = {layout["layout"]: layout for layout in rows(tmp_path / "helsinki/study.gpkg", "layouts")}
    assert (
        layouts["heavy"]["cars"] == layouts["retrofit"]["cars"] > layouts["light"]["cars"] > layouts["no_cars"]["cars"]
    )
    assert not layouts["heavy"]["exact_cars"]
    (findings,) = rows(tmp_path / "helsinki/kerbs.gpkg", "summary")
    assert findings["sentence"].splitlines()[0] in " ".join(printed.split())
    for building in rows(tmp_path / "buildings.gpkg"):
        assert building["height_src"] == "lidar"
        assert building["height_m"] == pytest.approx(building["made_m"], abs=0.4)
    for layout in ("light", "heavy"):
        assert rows(tmp_path / f"{layout}.gpkg", "summary")[0]["people"] == 60
    image = QImage(str(tmp_path / "map.png"))
    assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 50
