"""How Processing loads a result."""

import sys
from pathlib import Path

import pytest
from qgis.core import QgsApplication
from support import box, point, street


@pytest.fixture
def load(space):
    sys.path.append(str(Path(QgsApplication.pkgDataPath()) / "python/plugins"))
    processing = __import__("processing")
    __import__("processing.core.ProcessingConfig").core.ProcessingConfig.ProcessingConfig.initialize()
    return lambda name, **given: processing.runAndLoadResults(f"clearway:{name}", space.parameters(**given))


def shown(project):
    nodes = project.layerTreeRoot().findLayers()
    return {node.layer().customProperty("clearway/table"): node.layer() for node in nodes if node.isVisible()}


def test_a_comparison_has_a_group_for_each_layout_and_a_rerun_replaces_it(space, load, project):
    layouts = [
        space.layer(name, [car])
        for name, car in (("a", box(5, 5, 9, 7)), ("b", box(5, 6, 9, 8)), ("shut", box(30, -10, 32, 10)))
    ]
    for _ in range(2):
        load("compare", **street(DURATION=60), LAYOUTS=layouts, REPLICATES=8, OUTPUT=space.folder / "study.gpkg")
    (result,) = project.layerTreeRoot().children()
    assert result.name() == "Clearway: study"
    assert len(result.findLayers()) == len(project.mapLayers())
    groups = result.findGroup("Layouts").children()
    assert [(group.name(), group.isVisible()) for group in groups] == [
        ("a (baseline)", False),
        ("b (equivalent)", False),
        ("shut (worse)", True),
    ]
    assert shown(project)["cut_off_change_3"].featureCount() > 0


def test_a_rerun_replaces_its_result_in_a_project_that_was_moved(space, load, project):
    first, second = space.folder / "first", space.folder / "second"
    first.mkdir()
    given = street(DURATION=5)
    load("simulate", **given, OUTPUT=first / "run.gpkg")
    project.write(str(first / "project.qgz"))
    project.clear()
    project.read(str(first.rename(second) / "project.qgz"))
    load("simulate", **given, OUTPUT=second / "run.gpkg")
    (result,) = project.layerTreeRoot().children()
    assert len(result.findLayers()) == len(project.mapLayers())


def test_two_results_never_share_a_name(space, load, project):
    for name in ("weak", "strong"):
        (space.folder / name).mkdir()
        load("simulate", **street(DURATION=5), OUTPUT=space.folder / name / "run.gpkg")
    assert [group.name() for group in project.layerTreeRoot().children()] == ["Clearway: run (2)", "Clearway: run"]


def test_a_large_crowd_opens_on_a_share_of_its_paths(load, project):
    origins = [point(x, y) for x in range(60) for y in range(50)]
    load("simulate", AREA=[box(-5, -5, 90, 55)], ASSEMBLY=[box(80, 0, 85, 50)], ORIGINS=origins, DURATION=1)
    assert "trajectories" not in shown(project)
    assert shown(project)["some_trajectories"].featureCount() == 1500
