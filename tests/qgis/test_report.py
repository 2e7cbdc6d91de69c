"""`report`, and the layer tree that it shares with Processing and the dock."""

import csv
import hashlib
import resource
import shutil
import signal
import sqlite3
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from lanes import across_the_lane, fence, lane, pinch
from qgis.core import (
    QgsApplication,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemManualTable,
    QgsLayoutItemMap,
    QgsLayoutItemPicture,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QCoreApplication
from releases import RELEASES, unpack
from support import Feedback, Workspace, box, point, rows, street
from support import line as polyline

NAME = "=1+1 [% 6*7 %] <b>ö $CURRENT_DATE"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("report"))


@pytest.fixture(scope="module")
def run(shared):
    """Two people walk, and one of them past a car."""
    houses = [(box(10, 6, 20, 10), {"height_m": 5.0, "damage": "facade", "osm_id": "w1"})]
    given = street(ORIGINS=[point(0, 0), point(0, -2)], BUILDINGS=houses, CARS=[box(30, -1, 34, 1)], KEEP_SAMPLES=True)
    return shared.run("simulate", **given).path


@pytest.fixture(scope="module")
def study(shared):
    """The second layout, with a name full of traps, shuts everybody in."""
    shut = QgsVectorLayer(shared.layer("shut", [box(30, -10, 32, 10)]), NAME)
    layouts = [shared.layer("open", [box(12, 4, 16, 6)]), shut]
    given = street(ORIGINS=[(point(0, y), {"count": 3}) for y in (-3, 0, 3)], DURATION=100)
    return shared.run("compare", **given, LAYOUTS=layouts, REPLICATES=8).path


@pytest.fixture(scope="module")
def handed_on(shared, study):
    """The study's report, moved away from where it was written."""
    made = shared.run("report", INPUT=study, OUTPUT=shared.folder / "l'été", TITLE=NAME, CREDITS="City survey, CC0")
    return Path(shutil.move(made.path, shared.folder / "elsewhere"))


@pytest.fixture(scope="module")
def of_run(shared, run):
    return shared.run("report", INPUT=run, OUTPUT=shared.folder / "of_run").path


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path: path.is_file() and hashlib.sha256(path.read_bytes()).digest() for path in folder.rglob("*")}


def items(project, kind):
    layout = project.layoutManager().layouts()[0]
    return [item for item in (*layout.items(), *layout.multiFrames()) if isinstance(item, kind)]


def words(project):
    return [label.currentText() for label in items(project, QgsLayoutItemLabel)]


def cells(project):
    tables = items(project, QgsLayoutItemManualTable)
    return [[cell.content() for cell in row] for each in tables for row in each.tableContents()]


def test_the_project_works_wherever_its_folder_goes(handed_on, project):
    assert project.read(str(handed_on / "project.qgz"))
    assert all(layer.isValid() and layer.source().startswith(str(handed_on)) for layer in project.mapLayers().values())
    charts = {Path(picture.picturePath()) for picture in items(project, QgsLayoutItemPicture)}
    assert charts == set(handed_on.glob("charts/*.svg")) != set()
    pages = project.layoutManager().layouts()[0].pageCollection().pageCount()
    assert (handed_on / "report.pdf").read_bytes().count(b"/Type /Page\n") == pages


def test_the_project_names_no_folder_of_its_author(handed_on):
    with zipfile.ZipFile(handed_on / "project.qgz") as archive:
        assert handed_on.parent.name not in archive.read("project.qgs").decode()


def test_the_pages_say_what_the_result_says_and_show_names_as_typed(handed_on, study, project):
    project.read(str(handed_on / "project.qgz"))
    text = words(project)
    assert NAME in text
    assert rows(study, "layouts")[1]["sentence"] in text
    assert not any("42" in line and "<b>" in line for line in text)
    assert "City survey, CC0" in text
    assert any("aftershocks" in line for line in text)
    assert ["Cut off from every site (people)", NAME, "0.0", "9.0"] in [row[:4] for row in cells(project)]
    assert ["Seed", "1"] in cells(project)
    assert ["Least difference that matters", "5 s"] in cells(project)
    assert ["Assembly sites", "assembly"] in [[row[0], row[1].lower()[:8]] for row in cells(project)]


def test_the_first_page_gives_all_who_count_as_the_whole_duration(handed_on, project):
    project.read(str(handed_on / "project.qgz"))
    found = cells(project)
    headings = next(row for row in found if "Trapped by the collapse (people)" in row[1:])
    assert headings[1:3] == ["Trapped by the collapse (people)", "Cut off from every site (people)"]
    assert found[found.index(headings) + 2][1:3] == ["0.0", "9.0"]
    assert any("counts as 100 s: the trapped, the cut off" in each for each in words(project))


def test_the_page_of_necks_lists_those_that_it_numbers(space, project):
    gate = [box(20, -10, 22, -0.4), box(20, 0.4, 22, 10)]
    lanes = [(polyline((-10, 0), (60, 0)), {"name": "Mill Lane"})]
    given = street(ORIGINS=[(point(0, 0), {"count": 60})], STREETS=lanes)
    layouts = [space.layer("shut", [box(20, -10, 22, 10)]), space.layer("gate", gate)]
    study = space.run("compare", **given, LAYOUTS=layouts, REPLICATES=2, DURATION=150)
    project.read(str(space.run("report", INPUT=study.path, OUTPUT=space.folder / "report").path / "project.qgz"))
    neck = study.rows("necks_2")[0]
    figures = [str(neck["at_once"]), f"{neck['length_m']:.0f}", f"{neck['density']:.1f}"]
    assert ["1", "Mill Lane", "Car", "0.8", *figures, "2", "2"] in cells(project)
    assert words(project).count("No queue formed.") == 1
    assert any("in how many of the 2 earthquakes" in each for each in words(project))


def test_the_maps_of_a_page_show_one_place_at_one_scale(handed_on, project):
    project.read(str(handed_on / "project.qgz"))
    maps = [each for each in items(project, QgsLayoutItemMap) if each.id().startswith("Who is cut off:")]
    assert len(maps) == 2
    assert maps[0].page() == maps[1].page()
    assert maps[0].extent() == maps[1].extent()
    assert maps[0].scale() == pytest.approx(maps[1].scale())
    drawn = [{layer.customProperty("clearway/table") for layer in each.layers()} for each in maps]
    assert sorted(each & {"cut_off_1", "cut_off_2"} == {"cut_off_1"} for each in drawn) == [False, True]


def test_a_legend_explains_what_any_map_of_its_page_shows_and_no_more(handed_on, study, project):
    assert rows(study, "cut_off_1") == []
    project.read(str(handed_on / "project.qgz"))
    page = next(each.page() for each in items(project, QgsLayoutItemMap) if each.id().startswith("Who is cut off:"))
    keys = {}
    for legend in items(project, QgsLayoutItemLegend):
        if legend.page() == page:
            entries = legend.model().layerLegendNodes(legend.model().rootGroup().findLayers()[0])
            keys[legend.title()] = [entry.data(0) for entry in entries]
    assert len(keys["Who is cut off"]) == 5
    assert keys["Barriers"] == ["Parked car"]


def test_the_tree_opens_on_what_the_layout_changes(handed_on, project):
    project.read(str(handed_on / "project.qgz"))
    layouts = project.layerTreeRoot().findGroup("Layouts")
    assert [group.name() for group in layouts.children()] == ["open (baseline)", f"{NAME} (worse)"]
    assert layouts.isMutuallyExclusive()
    shown = {node.layer().customProperty("clearway/table") for node in layouts.findLayers() if node.isVisible()}
    assert {"cut_off_change_2", "barriers_2"} <= shown
    assert not any(name.endswith("_1") for name in shown)


def test_tables_keep_their_numbers_and_run_no_formula(handed_on, study):
    written = table(handed_on / "tables/verdict.csv")
    assert {row["layout"] for row in written} == {"open", f"'{NAME}"}
    assert [float(row["diff"]) if row["diff"] else None for row in written] == [
        row["diff"] for row in rows(study, "verdict")
    ]
    assert any(row["diff"].startswith("-") for row in written)


def test_shapefiles_hold_every_map_layer_with_its_style(handed_on, of_run, run, study):
    for name in ("people", "trajectories", "speed_paths", "hulls", "rubble", "samples"):
        shapefile = of_run / f"shapefiles/{name}.shp"
        assert [set(row) for row in rows(shapefile)] == [set(row) for row in rows(run, name)]
        assert all(shapefile.with_suffix(ending).exists() for ending in (".prj", ".cpg", ".qml"))
    assert QgsVectorLayer(str(of_run / "shapefiles/rubble.shp")).renderer().type() == "graduatedSymbol"
    assert (
        [row["layout"] for row in rows(handed_on / "shapefiles/hulls.shp")]
        == ["open"] * len(rows(study, "hulls_1"))
        != []
    )


def test_the_dictionary_explains_every_field(handed_on, of_run):
    for folder in (handed_on, of_run):
        entries = table(folder / "fields.csv")
        assert [(row["layer"], row["field"]) for row in entries if not row["meaning"]] == []
        assert {path.stem for path in folder.glob("*/*.[cs][sh][vp]")} <= {row["layer"] for row in entries}


def test_openstreetmap_is_credited_unasked(of_run, project):
    project.read(str(of_run / "project.qgz"))
    assert any("© OpenStreetMap contributors" in line for line in words(project))


def test_a_second_report_replaces_the_first_and_keeps_all_that_is_the_users(space, handed_on, run):
    folder = Path(shutil.copytree(handed_on, space.folder / "report"))
    (folder / "tables/notes.csv").write_text("mine")
    assert space.run("report", INPUT=run, OUTPUT=folder).warnings == []
    assert not (folder / "tables/verdict.csv").exists()
    (folder / "project.qgz").write_text("edited")
    assert "earlier-1" in space.run("report", INPUT=run, OUTPUT=folder).warnings[0]
    assert (folder / "earlier-1/project.qgz").read_text() == "edited"
    assert (folder / "earlier-1/data/result.gpkg").exists()
    assert (folder / "tables/notes.csv").read_text() == "mine"


@pytest.mark.parametrize("stage", ["shapefiles", "Printing"])
def test_a_cancelled_report_leaves_the_folder_as_it_was(space, of_run, run, stage):
    before = contents(of_run.parent)
    for folder in (of_run, of_run.parent / "new"):
        with pytest.raises(QgsProcessingException, match="cancelled"):
            space.run("report", Feedback(cancel_at=stage), INPUT=run, OUTPUT=folder)
    assert contents(of_run.parent) == before


class FillsTheDisk(Feedback):
    def setProgressText(self, text):  # noqa: N802
        if self.cancel_at in text:
            resource.setrlimit(resource.RLIMIT_FSIZE, (600, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))


@pytest.mark.parametrize("stage", ["Copying", "shapefiles", "tables", "Printing"])
def test_a_full_disk_leaves_the_folder_as_it_was(space, of_run, run, stage):
    before = contents(of_run)
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    try:
        message = space.refusal("report", feedback=FillsTheDisk(stage), INPUT=run, OUTPUT=of_run)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert "could not be written" in message
    assert contents(of_run) == before


@pytest.mark.parametrize(("name", "cause"), [("report.pdf", "report.pdf, which Clearway"), ("tables", "in place")])
def test_a_users_file_in_the_way_is_refused_and_nothing_moves(space, run, name, cause):
    (space.folder / name).write_text("mine")
    before = contents(space.folder)
    assert cause in space.refusal("report", INPUT=run, OUTPUT=space.folder)
    assert contents(space.folder) == before


def test_what_is_no_result_is_refused_by_name(space, run, of_run):
    newer = shutil.copy(run, space.folder / "newer.gpkg")
    with closing(sqlite3.connect(newer)) as database, database:
        database.execute("UPDATE run_info SET value = '99' WHERE key = 'format_version'")
    (space.folder / "cut.gpkg").write_bytes(run.read_bytes()[:5000])
    for path, cause in (
        (newer, "newer.gpkg has format_version 99"),
        (space.layer("plain", [point(0, 0)]), "plain.gpkg is no result"),
        (space.folder / "cut.gpkg", "cut.gpkg is no GeoPackage"),
        (space.folder / "gone.gpkg", "no file /gone.gpkg"),
    ):
        assert cause in space.refusal("report", INPUT=path, OUTPUT=space.folder / "report")
    assert not (space.folder / "report").exists()
    assert "also an input" in space.refusal("report", INPUT=of_run / "data/result.gpkg", OUTPUT=of_run)


def start_task(space, run):
    context, feedback, outcome = QgsProcessingContext(), Feedback(), []
    context.setProject(QgsProject.instance())
    algorithm = QgsApplication.processingRegistry().algorithmById("clearway:report")
    task = QgsProcessingAlgRunnerTask(
        algorithm, {"INPUT": str(run), "OUTPUT": str(space.folder / "report")}, context, feedback
    )
    task.executed.connect(lambda succeeded, _: outcome.append(succeeded))
    QgsApplication.taskManager().addTask(task)
    return task, feedback, outcome, context


def wait_until(condition, step=QCoreApplication.processEvents):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.01)


def test_it_runs_in_the_background_while_the_project_is_closed(space, run, project):
    _task, feedback, outcome, _context = start_task(space, run)
    wait_until(lambda: "Printing the pages" in feedback.stages)
    project.clear()
    wait_until(lambda: outcome)
    assert outcome == [True]
    assert (space.folder / "report/report.pdf").read_bytes().startswith(b"%PDF")
    assert not project.mapLayers()


def test_a_cancel_frees_the_worker_while_the_main_thread_waits_for_it(space, run):
    task, feedback, outcome, _context = start_task(space, run)
    wait_until(lambda: "Printing the pages" in feedback.stages)
    task.cancel()
    wait_until(lambda: not any(space.folder.iterdir()), step=lambda: None)
    wait_until(lambda: outcome)
    assert outcome == [False]


def test_the_limits_are_those_of_the_run(space, of_run, project):
    project.read(str(of_run / "project.qgz"))
    usual = " ".join(words(project))
    assert "know which streets it closed" in usual
    assert "The damage was stated" in usual

    limited = space.run("simulate", **street(BUILDINGS=[box(10, 6, 20, 10)], KNOWLEDGE="limited"))
    project.read(str(space.run("report", INPUT=limited.path, OUTPUT=space.folder / "limited").path / "project.qgz"))
    said = " ".join(words(project))
    assert "know which streets it closed" not in said
    assert "only when they see its rubble" in said
    assert "drawn by structural class" in said


def test_the_clear_area_is_said_to_change_as_its_table_has_it(handed_on, study, project):
    (change,) = [row for row in rows(study, "verdict") if row["measure"] == "hull_m2" and row["diff"] is not None]
    assert change["ci_high"] < 0
    project.read(str(handed_on / "project.qgz"))
    said = " ".join(words(project))
    assert "it is smaller than with the baseline" in said
    assert "it is larger" not in said


def open_report(space, project, result):
    """The report's folder, and all its words."""
    folder = space.run("report", INPUT=result, OUTPUT=space.folder / "report").path
    assert project.read(str(folder / "project.qgz"))
    assert [(row["layer"], row["field"]) for row in table(folder / "fields.csv") if not row["meaning"]] == []
    return folder, " ".join([*words(project), *(str(cell) for row in cells(project) for cell in row)])


def subjects(project):
    return {each.id().partition(":")[0] for each in items(project, QgsLayoutItemMap)}


def test_a_run_has_its_access_with_its_limits(space, project):
    result = space.run("simulate", **lane(CARS=pinch(), BLOCKING_DEPTH=0.4, HOSE_M=30))
    folder, said = open_report(space, project, result.path)
    assert {"Vehicle access", "Wheelchair access"} <= subjects(project)
    assert ["Floor area that the vehicle reaches (%)", "25.0"] in cells(project)
    for limit in ("within 30 m", "Rubble under 0.4 m deep does not stop it", "headroom", "reverse", "Kerbs do not"):
        assert limit in said
    assert [row["engine"] for row in rows(folder / "shapefiles/access.shp")] == [1, 0]
    assert [row["street"] for row in table(folder / "tables/street_access.csv")] == ["Mill Lane"]


def test_a_run_without_buildings_says_nothing_of_access(space, project):
    _, said = open_report(space, project, space.run("simulate", **street()).path)
    assert "vehicle" not in said.lower()
    assert "way out" not in said


def test_a_study_of_access_alone_says_nothing_of_a_crowd(space, project):
    layouts = [space.layer("tight", pinch()), space.layer("wide", pinch(4))]
    study = space.run("compare", **lane(), LAYOUTS=layouts, REPLICATES=8, WALK=False)
    folder, said = open_report(space, project, study.path)
    assert {"Vehicle access", "Vehicle access, against the baseline", "Wheelchair access"} <= subjects(project)
    assert ["Floor area that the vehicle reaches (%)", "wide", "25.0", "100.0"] in [row[:4] for row in cells(project)]
    assert ["Least difference that matters", "1 point"] in cells(project)
    for word in ("People in each", "hull", "arrive", "set out", "Walking profile", "Deadline"):
        assert word not in said
    assert [row["eng_gain"] for row in rows(folder / "shapefiles/access_chance_2.shp")] == [0, 100]


def test_a_study_without_streets_says_nothing_of_the_vehicle(space, project):
    layouts = [space.layer("shut", [across_the_lane(0.7)]), space.layer("open", pinch())]
    study = space.run("compare", **lane(STREETS=None, OBSTACLES=fence()), LAYOUTS=layouts, REPLICATES=8, WALK=False)
    _, said = open_report(space, project, study.path)
    assert "Wheelchair access, against the baseline" in subjects(project)
    assert "vehicle" not in said.lower()


def page_count(project):
    return project.layoutManager().layouts()[0].pageCollection().pageCount()


def test_a_search_has_a_short_report_that_opens_on_the_decision(space, project):
    streets = [(lane()["STREETS"][0][0], {"width_m": 7.0, "name": NAME})]
    search = space.run("kerbs", **lane(STREETS=streets), LAYOUT=pinch(), GOAL="engine_pct", REPLICATES=8)
    folder, _ = open_report(space, project, search.path)
    assert 2 <= page_count(project) <= 4
    first = [label.currentText() for label in items(project, QgsLayoutItemLabel) if label.page() == 0]
    assert search.outputs["SUMMARY"].splitlines()[0] in first
    (drawn,) = items(project, QgsLayoutItemMap)
    assert drawn.page() == 0
    assert {"changes", "street_access_change"} <= {layer.customProperty("clearway/table") for layer in drawn.layers()}
    assert ["1", NAME, "1", "+75.0 (+75.0 to +75.0)"] in [row[:2] + row[3:] for row in cells(project)]
    assert ["Least gain that matters", "1 point"] in cells(project)
    assert [Path(each.picturePath()).name for each in items(project, QgsLayoutItemPicture)] == ["frontier.svg"]
    assert [row["street"] for row in table(folder / "tables/changes.csv")] == [f"'{NAME}"]
    assert len(rows(folder / "shapefiles/proposal.shp")) == 1


@pytest.mark.parametrize("goal", ["engine_pct", "mean_s"])
def test_a_search_that_finds_nothing_says_so(space, project, goal):
    search = space.run("kerbs", **lane(), LAYOUT=pinch(4), GOAL=goal, REPLICATES=2)
    _, said = open_report(space, project, search.path)
    assert "No proposal" in said
    assert "to give up" not in said
    assert ("headroom" in said, "set out" in said) == (goal == "engine_pct", goal == "mean_s")


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_search_is_reported_with_what_it_has(space, project, release):
    unpack(release, space.folder / "files")
    folder, said = open_report(space, project, space.folder / "files/kerbs.gpkg")
    assert rows(space.folder / "files/kerbs.gpkg", "summary")[0]["sentence"].splitlines()[0] in said
    assert "Run kerbs again" in said
    assert "vehicle" not in said.lower()
    assert 2 <= page_count(project) <= 4
    assert (folder / "shapefiles/kerbs.shp").exists()
