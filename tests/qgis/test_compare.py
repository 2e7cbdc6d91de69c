"""`compare`, `merge` and `kerbs`, and a study that is split or stopped."""

import re
import subprocess

import pytest
from qgis.core import QgsProcessingException, QgsVectorLayer
from support import ROOT, Feedback, box, contents, point, street

FEW = [box(12, 4, 16.4, 5.8)]
GATE = [(box(30, -12, 32, -0.3), {"p_parked": 1.0}), (box(30, 0.3, 32, 12), {"p_parked": 0.7})]


@pytest.fixture
def yard(space):
    """Two houses that may fall, and a site across the yard. One layout all but closes the way."""
    houses = [(box(0, y, 8, y + 6), {"height_m": 5.0, "struct": "URML.PC"}) for y in (-12, 6)]
    return {
        "BUILDINGS": space.layer("houses", houses),
        "AREA": space.layer("area", [box(0, -12, 50, 12)]),
        "ASSEMBLY": space.layer("site", [box(44, -6, 50, 6)]),
        "LAYOUTS": [space.layer("few", FEW), space.layer("gate", GATE)],
        "PEOPLE": 30,
        "PGA": 0.4,
        "DELAY": "0,5",
        "WHEELCHAIR_SHARE": 0.2,
    }


@pytest.fixture
def shut_in(space):
    """Three walkers, whom the second layout shuts in. It is quick, and its call is beyond doubt."""
    layouts = [space.layer("open", [box(12, 4, 16, 6)]), space.layer("shut", [box(30, -10, 32, 10)])]
    return {**street(ORIGINS=[(point(0, 0), {"count": 3})], DURATION=100), "LAYOUTS": layouts}


def headline(result):
    return next(row for row in result.rows("verdict") if row["headline"] and row["call"])


class CancelAfterOne(Feedback):
    def pushInfo(self, info):  # noqa: N802
        if info.startswith("Earthquakes finished"):
            self.cancel()
        super().pushInfo(info)


def test_a_gate_loses_and_the_result_says_why(space, yard):
    result = space.run("compare", **yard, REPLICATES=12, HEADLINE="cut_off", MARGIN=1)
    verdict = {(row["layout"], row["measure"]): row for row in result.rows("verdict")}
    assert verdict["gate", "cut_off"]["call"] == "worse"
    assert verdict["gate", "cut_off"]["margin"] == 1
    assert verdict["few", "cut_off"]["call"] is verdict["gate", "hull_m2"]["call"] is None
    assert 1 < verdict["gate", "mean_s"]["cars"] < 2
    assert {row["group"] for row in result.rows("group_verdict")} == {"wheelchair"}
    for words in (
        '"gate" is worse',
        "only 12 earthquakes",
        "wheelchair users",
        'exact cars of "few".',
        "not the model's error",
    ):
        assert words in result.outputs["SUMMARY"]
    assert result.rows("cut_off_change_2")
    for layout in ("few", "gate"):
        curve = {row["t_s"]: row for row in result.rows("arrivals") if row["layout"] == layout}
        assert curve[0]["high_pct"] < curve[300]["low_pct"] <= curve[300]["high_pct"]
        assert curve[300]["mean_pct"] == pytest.approx(verdict[layout, "ontime_pct"]["mean"])


def test_maps_of_a_theme_have_the_same_classes(space, yard):
    path = space.run("compare", **yard, REPLICATES=2).path

    def legend(name):
        layer = QgsVectorLayer(f"{path}|layername={name}")
        return [(each.label(), each.symbol().color().name()) for each in layer.renderer().categories()]

    for theme in ("hull_chance", "density", "delay", "cut_off", "false_safe"):
        assert legend(f"{theme}_1") == legend(f"{theme}_2")
        assert len(legend(f"{theme}_change_2")) == 6
    assert legend("density_1")[5][0] == "Level F: at least 2.15 people per m²"


def test_simulate_replays_every_row_and_the_typical_maps(space, yard):
    study = space.run("compare", **yard, REPLICATES=3, FIRST_REPLICATE=4)
    typical = int({row["key"]: row["value"] for row in study.rows("run_info")}["study.typical_replicate"])
    cars = yard.pop("LAYOUTS")[1]
    for run in (row for row in study.rows("runs") if row["layout"] == "gate"):
        alone = space.run("simulate", **yard, CARS=cars, REPLICATE=run["replicate"])
        for measure in ("mean_s", "t95_s", "cut_off", "hull_m2"):
            assert alone.rows("summary")[0][measure] == run[measure]
        if run["replicate"] == typical:
            assert contents(alone.path)["trajectories"] == contents(study.path)["trajectories_2"]


def test_merged_parts_equal_one_study_in_every_layer(space, yard):
    whole = space.run("compare", **yard, REPLICATES=5)
    parts = [
        space.run("compare", **yard, FIRST_REPLICATE=first, REPLICATES=count, THREADS=1).path
        for first, count in ((3, 2), (0, 1), (1, 2))
    ]
    merged = space.run("merge", INPUTS=[space.run("merge", INPUTS=parts[:2]).path, parts[2]])
    assert contents(merged.path) == contents(whole.path)
    assert merged.outputs["SUMMARY"] == whole.outputs["SUMMARY"]


def test_merge_names_what_is_wrong(space, yard):
    first = space.run("compare", **yard, REPLICATES=2).path

    def refusal(**changes):
        other = space.run("compare", **{**yard, "REPLICATES": 1, "FIRST_REPLICATE": 2, **changes}).path
        return space.refusal("merge", INPUTS=[first, other])

    assert "earthquake 1" in refusal(FIRST_REPLICATE=1)
    assert 'differ in SEED ("1" and "2").' in refusal(SEED=2)
    assert "differ in ASSEMBLY (content" in refusal(ASSEMBLY=[point(47, 0)])
    assert "differ in LAYOUTS.1" in refusal(LAYOUTS=yard["LAYOUTS"][::-1])
    assert "not a result of compare" in space.refusal("merge", INPUTS=[first, yard["AREA"]])
    assert "no such file" in space.refusal("merge", INPUTS=[first, space.folder / "lost.gpkg"])
    assert "also an input" in space.refusal("merge", INPUTS=[first], OUTPUT=first)


def test_a_stopped_study_goes_on_from_its_finished_replicates(space, yard):
    output = space.run("compare", **yard, REPLICATES=1).path
    before = output.read_bytes()
    study = {**yard, "REPLICATES": 4, "THREADS": 1, "OUTPUT": output}
    for seed in (1, 1, 2):
        with pytest.raises(QgsProcessingException, match="cancelled"):
            space.run("compare", CancelAfterOne(), **study, SEED=seed)
    assert output.read_bytes() == before
    kept = sorted(output.with_suffix(".gpkg.replicates").iterdir())
    assert len(kept) == 3
    second = next(path for path in kept if path.name.endswith("-1"))
    second.write_bytes(second.read_bytes()[:-9])

    resumed = space.run("compare", **study)
    assert "Going on from 1 of 4" in resumed.log
    assert contents(output) == contents(space.run("compare", **yard, REPLICATES=4).path)
    assert "Going on from 1 of 4" in space.run("compare", **study, SEED=2).log
    assert not output.with_suffix(".gpkg.replicates").exists()


def test_seven_replicates_give_no_call_and_say_why(space, shut_in):
    result = space.run("compare", **shut_in, REPLICATES=7)
    assert (headline(result)["call"], headline(result)["more_reps"]) == ("too_close", 1)
    assert "fewer than 8 earthquakes, so run at least 1 more" in result.outputs["SUMMARY"]
    assert headline(space.run("compare", **shut_in, REPLICATES=8))["call"] == "worse"


def test_a_study_stops_itself_with_a_wider_interval_and_is_not_merged(space, shut_in):
    stopped = space.run("compare", **shut_in, REPLICATES=150, UNTIL_SETTLED=True)
    fixed = space.run("compare", **shut_in, REPLICATES=30)
    assert stopped.rows("runs") == fixed.rows("runs")
    assert headline(stopped)["call"] == "worse"
    assert headline(stopped)["ci_low"] < headline(fixed)["ci_low"]
    assert "stopped itself after 30 of at most 150" in stopped.outputs["SUMMARY"]
    assert {row["key"]: row["value"] for row in stopped.rows("run_info")}["study.most_replicates"] == "150"
    later = space.run("compare", **shut_in, REPLICATES=2, FIRST_REPLICATE=30, UNTIL_SETTLED=True)
    assert "no room to stop early" in " ".join(later.warnings)
    assert "run with UNTIL_SETTLED" in space.refusal("merge", INPUTS=[stopped.path, later.path])


def test_where_a_study_stops_depends_on_neither_threads_nor_kept_replicates(space, shut_in):
    study = {**shut_in, "UNTIL_SETTLED": True, "REPLICATES": 150}
    output = space.folder / "resumed.gpkg"
    with pytest.raises(QgsProcessingException, match="cancelled"):
        space.run("compare", CancelAfterOne(), **{**study, "REPLICATES": 60}, THREADS=1, OUTPUT=output)
    assert "Going on from 1 of 150" in space.run("compare", **study, THREADS=1, OUTPUT=output).log
    assert contents(output) == contents(space.run("compare", **study, THREADS=2).path)


def test_twice_the_people_are_judged_beside_the_study(space, yard):
    result = space.run("compare", **yard, REPLICATES=2, TWICE_THE_PEOPLE=True)
    assert {row["people"] for row in result.rows("group_runs") if row["group"] == "doubled"} == {60}
    assert 'With twice the people, the call on "gate"' in result.outputs["SUMMARY"]


def test_a_run_that_ends_too_soon_is_pointed_out(space, yard):
    words = space.run("compare", **{**yard, "PGA": 0}, REPLICATES=2, DURATION=1).outputs["SUMMARY"]
    assert re.search(r'Under "few", (9\d|100)\.\d % are still on the way', words)
    assert "under 78 % of earthquakes" in words


def test_layouts_that_cannot_be_compared_are_refused(space, yard):
    few = yard.pop("LAYOUTS")[0]
    assert "from 2 layers" in space.refusal("compare", **yard, LAYOUTS=[few])
    assert 'the name "few"' in space.refusal("compare", **yard, LAYOUTS=[few, space.layer("few.geojson", FEW)])
    both = [few, space.layer("none", [])]
    assert "needs STREETS" in space.refusal("compare", **yard, LAYOUTS=both, HEADLINE="road_s")
    assert [row["bays"] for row in space.run("compare", **yard, LAYOUTS=both, REPLICATES=1).rows("layouts")] == [1, 0]


def test_temporary_layouts_are_named_by_their_place(space, yard):
    yard["LAYOUTS"] = [space.layer(f"OUTPUT.{ending}", FEW) for ending in ("gpkg", "shp")]
    result = space.run("compare", **yard, REPLICATES=1)
    assert [row["layout"] for row in result.rows("layouts")] == ["Layout 1", "Layout 2"]


def test_kerbs_proposes_a_layout_that_compare_confirms(space, yard):
    few = yard.pop("LAYOUTS")[0]
    planted = space.layer("planted", FEW + [shape for shape, _ in GATE])
    found = space.run("kerbs", **yard, LAYOUT=planted, REPLICATES=8)
    assert [(row["bays"], row["class"]) for row in found.rows("kerbs")] == [(2, "remove"), (1, "unproven")]
    layouts = [planted, found.outputs["PROPOSAL_LAYER"]]
    confirmed = space.run("compare", **yard, LAYOUTS=layouts, FIRST_REPLICATE=8, REPLICATES=8)
    row = next(row for row in confirmed.rows("verdict") if (row["layout"], row["headline"]) == ("proposal", 1))
    assert row["call"] == "better"
    assert -row["diff"] == pytest.approx(found.rows("summary")[0]["gain_s"])
    assert [(row["step"], row["bays"]) for row in found.rows("changes")] == [(1, 2)]
    assert [row["bays"] for row in found.rows("frontier")] == [0, 2, 3]

    too_few = space.run("kerbs", **yard, LAYOUT=planted, REPLICATES=7)
    assert "PROPOSAL_LAYER" not in too_few.outputs
    assert "it takes 8 earthquakes to confirm a gain. Raise REPLICATES." in too_few.outputs["SUMMARY"]

    harmless = space.run("kerbs", **yard, LAYOUT=few, REPLICATES=8)
    assert "PROPOSAL_LAYER" not in harmless.outputs
    assert harmless.outputs["SUMMARY"].startswith("No proposal")


def test_gnu_parallel_gives_one_study(space, yard):
    whole = space.run("compare", **yard, REPLICATES=4)
    words = [
        f"LAYOUTS={path}|layername={name}" for path, name in zip(yard.pop("LAYOUTS"), ("few", "gate"), strict=True)
    ]
    words += [f"{key}={value}" for key, value in yard.items()]
    command = [ROOT / "scripts/cluster.sh", "parallel", "my parts", "2", "2", *words]
    subprocess.run(command, cwd=space.folder, check=True)
    assert contents(space.folder / "my parts/study.gpkg") == contents(whole.path)
    other = subprocess.run([*command, "SEED=2"], cwd=space.folder, capture_output=True, text=True, check=False)
    assert "other parameters" in other.stderr


def test_a_study_says_how_often_a_site_is_buried(space, yard):
    shed = [(box(30, 6, 38, 12), {"height_m": 9.0, "struct": "URML.PC"})]
    sites = [(box(44, -6, 50, 6), {"name": "far"}), (box(32, 5, 34, 5.9), {"name": "under the shed"})]
    given = {**yard, "BUILDINGS": shed, "ASSEMBLY": sites, "PGA": 0.5, "PEOPLE": 5, "WHEELCHAIR_SHARE": 0}
    given["LAYOUTS"] = [yard["LAYOUTS"][0], space.layer("other", [box(12, -6, 16.4, -4)])]
    alone = {key: value for key, value in given.items() if key != "LAYOUTS"}
    states = [space.run("simulate", **alone, REPLICATE=number).rows("sites")[1]["state"] for number in range(12)]
    assert 0 < states.count("closed") < 12
    result = space.run("compare", **given, REPLICATES=12)
    (warning,) = [each for each in result.warnings if "'under the shed' is closed" in each]
    assert warning.endswith(f"That happens in {states.count('closed')} of 12 earthquakes.")
    assert warning in [row["value"] for row in result.rows("run_info")]
