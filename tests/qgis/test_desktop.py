"""The dock, in the real QGIS desktop under Xvfb. desktop_session.py plays the user, in one start of QGIS."""

import json
import math
from pathlib import Path

import pytest
from desktop.launch import run_desktop
from osgeo import ogr
from qgis.core import QgsApplication
from support import PLUGINS, rows

ODD_NAME = "<b>R&D</b> 'plan'/%1"


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """What the session saw, with its folder and QGIS's exit status."""
    folder = tmp_path_factory.mktemp("desktop")
    done = run_desktop(Path(__file__).with_name("desktop_session.py"), folder, PLUGINS.parent / "screenshots")
    report = folder / "seen.json"
    seen = json.loads(report.read_text(encoding="utf-8")) if report.exists() else {}
    assert "runs at quitting" in seen, f"After {seen.get('last step done')}: {done.stdout}{done.stderr}"
    return {**seen, "folder": folder, "status": done.returncode, "errors": done.stderr}


def test_the_dock_says_what_is_missing(session):
    assert "Choose the layer of buildings" in session["without layers"]
    assert "No building is selected" in session["without selection"]


def test_the_samples_layers_and_fields_are_guessed_without_changing_the_project(session):
    assert session["guessed"] == {
        "BUILDINGS": "Buildings",
        "HEIGHT_FIELD": "height_m",
        "CLASS_FIELD": "struct",
        "STREETS": "Streets",
        "CARS": "Heavy parking",
        "OBSTACLES": "None",
        "AREA": "Study area",
        "ASSEMBLY": "Assembly sites",
    }
    assert session["guessed layouts"] == ["Heavy parking (baseline)", "Light parking"]
    assert not session["dirty after guessing"]


@pytest.mark.parametrize("algorithm", ["simulate", "compare", "kerbs", "heights"])
def test_every_parameter_has_a_widget_that_explains_it(session, algorithm):
    tooltips = session["tooltips"]
    for parameter in QgsApplication.processingRegistry().algorithmById(f"clearway:{algorithm}").parameterDefinitions():
        name = parameter.name()
        assert name == "LAYOUTS" or name in tooltips.get(f"{algorithm}/{name}", tooltips.get(f"simulate/{name}"))


def test_the_share_on_time_is_named_before_there_is_a_result(session):
    assert session["on-time measure"] == "Arrived by the deadline"


def test_problems_show_before_the_run_and_lead_to_their_place(session):
    assert session["sample's check"].startswith("Ready to run")
    heading, first = session["bad field"]
    assert heading.startswith("Not ready to run")
    assert first.startswith("Buildings, feature ")
    assert "damage must be none, facade, collapse or empty" in first
    assert session["buildings at the problem"] == 1


def test_a_placed_site_is_an_unsaved_edit_that_the_run_uses(session):
    site = session["placed site"]
    assert site["area"] == pytest.approx(math.pi * 10**2, rel=0.02)
    assert math.dist(site["middle"], (290241, 4500241)) < 3
    assert site["unsaved"]
    assert "Site 5" in [each["name"] for each in rows(session["simulation"], "sites")]
    assert not session["tool after turning the page"]


def test_only_the_selected_and_the_clicked_buildings_fall(session):
    buildings = rows(session["simulation"], "buildings")
    assert {each["src_fid"] for each in buildings if each["dmg_src"] == "stated"} == {3, 9}
    assert all(each["pga_g"] == 0 for each in buildings)


def test_changing_two_streets_leaves_every_other_car_where_it_was(session):
    before, after = rows(session["baseline"]), rows(session["changed layout"])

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


def test_new_layouts_join_the_list_under_the_names_typed(session):
    assert session["made layouts"] == ["Heavy parking (baseline)", "Light parking", ODD_NAME, "Proposal"]
    cars = rows(session["cars of the new layout"])
    assert len(cars) < len(rows(session["baseline"]))
    assert {car["street_id"] is None for car in cars} == {True, False}


def test_a_run_names_its_stages_and_arrives_as_one_styled_group(session):
    assert len(session["stages"]) >= 3
    assert "Of 40 people" in session["outcome"]
    assert session["groups"] == ["Earthquake: Heavy parking, seed 1"]
    assert "singleSymbol" not in session["renderers"].values()
    assert {"hulls", "trajectories", "rubble"} <= set(session["shown"])


def test_a_results_warnings_stand_with_its_limits(session):
    warnings = [row["value"] for row in rows(session["simulation"], "run_info") if row["key"].startswith("warning.")]
    assert warnings[0] in session["limits"]


def test_the_map_shows_the_inputs_or_the_result_as_the_page_does(session):
    assert session["on the map under Layouts"] == {"result": False, "cars": True}
    assert session["on the map under Results"] == {"result": True, "cars": False}


def test_the_hulls_are_exported_as_a_shapefile(session):
    assert len(rows(session["folder"] / "hulls.shp")) == len(rows(session["simulation"], "hulls")) > 0
    assert {path.suffix for path in session["folder"].glob("hulls.*")} >= {".prj", ".cpg", ".qml"}


def test_a_click_on_a_trajectory_tells_that_persons_walk(session):
    seen = session["person"]
    person = rows(session["simulation"], "people")[seen["id"] - 1]
    threats = [row for row in rows(session["simulation"], "threats") if row["person_id"] == seen["id"]]
    threatened_s = sum(row["end_s"] - row["start_s"] for row in threats)
    assert seen["shown"]
    assert seen["story"].startswith(f"Person {seen['id']} ")
    assert f"walked {person['path_m']:.0f} m and reached {person['site']}" in seen["story"]
    assert f"coming for {math.floor(threatened_s + 0.5)} s" in seen["story"]


def test_playback_takes_debris_from_its_building_to_where_it_lies(session):
    buildings = rows(session["simulation"], "buildings")
    playback = session["playback"]
    for fid, piece in enumerate(rows(session["simulation"], "debris"), 1):
        start = ogr.CreateGeometryFromWkt("POINT({} {})".format(*playback["debris at first"][str(fid)]))
        # A shard sets off from within the piece that it was part of, which turns as it falls.
        assert buildings[piece["bldg_id"] - 1]["geometry"].Distance(start) < 3
        assert math.dist(playback["debris at last"][str(fid)], piece["geometry"].Centroid().GetPoint_2D()) < 0.01
    assert playback["debris at first"] != playback["debris at last"]


def test_playback_puts_each_walker_where_they_were_then(session):
    expected = {
        str(fid): pytest.approx(row["geometry"].GetPoint_2D(vertex), abs=0.01)
        for fid, row in enumerate(rows(session["simulation"], "trajectories"), 1)
        for vertex in range(row["geometry"].GetPointCount())
        if row["geometry"].GetM(vertex) == 60
    }
    assert session["playback"]["people after a minute"] == expected != {}
    assert session["map is back after playback"]


def test_playback_ends_with_its_group(session):
    assert not session["clock after removing the playback"]


def test_the_3d_view_has_solids_and_ribbons_as_high_as_the_speed(session):
    view = session["3d"]
    assert (view["views"], session["views after closing"]) == (1, 0)
    assert view["raised"] == ["Buildings", "Rubble", "Cars and obstacles"]
    paths = [row["geometry"] for row in rows(session["simulation"], "speed_paths")]
    fastest = max(point[2] for path in paths for point in path.GetPoints())
    assert max(view["ribbon tops"]) == pytest.approx(3 * fastest, rel=0.05)


def test_a_comparison_shows_its_verdict_and_one_layout_at_a_time(session):
    for row in rows(session["comparison"], "layouts"):
        assert row["sentence"] in session["verdict"]
    assert "&lt;b&gt;R&amp;D" in session["measures"]
    for number, other in ((1, 2), (2, 1)):
        shown = session[f"shown for layout {number}"]
        assert f"barriers_{number}" in shown
        assert not [name for name in shown if name.endswith(f"_{other}")]


def test_the_path_ends_in_a_report(session):
    assert "The report is ready" in session["after the report"]
    assert (session["folder"] / "report/report.pdf").read_bytes().startswith(b"%PDF")


def test_the_dock_shows_the_verdict_of_a_reports_project(session):
    assert session["verdict in the report's project"] == session["verdict"]


def test_settings_and_results_come_back_with_the_project(session):
    assert session["reopened"] == session["saved"]
    assert (session["saved"]["STREETS"], session["saved"]["PGA"], session["version"]) == ("None", 0.35, 1)


def test_the_next_report_keeps_the_question_but_not_the_folder(session):
    assert session["next report"] == ["Fewer cars?\nOr none?", ""]


def test_a_newer_versions_settings_are_neither_read_nor_replaced(session):
    said, people, version = session["newer"]
    assert "A newer Clearway" in said
    assert (people, version) == (2000, 99)


def test_the_kerbs_are_ranked_from_the_dock(session):
    assert session["kerbs"][0] == "Kerbs: Heavy parking"
    assert "All the cars together add" in session["kerbs"][1]


def test_of_two_runs_at_once_one_ends_and_the_cancelled_one_adds_nothing(session):
    assert "Another run is writing" in session["second run to one file"]
    assert session["runs at once"] == 2
    assert any("point" in stage.lower() for stage in session["stages with a cloud"])
    assert session["after cancel"] == ["The run was cancelled.", 1]


def test_a_rerun_replaces_its_loaded_result_though_an_input_is_removed(session):
    assert session["cars after removal"] == "None"
    assert session["after rerun"] == {"groups": 0, "people": 30}


def test_a_full_disk_is_reported_and_changes_nothing(session):
    assert "could not be written" in session["on a full disk"]["said"]
    assert session["on a full disk"]["unchanged"]


def test_closing_the_project_stops_the_run(session):
    assert session["after closing"] == [0, []]


def test_a_run_from_the_toolbox_loads_the_same_layers(session):
    assert session["from the toolbox"] == session["shown"]
    assert session["verdict after the toolbox"].startswith("Of 20 people")


def test_batch_mode_opens_for_every_algorithm_and_runs_each_row(session):
    assert set(session["batch rows"].values()) == {1}
    assert [len(rows(session["folder"] / f"batch{row}.gpkg", "people")) for row in (0, 1)] == [5, 6]


def test_unloading_during_a_run_leaves_nothing_behind(session):
    assert session["after unloading"] == {"docks": 0, "actions": 0, "provider": False}


def test_quitting_during_a_run_is_clean_and_no_run_left_half_a_file(session):
    assert (session["runs at quitting"], session["status"]) == (1, 0), session["errors"][-4000:]
    assert not [*session["folder"].rglob(".clearway-*"), *session["folder"].glob("interrupted*")]
