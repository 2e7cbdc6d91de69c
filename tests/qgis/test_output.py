"""No run loses a file, leaves half of one, or crashes when things go away under it."""

import os
import resource
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingModelChildParameterSource,
    QgsVectorLayer,
)
from support import PLUGINS, Feedback, box, point, rows, street
from test_modeler import steps
from test_osm import town

DOTS = [point(x, y) for x in range(3) for y in range(3)]


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def prepared(space, project, **given):
    """An algorithm as a background task has it, after the main thread's part."""
    context = QgsProcessingContext()
    context.setProject(project)
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("clearway:simulate")
    parameters, feedback = space.parameters(**given), Feedback()
    assert algorithm.prepare(parameters, context, feedback)
    return lambda: algorithm.runPrepared(parameters, context, feedback)


def test_an_output_that_is_an_input_is_refused_under_any_name(space, project):
    earlier = space.run("simulate", **street())
    link = space.folder / "link.gpkg"
    link.symlink_to(earlier.path)
    sites = earlier.outputs["SITES_LAYER"]
    loaded = project.addMapLayer(QgsVectorLayer(sites, "sites"))
    for assembly, output in ((sites, earlier.path), (sites, link), (loaded.id(), earlier.path), (loaded, link)):
        assert "also an input" in space.refusal("simulate", **street(ASSEMBLY=assembly), OUTPUT=output)


def test_a_geopackage_with_other_layers_is_not_replaced(space):
    theirs = space.layer("theirs", DOTS)
    assert "did not write (theirs)" in space.refusal("simulate", **street(), OUTPUT=theirs)
    ours = space.run("simulate", **street()).path
    gdal.VectorTranslate(str(ours), theirs, accessMode="update", layerName="notes")
    assert "did not write (notes)" in space.refusal("simulate", **street(), OUTPUT=ours)
    namesake = space.layer("hulls", DOTS)
    assert "did not write (hulls)" in space.refusal("hulls", INPUT=DOTS, OUTPUT=namesake)


def test_another_algorithms_file_is_not_replaced(space):
    site = space.run("osm", INPUT=town().save(space.folder / "town.osm")).path
    before = site.read_bytes()
    assert 'written by "osm"' in space.refusal("simulate", **street(), OUTPUT=site)
    assert site.read_bytes() == before


def test_every_algorithm_replaces_its_own_file_and_no_other(space):
    def given(name):
        def resolved(value):
            if isinstance(value, list):
                return [resolved(each) for each in value]
            is_made = isinstance(value, QgsProcessingModelChildParameterSource)
            return made[value.outputChildId()].outputs[value.outputName()] if is_made else value

        return {key: resolved(value) for key, value in plan[name].items()}

    plan = {name: values for name, values in steps(space).items() if name != "report"}
    made = {}
    for name in plan:
        algorithm = name.partition("_")[0]
        made[name] = space.run(algorithm, **given(name), OUTPUT=space.folder / f"{name}.gpkg")
        space.run(algorithm, **given(name), OUTPUT=made[name].path)
        if name != "hulls":
            maker = "compare" if name == "merge" else algorithm
            assert f'written by "{maker}"' in space.refusal("hulls", INPUT=DOTS, OUTPUT=made[name].path)


def process_when_writing(space, output):
    """A `qgis_process` that has begun to write."""
    profile = {**os.environ, "QGIS_PLUGINPATH": str(PLUGINS), "QGIS_CUSTOM_CONFIG_PATH": str(space.folder / "profile")}
    subprocess.run(["qgis_process", "plugins", "enable", "clearway"], env=profile, check=True)
    crowd = [(point(0, 0), {"count": 300})]
    given = space.parameters(**street(ORIGINS=crowd, KEEP_SAMPLES=True, SAMPLE_S=0.1), OUTPUT=output)
    words = ["qgis_process", "run", "clearway:simulate", "--", *(f"{key}={value}" for key, value in given.items())]
    process = subprocess.Popen(words, env=profile)
    while not any(output.parent.glob(".clearway-*/*")):
        assert process.poll() is None
        time.sleep(0.002)
    return process


def test_ctrl_c_during_the_writing_keeps_the_old_file(space):
    (space.folder / "out").mkdir()
    output = space.run("simulate", **street(), OUTPUT=space.folder / "out/result.gpkg").path
    before = contents(output.parent)
    process = process_when_writing(space, output)
    process.send_signal(signal.SIGINT)
    assert process.wait() != 0
    assert contents(output.parent) == before


def test_the_next_run_clears_what_a_killed_one_left_but_not_what_a_live_one_holds(space):
    (space.folder / "out").mkdir()
    output = space.folder / "out/result.gpkg"
    process = process_when_writing(space, output)
    process.send_signal(signal.SIGSTOP)
    try:
        space.run("simulate", **street(), OUTPUT=output)
        assert any(output.parent.glob(".clearway-*/*"))
    finally:
        process.kill()
        process.wait()
    space.run("simulate", **street(), OUTPUT=output)
    assert list(output.parent.iterdir()) == [output]


def test_a_project_saved_in_a_result_is_not_lost(space, project):
    ours = space.run("simulate", **street()).path
    assert project.write(f"geopackage:{ours}?projectName=mine")
    assert "qgis_projects" in space.refusal("simulate", **street(), OUTPUT=ours)


@pytest.mark.parametrize(("name", "cause"), [("no/such.gpkg", "does not exist"), ("result.shp", "ends in .gpkg")])
def test_an_output_that_cannot_be_written_is_refused(space, name, cause):
    assert cause in space.refusal("simulate", **street(), OUTPUT=space.folder / name)


def test_a_second_run_replaces_a_loaded_result(space, project):
    first = space.run("simulate", **street())
    people = project.addMapLayer(QgsVectorLayer(first.outputs["PEOPLE_LAYER"], "people"))
    assert len(list(people.getFeatures())) == 1
    space.run("simulate", **street(ORIGINS=DOTS), OUTPUT=first.path)
    assert len(list(people.getFeatures())) == people.featureCount() == 9
    assert QgsVectorLayer(first.outputs["TRAJECTORIES_LAYER"]).featureCount() == 9
    people.startEditing()
    assert "being edited" in space.refusal("simulate", **street(), OUTPUT=first.path)
    people.rollBack()


def test_a_cancel_in_each_stage_leaves_the_folder_as_it_was(space):
    given = space.parameters(**street(BUILDINGS=[(box(20, 12, 30, 22), {"damage": "collapse"})]))
    stages = space.run("simulate", **given).stages
    assert len(set(stages)) >= 5
    before = contents(space.folder)
    for stage in stages:
        with pytest.raises(QgsProcessingException, match="cancelled"):
            space.run("simulate", Feedback(cancel_at=stage), **given)
        assert contents(space.folder) == before


def test_a_full_disk_leaves_the_folder_as_it_was(space):
    given = space.parameters(**street(ORIGINS=DOTS, KEEP_SAMPLES=True))
    size = space.run("simulate", **given).path.stat().st_size
    before = contents(space.folder)
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    try:
        for room in (size // 20, size // 2, size - 1):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
            assert "could not be written" in space.refusal("simulate", **given)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert contents(space.folder) == before


def test_a_run_goes_on_after_its_layers_are_removed(space, project):
    layer = project.addMapLayer(QgsVectorLayer(space.layer("dots", DOTS), "dots"))
    run = prepared(space, project, **street(ORIGINS=layer.id()))
    project.clear()
    assert run()["ARRIVED"] == 9


def test_unloading_cancels_a_run_and_removes_the_provider(space, project, plugin):
    run = prepared(space, project, **street())
    plugin.unload()
    try:
        assert QgsApplication.processingRegistry().providerById("clearway") is None
        with pytest.raises(QgsProcessingException, match="cancelled"):
            run()
    finally:
        plugin.initProcessing()


def test_two_runs_at_once_give_the_same(space, project):
    outputs = [space.folder / name for name in ("one.gpkg", "two.gpkg")]
    runs = [prepared(space, project, **street(ORIGINS=DOTS), OUTPUT=output) for output in outputs]
    threads = [threading.Thread(target=run) for run in runs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    one, two = ([each["end_s"] for each in rows(output, "people")] for output in outputs)
    assert one == two
    assert len(one) == 9


def test_nothing_is_written_beside_a_result_that_serves_as_an_input(space):
    barriers = space.run("hulls", INPUT=DOTS).path
    before = contents(space.folder)
    space.run("hulls", INPUT=str(space.folder / "input1.gpkg"), BARRIERS=barriers, OUTPUT="TEMPORARY_OUTPUT")
    assert contents(space.folder) == before


def test_a_temporary_output_is_a_geopackage(space):
    for name, given in (("hulls", {"INPUT": DOTS}), ("simulate", street())):
        assert Path(space.run(name, **given, OUTPUT="TEMPORARY_OUTPUT").path).suffix == ".gpkg"
