"""`REUSE`: the outcome is that of a fresh study, and only what is new is run."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from qgis.core import QgsProcessingException
from releases import RELEASES, unpack
from support import Feedback, box, contents, info, line, point

FEW = [box(12, 4, 16.4, 5.8)]
GATE = [(box(30, -12, 32, -0.3), {"p_parked": 1.0}), (box(30, 0.3, 32, 12), {"p_parked": 0.7})]
#: It shuts in those who start north of it, which changes whose exposure counts under every other layout.
PEN = [box(8, 2, 10, 12), box(0, 2, 10, 3)]
WORKS = [(box(0, -12, 8, -6), {"element": "retrofit"}), (box(20, 8, 26, 12), {"element": "site"})]


@pytest.fixture
def yard(space):
    houses = [(box(0, y, 8, y + 6), {"height_m": 5.0, "struct": "URML.PC"}) for y in (-12, 6)]
    return {
        "BUILDINGS": space.layer("houses", houses),
        "AREA": space.layer("area", [box(0, -12, 50, 12)]),
        "STREETS": space.layer("streets", [(line((0, 0), (50, 0)), {"width_m": 6.0})]),
        "ASSEMBLY": space.layer("site", [point(47, 0)]),
        "LAYOUTS": [space.layer("few", FEW), space.layer("gate", GATE)],
        "PEOPLE": 20,
        "PGA": 0.4,
        "DELAY": "0,5",
        "DURATION": 300,
        "WHEELCHAIR_SHARE": 0.2,
        "REPLICATES": 3,
    }


def outcome(result):
    """All of a result but the names of its own file and of those that it reused."""
    facts = {key: value for key, value in info(result).items() if key not in ("OUTPUT", "REUSE")}
    return {**contents(result.path), "run_info": facts, "SUMMARY": result.outputs["SUMMARY"]}


def reused(space, earlier, **study):
    """Runs the study with REUSE, and sees that it equals a fresh one."""
    again = space.run("compare", **study, REUSE=earlier)
    assert outcome(again) == outcome(space.run("compare", **study))
    return again


def replicates_run(result):
    return result.log.count("Earthquakes finished")


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        assert database.execute(statement, values).rowcount > 0


def test_a_new_layout_is_run_alone_and_the_others_are_paired_with_it_anew(space, yard):
    first = space.run("compare", **yard)
    yard["LAYOUTS"] += [space.layer("pen", PEN), space.layer("works", WORKS)]
    again = reused(space, first.path, **yard)
    assert f"Runs reused from {first.path}: 6." in again.log
    assert '"gate" is reused in 3 of 3 earthquakes.' in again.log
    assert '"pen" is new or has changed' in again.log

    def column(result, measure):
        return [row[measure] for row in result.rows("runs") if row["layout"] == "few"]

    assert column(again, "mean_s") == column(first, "mean_s")
    assert column(again, "facade_s") != column(first, "facade_s")
    # Only the new layout has a site with a size.
    assert (column(first, "no_room"), column(again, "no_room")) == ([None] * 3, [0] * 3)


def test_what_is_reused_is_not_run(space, yard):
    """A stored run is put under another layout's key, and so shows in that layout's rows."""
    first = space.run("compare", **yard)
    edit(
        first.path,
        "UPDATE study_data SET value = (SELECT max(value) FROM study_data WHERE key LIKE 'run.1.%') "
        "WHERE key LIKE 'run.1.%'",
    )
    yard["LAYOUTS"].append(space.layer("pen", PEN))

    def hulls(result):
        return {row["hull_m2"] for row in result.rows("runs") if row["replicate"] == 1 and row["layout"] != "pen"}

    assert len(hulls(first)) == 2
    assert len(hulls(space.run("compare", **yard, REUSE=first.path))) == 1


def test_a_new_layout_meets_the_stored_ruins(space, yard):
    """Another study's ruins, in which nothing fell, are put in their place, and so show in the new layout's rows."""
    first = space.run("compare", **yard | {"PGA": 2})
    yard["LAYOUTS"].append(space.layer("other", [box(40, 8, 44, 10)]))
    calm, shaken = space.run("compare", **yard | {"PGA": 0}), reused(space, first.path, **yard | {"PGA": 2})
    assert "The collapse is reused in 3 of 3 earthquakes." in shaken.log
    for row in calm.rows("study_data"):
        if row["key"].startswith("ruins."):
            edit(first.path, "UPDATE study_data SET value = ? WHERE key = ?", row["value"], row["key"])

    def times(result):
        return [row["mean_s"] for row in result.rows("runs") if row["layout"] == "other"]

    assert times(space.run("compare", **yard | {"PGA": 2}, REUSE=first.path)) == times(calm) != times(shaken)


def test_ruins_are_stored_only_for_the_first_earthquakes(space, yard):
    far = space.run("compare", **yard | {"FIRST_REPLICATE": 900_000, "REPLICATES": 1, "PGA": 2})
    assert not [row for row in far.rows("study_data") if row["key"].startswith("ruins")]


def test_the_maps_of_the_same_typical_earthquake_are_copied_under_their_new_numbers(space, yard):
    few, gate = yard["LAYOUTS"]
    works = space.layer("works", WORKS)
    yard["REPLICATES"] = 1
    first = space.run("compare", **yard | {"LAYOUTS": [few, gate, works]}).path
    yard["LAYOUTS"] = [works, space.layer("pen", PEN), few]
    again = reused(space, first, **yard)
    assert "The maps of earthquake 0 are reused for 2 of 3 layouts." in again.log
    assert "reused for 3 of 3 layouts." in reused(space, again.path, **yard).log
    assert "The maps of" not in reused(space, first, **yard, FIRST_REPLICATE=1).log


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM people_2 WHERE fid = 3",
        "UPDATE summary_2 SET mean_s = mean_s + 1e-9",
        "UPDATE layer_styles SET styleQML = replace(styleQML, 'Perceived', 'Seen') WHERE f_table_name = 'hulls_2'",
        "DELETE FROM gpkg_contents WHERE table_name = 'hulls_2'",
        "UPDATE study_data SET value = substr(value, 1, 40) WHERE key = 'maps_2'",
    ],
)
def test_maps_that_were_edited_are_drawn_again(space, yard, change):
    yard["REPLICATES"] = 1
    earlier = space.run("compare", **yard).path
    edit(earlier, change)
    log = reused(space, earlier, **yard).log
    assert "reused for 1 of 2 layouts." in log
    assert ('The earlier maps of "gate" were edited' in log) == ("study_data" not in change)


def test_layouts_count_by_their_content_and_not_by_name_or_place(space, yard):
    few, gate = yard["LAYOUTS"]
    first = space.run("compare", **{**yard, "LAYOUTS": [few, space.layer("pen", PEN), gate]})
    swapped = [space.layer("few.shp", [(box(12, 4, 16.4, 5.9), {})]), space.layer("b", FEW)]
    for layouts in ([gate, few], [space.layer("renamed", GATE), few, space.layer("twin", FEW)]):
        assert replicates_run(reused(space, first.path, **{**yard, "LAYOUTS": layouts})) == 0
    changed = reused(space, first.path, **{**yard, "LAYOUTS": swapped})
    assert '"few" is new or has changed' in changed.log
    assert '"b" is reused in 3 of 3' in changed.log


@pytest.mark.parametrize(("first", "count", "run"), [(0, 5, 2), (0, 2, 0), (2, 2, 1), (7, 1, 1)])
def test_only_the_new_replicates_are_run(space, yard, first, count, run):
    earlier = space.run("compare", **yard).path
    again = reused(space, earlier, **{**yard, "FIRST_REPLICATE": first, "REPLICATES": count})
    assert replicates_run(again) == run
    assert ("it has none of the earthquakes from 7 to 7" in again.log) == (run == count)


def test_another_way_to_judge_runs_nothing(space, yard):
    earlier = space.run("compare", **yard).path
    assert replicates_run(reused(space, earlier, **yard, HEADLINE="ontime_pct", MARGIN=2, DEADLINE=40, THREADS=1)) == 0


def test_variants_are_added_to_the_runs_and_left_out_again(space, yard):
    yard["REPLICATES"] = 2
    plain = space.run("compare", **yard).path
    varied = reused(space, plain, **yard, TWICE_THE_PEOPLE=True, OTHER_MODELS="routing")
    assert "2 of 2 earthquakes, but for its new runs with twice the people" in varied.log
    assert replicates_run(reused(space, varied.path, **yard, TWICE_THE_PEOPLE=True)) == 0


def test_access_alone_is_reused(space, yard):
    earlier = space.run("compare", **yard, WALK=False).path
    yard["LAYOUTS"].append(space.layer("works", WORKS))
    assert f"Runs reused from {earlier}: 6." in reused(space, earlier, **yard, WALK=False).log


def test_another_input_or_setting_is_named_and_nothing_is_reused(space, yard):
    yard["REPLICATES"] = 1
    earlier = space.run("compare", **yard).path
    for change, words in (
        ({"SEED": 2, "DEADLINE": 100}, 'SEED ("1" and "2").'),
        ({"PEOPLE": 21}, 'PEOPLE ("20" and "21").'),
        ({"WALK": False}, "WALK ("),
    ):
        assert (
            f"from {earlier}: that study and this one differ in {words}" in reused(space, earlier, **yard | change).log
        )
    others = [space.layer("pen", PEN), space.layer("works", WORKS)]
    assert "no run of any of these layouts" in reused(space, earlier, **yard | {"LAYOUTS": others}).log

    moved = shutil.move(yard["ASSEMBLY"], space.folder / "moved.gpkg")
    assert replicates_run(reused(space, earlier, **yard | {"ASSEMBLY": moved})) == 0
    assert space.layer("site", [point(47, 1)]) == yard["ASSEMBLY"]
    assert "differ in ASSEMBLY (content" in reused(space, earlier, **yard).log


def test_merged_parts_and_several_results_are_reused_and_what_reused_them_merges(space, yard):
    parts = [space.run("compare", **yard | {"FIRST_REPLICATE": first, "REPLICATES": 1}).path for first in (0, 1, 2)]
    merged = space.run("merge", INPUTS=parts[:2]).path
    again = reused(space, [merged, *parts[1:]], **yard)
    assert replicates_run(again) == 0
    assert f"from {parts[1]}: the results before it hold all" in again.log
    more = space.run("compare", **yard | {"FIRST_REPLICATE": 3, "REPLICATES": 1}).path
    whole = space.run("compare", **yard | {"REPLICATES": 4}).path
    assert contents(space.run("merge", INPUTS=[again.path, more]).path) == contents(whole)


def test_a_study_that_stops_itself_stops_where_a_fresh_one_does(space, yard):
    study = {**yard, "PEOPLE": 3, "PGA": 0, "DURATION": 100}
    study["LAYOUTS"] = [yard["LAYOUTS"][0], space.layer("shut", [box(30, -12, 32, 12)])]
    longer = space.run("compare", **study | {"REPLICATES": 33}).path
    stopped = reused(space, longer, **study | {"REPLICATES": 150, "UNTIL_SETTLED": True})
    assert (info(stopped)["REPLICATES"], replicates_run(stopped)) == ("30", 0)
    fixed = space.run("compare", **study | {"REPLICATES": 33}, REUSE=stopped.path)
    assert (contents(fixed.path), replicates_run(fixed)) == (contents(longer), 3)


def test_the_output_itself_is_reused_and_stays_whole_after_a_cancel(space, yard):
    output = space.folder / "study.gpkg"
    assert "is yet to be written" in space.run("compare", **yard, REUSE=output, OUTPUT=output).log
    before = output.read_bytes()
    yard["LAYOUTS"].append(space.layer("pen", PEN))
    with pytest.raises(QgsProcessingException, match="cancelled"):
        space.run("compare", Feedback("Drawing the maps"), **yard, REUSE=output, OUTPUT=output)
    assert output.read_bytes() == before
    again = space.run("compare", **yard, REUSE=output, OUTPUT=output)
    assert "Going on from 3 of 3" in again.log
    assert outcome(again) == outcome(space.run("compare", **yard))


def test_a_file_that_is_no_comparison_is_refused(space, yard):
    whole = space.run("compare", **yard).path.read_bytes()
    (space.folder / "cut.gpkg").write_bytes(whole[: len(whole) // 2])
    alone = {key: value for key, value in yard.items() if key not in ("LAYOUTS", "REPLICATES")}
    for file, cause in (
        (space.run("simulate", **alone).path, "is not a result of compare or merge"),
        (yard["AREA"], "is not a result of compare or merge"),
        (space.folder / "lost.gpkg", "There is no file"),
        (space.folder / "cut.gpkg", "damaged"),
    ):
        message = space.refusal("compare", **yard, REUSE=file)
        assert message.startswith("REUSE: ")
        assert cause in message
        assert message.endswith("or leave REUSE empty.")


def test_damaged_runs_are_run_again(space, yard):
    first = space.run("compare", **yard)
    whole = contents(first.path)
    edit(first.path, "UPDATE study_data SET value = substr(value, 1, 200) WHERE key LIKE 'run.1.%'")
    again = space.run("compare", **yard, REUSE=first.path)
    assert f"REUSE: {first.path} has damaged runs (2), which are not used." in again.warnings
    assert (contents(again.path), replicates_run(again)) == (whole, 1)


def test_damaged_ruins_are_made_again(space, yard):
    first = space.run("compare", **yard)
    whole = contents(first.path)
    edit(first.path, "UPDATE study_data SET value = substr(value, 1, 40) WHERE key = 'ruins.1'")
    again = space.run("compare", **yard, REUSE=first.path)
    assert f"REUSE: {first.path} has unreadable ruins (1), so those collapses are run again." in again.warnings
    assert (contents(again.path), replicates_run(again)) == (whole, 1)


@pytest.mark.parametrize(
    ("key", "words"), [("model_version", 'version is "99"'), ("format_version", "another version")]
)
def test_nothing_is_taken_from_a_newer_version(space, yard, key, words):
    earlier = space.run("compare", **yard).path
    edit(earlier, f"UPDATE run_info SET value = '99' WHERE key = '{key}'")
    again = space.run("compare", **yard, REUSE=earlier)
    assert words in again.log
    assert replicates_run(again) == 3


@pytest.mark.parametrize("release", RELEASES)
def test_nothing_is_taken_from_a_release_with_another_model(space, monkeypatch, release):
    record = unpack(release, space.folder / "released")
    monkeypatch.chdir(space.folder / "released")
    study = {key: value for key, value in record["commands"]["part_a.gpkg"]["parameters"].items() if key != "OUTPUT"}
    assert 'part_a.gpkg: its model version is "1"' in reused(space, "part_a.gpkg", **study).log
