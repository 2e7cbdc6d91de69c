"""The dock, in the real QGIS desktop under Xvfb. Each fixture starts QGIS anew, and desktop_session.py plays the user.

If QGIS stops early, the tests of the steps before that still count, and the others fail with the name of the step.
"""

import json
import math
import os
from collections import Counter
from pathlib import Path

import pytest
from desktop.launch import run_desktop
from osgeo import ogr
from qgis.core import QgsApplication
from releases import HERE as RELEASED
from releases import RELEASES, unpack
from support import ORIGIN, PLUGINS, rows

ODD_NAME = "<b>R&D</b> 'plan'/%1"


class Session(dict):
    """What a session saw. It takes the steps of desktop_NAME.py, where NAME is that of the folder."""

    def __init__(self, folder):
        done = run_desktop(Path(__file__).with_name("desktop_session.py"), folder, PLUGINS.parent / "screenshots")
        notes = folder / "seen.json"
        super().__init__(json.loads(notes.read_text(encoding="utf-8")) if notes.exists() else {"stage": "starting"})
        self.folder, self.status, self.output = folder, done.returncode, done.stdout + done.stderr

    @property
    def ending(self):
        return f"QGIS ended with status {self.status} in the step {self['stage']}"

    def __missing__(self, key):
        pytest.fail(f'"{key}" was never seen: {self.ending}', pytrace=False)

    def assert_ended_cleanly(self):
        assert (self["stage"], self.status) == ("quitting", 0), f"{self.ending}:\n{self.output[-6000:]}"
        assert not [*self.folder.rglob(".clearway-*")]


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    return Session(tmp_path_factory.mktemp("desktop") / "job")


@pytest.fixture(scope="module")
def upsets(tmp_path_factory):
    return Session(tmp_path_factory.mktemp("desktop") / "upsets")


@pytest.fixture(scope="module")
def access(tmp_path_factory):
    return Session(tmp_path_factory.mktemp("desktop") / "access")


@pytest.fixture(scope="module", params=RELEASES)
def released(request, tmp_path_factory):
    """What the release itself saw in its files is under "then"."""
    folder = tmp_path_factory.mktemp("desktop") / "released"
    record = unpack(request.param, folder / "files")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(RELEASED), prepend=os.pathsep)
        session = Session(folder)
    session["then"] = record
    return session


def test_the_job_goes_through_every_step_and_quits_cleanly(job):
    job.assert_ended_cleanly()


@pytest.fixture(scope="module")
def reuse(tmp_path_factory):
    return Session(tmp_path_factory.mktemp("desktop") / "reuse")


def test_the_dock_reuses_the_projects_comparisons_without_being_asked(reuse):
    reuse.assert_ended_cleanly()
    first, other, changed, longer = (reuse[note] for note in ("first", "other seed", "changed", "longer"))
    assert "reused" not in first["log"]
    assert f'Nothing is reused from {first["file"]}: that study and this one differ in "Seed"' in other["log"]
    assert f"Runs reused from {first['file']}: 2." in changed["log"]
    assert '"Wide parking" is reused in 2 of 2 earthquakes.' in changed["log"]
    assert '"Tight parking" is new or has changed' in changed["log"]
    assert f"Runs reused from {longer['file']}: 4." in longer["log"]
    assert longer["log"].count("Earthquakes finished") == 1
    assert len(rows(longer["file"], "runs")) == 6


def test_another_kind_of_runs_file_is_refused_at_once_with_the_setting_that_names_it(reuse):
    assert reuse["refusal"]["runs"] == []
    assert 'single.gpkg was written by "simulate"' in reuse["refusal"]["said"]
    assert '"Save to", under Run' in reuse["refusal"]["said"]


def test_a_long_name_leaves_room_for_its_call(reuse):
    assert reuse["long name"]["text"].startswith("Stop && shop")
    assert reuse["long name"]["text"].endswith("and go (baseline)")
    assert reuse["long name"]["spare"] >= -1  # widths of text are rounded


def test_the_dock_says_what_is_missing(job):
    assert "Choose the layer of buildings" in job["without layers"]
    assert "No building is selected" in job["without selection"]


def test_the_samples_layers_and_fields_are_guessed_without_changing_the_project(job):
    assert job["guessed"] == {
        "BUILDINGS": "Buildings",
        "HEIGHT_FIELD": "height_m",
        "CLASS_FIELD": "struct",
        "STREETS": "Streets",
        "CARS": "Heavy parking",
        "OBSTACLES": "None",
        "AREA": "Study area",
        "ASSEMBLY": "Assembly sites",
    }
    assert job["guessed layouts"] == ["Heavy parking (baseline)", "Light parking"]
    assert not job["dirty after guessing"]


@pytest.mark.parametrize("algorithm", ["simulate", "compare", "kerbs", "heights"])
def test_every_parameter_has_a_widget_that_explains_it(job, algorithm):
    tooltips = job["tooltips"]
    for parameter in QgsApplication.processingRegistry().algorithmById(f"clearway:{algorithm}").parameterDefinitions():
        name = parameter.name()
        assert name == "LAYOUTS" or name in tooltips.get(f"{algorithm}/{name}", tooltips.get(f"simulate/{name}"))


def test_the_share_on_time_is_named_before_there_is_a_result(job):
    assert job["on-time measure"] == "Arrived by the deadline"


def test_problems_show_before_the_run_and_lead_to_their_place(job):
    assert job["sample's check"].startswith("Ready to run")
    heading, first = job["bad field"]
    assert heading.startswith("Not ready to run")
    assert first.startswith("Buildings, feature ")
    assert "damage must be none, facade, collapse or empty" in first
    assert job["buildings at the problem"] == 1


def test_a_placed_site_is_an_unsaved_edit_that_the_run_uses(job):
    site = job["placed site"]
    assert site["area"] == pytest.approx(math.pi * 10**2, rel=0.02)
    assert math.dist(site["middle"], (290241, 4500241)) < 3
    assert site["unsaved"]
    assert "Site 5" in [each["name"] for each in rows(job["simulation"], "sites")]
    assert not job["tool after turning the page"]


def test_only_the_selected_and_the_clicked_buildings_fall(job):
    buildings = rows(job["simulation"], "buildings")
    assert {each["src_fid"] for each in buildings if each["dmg_src"] == "stated"} == {3, 9}
    assert all(each["pga_g"] == 0 for each in buildings)


def test_changing_two_streets_leaves_every_other_car_where_it_was(job):
    before, after = rows(job["baseline"]), rows(job["changed layout"])

    def others(cars):
        return {
            (car["bay_id"], round(car["geometry"].Centroid().GetX(), 3))
            for car in cars
            if car["street_id"] not in (2, 5)
        }

    def along(street, cars):
        return sum(car["street_id"] == street for car in cars)

    assert others(after) == others(before)
    assert along(2, after) == 0 < along(2, before)
    assert 0 < along(5, after) <= 0.6 * along(5, before)
    assert len({car["bay_id"] for car in after}) == len(after)


def test_new_layouts_join_the_list_under_the_names_typed(job):
    assert job["made layouts"] == ["Heavy parking (baseline)", "Light parking", ODD_NAME, "Left side only"]
    cars = rows(job["cars of the new layout"])
    assert len(cars) < len(rows(job["baseline"]))
    assert {car["street_id"] is None for car in cars} == {True, False}


def test_a_changed_street_changes_the_layouts_bays_too(job):
    before, after = (rows(job[key], "bays") for key in ("cars of the new layout", "changed new layout"))
    assert {bay["side"] for bay in before if bay["street_id"] == 5} == {"left"}
    assert {bay["side"] for bay in after if bay["street_id"] == 5} == {"right"}
    assert sum(bay["street_id"] != 5 for bay in after) == sum(bay["street_id"] != 5 for bay in before)
    assert {car["bay_id"] for car in rows(job["changed new layout"])} < {bay["bay_id"] for bay in after}


def test_a_run_names_its_stages_and_arrives_as_one_styled_group(job):
    assert len(job["stages"]) >= 3
    assert "Of 40 people" in job["outcome"]
    assert job["groups"] == ["Earthquake: Heavy parking, seed 1"]
    assert "singleSymbol" not in job["renderers"].values()
    assert {"hulls", "trajectories", "rubble"} <= set(job["shown"])


def test_a_results_warnings_stand_with_its_limits(job):
    warnings = [row["value"] for row in rows(job["simulation"], "run_info") if row["key"].startswith("warning.")]
    assert warnings[0].replace("CROWD=day", '"Crowd" set to "The district\'s own, by day"') in job["limits"]


def test_the_map_shows_the_inputs_or_the_result_as_the_page_does(job):
    assert job["on the map under Layouts"] == {"result": False, "cars": True}
    assert job["on the map under Results"] == {"result": True, "cars": False}


def test_the_hulls_are_exported_as_a_shapefile(job):
    assert len(rows(job.folder / "hulls.shp")) == len(rows(job["simulation"], "hulls")) > 0
    assert {path.suffix for path in job.folder.glob("hulls.*")} >= {".prj", ".cpg", ".qml"}


def test_a_click_on_a_trajectory_tells_that_persons_walk(job):
    seen = job["person"]
    person = rows(job["simulation"], "people")[seen["id"] - 1]
    threats = [row for row in rows(job["simulation"], "threats") if row["person_id"] == seen["id"]]
    threatened_s = sum(row["end_s"] - row["start_s"] for row in threats)
    assert seen["shown"]
    assert seen["story"].startswith(f"Person {seen['id']} ")
    assert f"walked {person['path_m']:.0f} m and reached {person['site']}" in seen["story"]
    assert f"coming for {math.floor(threatened_s + 0.5)} s" in seen["story"]


def test_playback_takes_debris_from_its_building_to_where_it_lies(job):
    buildings = rows(job["simulation"], "buildings")
    playback = job["playback"]
    for fid, piece in enumerate(rows(job["simulation"], "debris"), 1):
        start = ogr.CreateGeometryFromWkt("POINT({} {})".format(*playback["debris at first"][str(fid)]))
        # A shard sets off from within the piece that it was part of, which turns as it falls.
        assert buildings[piece["bldg_id"] - 1]["geometry"].Distance(start) < 3
        assert math.dist(playback["debris at last"][str(fid)], piece["geometry"].Centroid().GetPoint_2D()) < 0.01
    assert playback["debris at first"] != playback["debris at last"]


def test_playback_puts_each_walker_where_they_were_then(job):
    expected = {
        str(fid): pytest.approx(row["geometry"].GetPoint_2D(vertex), abs=0.01)
        for fid, row in enumerate(rows(job["simulation"], "trajectories"), 1)
        for vertex in range(row["geometry"].GetPointCount())
        if row["geometry"].GetM(vertex) == 60
    }
    assert job["playback"]["people after a minute"] == expected != {}
    assert job["map is back after playback"]


def test_playback_ends_with_its_group(job):
    assert not job["clock after removing the playback"]


def test_a_project_that_was_saved_during_playback_opens_on_its_result(job):
    assert job["reopened during playback"] == {"playing": False, "clock": False, "map is back": True}


def test_the_3d_view_has_solids_and_ribbons_as_high_as_the_speed(job):
    view = job["3d"]
    assert (view["views"], job["views after closing"]) == (1, 0)
    assert view["raised"] == ["Buildings", "Rubble", "Cars and obstacles"]
    paths = [row["geometry"] for row in rows(job["simulation"], "speed_paths")]
    fastest = max(point[2] for path in paths for point in path.GetPoints())
    assert max(view["ribbon tops"]) == pytest.approx(3 * fastest, rel=0.05)


def test_a_comparison_shows_its_verdict_and_one_layout_at_a_time(job):
    for row in rows(job["comparison"], "layouts"):
        assert row["sentence"] in job["verdict"]
    assert "&lt;b&gt;R&amp;D" in job["measures"]
    for number, other in ((1, 2), (2, 1)):
        shown = job[f"shown for layout {number}"]
        assert f"barriers_{number}" in shown
        assert not [name for name in shown if name.endswith(f"_{other}")]


def test_the_path_ends_in_a_report(job):
    assert "The report is ready" in job["after the report"]
    assert (job.folder / "report/report.pdf").read_bytes().startswith(b"%PDF")


def test_the_dock_shows_the_verdict_of_a_reports_project(job):
    assert job["verdict in the report's project"] == job["verdict"]


def test_settings_and_results_come_back_with_the_project(job):
    assert job["reopened"] == job["saved"]
    assert (job["saved"]["STREETS"], job["saved"]["PGA"], job["version"]) == ("None", 0.35, 1)


def test_the_next_report_keeps_the_question_but_not_the_folder(job):
    assert job["next report"] == ["Fewer cars?\nOr none?", ""]


def test_a_newer_versions_settings_are_neither_read_nor_replaced(job):
    said, people, version = job["newer"]
    assert "A newer Clearway" in said
    assert (people, version) == (2000, 99)


def test_the_kerbs_are_ranked_from_the_dock(job):
    assert job["kerbs"][0] == "Kerbs: Heavy parking"
    assert "All the cars together add" in job["kerbs"][1]


def test_the_session_on_access_quits_cleanly(access):
    access.assert_ended_cleanly()


def test_access_decides_without_the_crowd_and_margins_have_their_measures_unit(access):
    headline, margin = access["without the crowd"]
    assert (headline, float(margin.split()[0]), margin.split()[1]) == ("engine_pct", 1, "points")
    assert access["units of the gain"] == [" s", " points"]


def test_a_study_of_access_offers_nothing_of_a_crowd(access):
    study = access["study"]
    assert study["tools"] == ["traceVehicle", "report"]
    assert study["map"] == ["access_chance_change_2", "street_access_change_2"]
    assert "vehicle reaches" in study["measures"]
    assert "arrive" not in study["measures"]
    assert "headroom" in study["notes"]
    assert access["wheelchairs under the baseline"] == ["wheel_access_chance_1", "wheel_street_access_1"]


def test_a_click_traces_the_vehicle_under_the_layout_that_is_shown(access):
    assert access["beside the buildings"] == "There is no building there."
    assert access["way to the near house"][0].startswith("The vehicle reaches building 1")
    sentence, (kinds,) = access["way to the far house"]
    assert "The gap there is 3.4 m" in sentence
    assert {"pinch", "gap"} <= set(kinds)
    assert access["ways after a change of layout"] == []
    sentence, (kinds,) = access["way under the other layout"]
    assert sentence.startswith("The vehicle reaches building 2")
    assert {"path", "hose"} <= set(kinds)
    assert access["files of the ways"] == []


OTHER_ELEMENTS = [["obstacle", "", ""], ["retrofit", "", "C2L.HC"], ["site", "far green", ""]]


def test_the_changes_lead_to_their_place_and_the_proposal_is_a_layout(access):
    search = access["search"]
    assert search["tools"] == ["report", "useProposal", "frontier"]
    assert search["answer"].startswith("Proposal:")
    (change,) = search["changes"]
    assert change.startswith("Step 1: Mill Lane, 1 bay")
    assert math.dist(access["middle of the map"], (ORIGIN[0] + 32, ORIGIN[1])) < 4
    assert "Worst kerbs cleared" in access["layouts with the proposal"]
    assert access["proposal"] == [["car", "", ""], *OTHER_ELEMENTS]


def test_a_dot_of_the_curve_gives_the_layout_of_its_step(access):
    assert access["layouts from a click beside the dots"] == 0
    assert access["layout of the first step"] == [["", "", ""], *OTHER_ELEMENTS]


def test_a_streets_new_cars_replace_only_cars_and_keep_off_the_other_elements(access):
    sentence, elements, source = access["changed design"]
    cars = [row["geometry"] for row in rows(source) if not row["element"]]
    assert len(cars) > 10
    assert f"has {len(cars)} cars" in sentence
    assert elements[len(cars) :] == OTHER_ELEMENTS
    (planter,) = [row["geometry"] for row in rows(source) if row["element"] == "obstacle"]
    assert not any(car.Intersects(planter) for car in cars)


def test_of_two_runs_at_once_one_ends_and_the_cancelled_one_adds_nothing(upsets):
    assert "Another run is writing" in upsets["second run to one file"]
    assert upsets["runs at once"] == 2
    assert any("point" in stage.lower() for stage in upsets["stages with a cloud"])
    assert upsets["after cancel"] == ["The run was cancelled.", 1]


def test_a_rerun_replaces_its_loaded_result_though_an_input_is_removed(upsets):
    assert upsets["cars after removal"] == "None"
    assert upsets["after rerun"] == {"groups": 0, "people": 30}


def test_a_full_disk_is_reported_and_changes_nothing(upsets):
    assert "could not be written" in upsets["on a full disk"]["said"]
    assert upsets["on a full disk"]["unchanged"]


def test_closing_the_project_stops_the_run(upsets):
    assert upsets["after closing"] == [0, []]


def test_a_run_from_the_toolbox_loads_the_same_layers(upsets):
    assert upsets["from the toolbox"] == upsets["from the dock"]
    assert upsets["verdict after the toolbox"].startswith("Of 20 people")


def test_batch_mode_opens_for_every_algorithm_and_runs_each_row(upsets):
    assert set(upsets["batch rows"].values()) == {1}
    assert [len(rows(upsets.folder / f"batch{row}.gpkg", "people")) for row in (0, 1)] == [5, 6]


def test_unloading_during_a_run_leaves_nothing_behind(upsets):
    assert upsets["after unloading"] == {"docks": 0, "actions": 0, "provider": False}


def test_the_dock_saves_a_terrain_from_its_cloud(upsets):
    assert (upsets.folder / "terrain.tif").is_file()


def test_quitting_during_a_run_is_clean_and_no_run_left_half_a_file(upsets):
    upsets.assert_ended_cleanly()
    assert upsets["runs at quitting"] == 1
    assert not [*upsets.folder.glob("interrupted*")]


def test_a_releases_project_opens_without_complaint(released):
    released.assert_ended_cleanly()
    assert (released["said on opening"], released["broken layers"]) == ("", [])


@pytest.mark.parametrize("part", ["settings", "layouts", "report"])
def test_all_that_a_release_saved_arrives_in_the_panel(released, part):
    assert released["panel"][part] == released["then"]["panel"][part]


@pytest.mark.parametrize("way", ["results in the project", "results from their files"])
@pytest.mark.parametrize("result", ["run", "merged", "kerbs"])
def test_a_releases_result_has_its_whole_layer_tree_and_its_figures(released, way, result):
    then, now = released["then"]["results"][result], released[way][result]
    assert {table: now["tree"].get(table) for table in then["tree"]} == then["tree"] != {}
    assert Counter(then["figures"]) - Counter(now["figures"]) == Counter()
