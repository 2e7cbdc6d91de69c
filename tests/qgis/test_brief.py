"""`report` with `CONTENTS=brief`, and the plans that every report has."""

import re
import shutil
from pathlib import Path

import pytest
from lanes import houses, lane, pinch, tower
from osgeo import ogr
from qgis.core import QgsLayoutItemLabel, QgsLayoutItemLegend, QgsLayoutItemMap, QgsLayoutItemScaleBar, QgsVectorLayer
from releases import RELEASES, unpack
from support import ORIGIN, Workspace, box, line, point, rows, street
from test_report import NAME, cells, items, page_count, table, words

STREET = 'O\'Neil "Lane" {1}'
PARKED = [box(80, -3.5, 84.4, -1.7), *pinch()]


def named(space, name, features):
    return QgsVectorLayer(space.layer(f"layout{len(list(space.folder.iterdir()))}", features), name)


def compare(space, layouts, **changes):
    """Of access alone, unless the changes say otherwise. The layouts are by name."""
    given = lane(**{"WALK": False, "REPLICATES": 8, **changes})
    return space.run("compare", **given, LAYOUTS=[named(space, *each) for each in layouts.items()]).path


def brief_of(space, project, result):
    folder = space.run("report", INPUT=result, CONTENTS="brief", OUTPUT=space.folder / "brief").path
    assert project.read(str(folder / "project.qgz"))
    return folder


def said_on(project, page):
    return " ".join(each.currentText() for each in items(project, QgsLayoutItemLabel) if each.page() == page)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """Five designs, of which two open the lane. One of those gives up more bays than it needs to."""
    space = Workspace(tmp_path_factory.mktemp("brief"))
    streets = [(line((0, 0), (130, 0)), {"width_m": 7.0, "name": STREET, "width_src": "estimated"})]
    today = [(car, {"bay_id": number, "street_id": 1}) for number, car in enumerate(PARKED)]
    layouts = {"Today": today, "Bare": PARKED[1:2], NAME: PARKED[:2], "Same": PARKED, "../Same": PARKED[1:]}
    crowd = {"WALK": True, "ORIGINS": [(point(100, 6), {"count": 6})], "HEADLINE": "engine_pct", "DURATION": 200}
    study = compare(space, layouts, STREETS=streets, **crowd)
    folder = space.run("report", INPUT=study, CONTENTS="brief", OUTPUT=space.folder / "brief").path
    return study, Path(shutil.move(folder, space.folder / "sent"))


@pytest.fixture
def folder(made, project):
    assert project.read(str(made[1] / "project.qgz"))
    return made[1]


def test_it_recommends_the_gain_that_keeps_most_bays(folder, project):
    advice = f'Choose "{NAME}": the fire engine reaches 100 % of the floor area instead of 25 %, and it costs 1 of'
    assert advice in said_on(project, 0)
    assert advice in (folder / "README.txt").read_text(encoding="utf-8")
    assert any(each.page() == 0 for each in items(project, QgsLayoutItemMap))


def test_the_scorecard_has_the_figures_and_calls_of_the_result(folder, made, project):
    walk = {row["layout"]: f"{row['mean']:.1f}" for row in rows(made[0], "verdict") if row["measure"] == "mean_s"}
    assert ["Today", "3", "25.0", "100.0", walk["Today"], "0.0"] in cells(project)
    assert [NAME, "2", "100.0 better", "100.0", walk[NAME], "0.0"] in cells(project)


def test_it_is_short_and_has_no_name_from_the_code_before_its_last_page(folder, project):
    assert page_count(project) <= 12
    said = " ".join(said_on(project, page) for page in range(page_count(project) - 1))
    said += " ".join(str(cell) for row in cells(project) for cell in row)
    assert re.findall(r"\w+_\w+|alpha|cohort|replicate", said.replace(NAME, "")) == []
    assert len([path for path in folder.rglob("*") if path.is_file()]) <= 100
    assert all(layer.isValid() and layer.source().startswith(str(folder)) for layer in project.mapLayers().values())


def test_each_plan_shows_its_own_design_in_a_frame_trimmed_to_the_area(folder, project):
    plans = {each.id(): each for each in items(project, QgsLayoutItemMap) if each.id().startswith("Plan: ")}
    assert set(plans) == {f"Plan: {name}" for name in ("Today", "Bare", NAME, "Same", "../Same")}
    extent = plans["Plan: Bare"].extent()
    assert (extent.width(), extent.height()) == pytest.approx((150, 50), abs=0.1)
    (plan,) = [each for each in plans["Plan: Bare"].layers() if each.customProperty("clearway/table") == "plan_2"]
    assert sorted(part["element"] for part in plan.getFeatures()) == ["bay", "given_up", "given_up"]


def test_the_hulls_have_a_legend_in_plain_words(folder, project):
    (legend,) = [each for each in items(project, QgsLayoutItemLegend) if each.title() == "Safe egress hull"]
    entries = legend.model().layerLegendNodes(legend.model().rootGroup().findLayers()[0])
    assert [entry.data(0) for entry in entries] == ["People found the way clear"]


def test_the_first_page_gives_the_crowd_and_the_shaking(folder, project):
    assert "People in the crowd: 6. Shaking: 0 g." in said_on(project, 0)


def test_every_map_that_outlines_the_sites_explains_them(folder, project):
    def has_sites(each):
        return any(layer.customProperty("clearway/table").startswith("plain_sites") for layer in each.layers())

    shown = {each.page() for each in items(project, QgsLayoutItemMap) if has_sites(each)}
    assert shown == {each.page() for each in items(project, QgsLayoutItemLegend) if each.title() == "Assembly sites"}


def test_the_street_to_change_is_named_and_cut_at_its_pinch(folder, project):
    (row,) = [row for row in cells(project) if row[:2] == ["1", STREET]]
    assert row[2:4] == ["3", "1"]
    assert "Which streets to change first" in words(project)
    before, after = map(int, row[4].split(" to "))
    assert before < 35 < 90 < after
    assert f"A section of {STREET}" in words(project)
    (cut,) = rows(folder / "data/plans.gpkg", "section_line")
    assert 30 <= cut["geometry"].GetX(0) - ORIGIN[0] <= 34.4
    assert "Clear: 3.4 m, too narrow" in (folder / "charts/section_after.svg").read_text()
    assert "Clear: 5.2 m<" in (folder / "charts/section_with_design.svg").read_text()


def test_the_last_page_owns_up_to_estimates(folder, project):
    said = said_on(project, page_count(project) - 1)
    assert "1 of its 1 widths are estimates." in said
    assert "The parking was generated by a rule" in said
    assert "aftershocks" in said


def test_shapefiles_hold_every_design_and_the_dictionary_explains_them(folder, made):
    bays = rows(folder / "shapefiles/bays.shp")
    assert [(row["street"], row["side"]) for row in bays if row["layout"] == NAME] == [(STREET, "south")] * 2
    given_up = [(row["layout"], row["side"]) for row in rows(folder / "shapefiles/bays_given_up.shp")]
    assert sorted(given_up) == sorted([("Bare", "south"), ("Bare", "north"), (NAME, "north"), ("../Same", "south")])
    assert len(rows(folder / "shapefiles/hulls.shp")) == sum(len(rows(made[0], f"hulls_{n}")) for n in range(1, 6)) > 0
    assert [row["street"] for row in rows(folder / "shapefiles/streets.shp")] == [STREET] * 5
    explained = {(row["layer"], row["field"]) for row in table(folder / "fields.csv") if row["meaning"]}
    for path in folder.glob("shapefiles/*.shp"):
        assert {(path.stem, field) for field in rows(path)[0] if field != "geometry"} <= explained


def test_each_design_has_a_drawing_on_the_map_with_its_street_names(folder):
    drawings = sorted(folder.glob("drawings/*.dxf"))
    assert [path.name for path in drawings][3:] == ["4_Same.dxf", "5_Same.dxf"]
    with ogr.Open(str(drawings[1])) as drawing:
        found = [(each["Layer"], each["Text"], each.geometry().GetEnvelope()) for each in drawing.GetLayer(0)]
    (bay,) = [extent for layer, _, extent in found if layer == "BAYS"]
    assert bay == pytest.approx((ORIGIN[0] + 30, ORIGIN[0] + 34.4, ORIGIN[1] - 3.5, ORIGIN[1] - 1.7))
    assert [layer for layer, _, _ in found].count("BAYS_GIVEN_UP") == 2
    assert [text for _, text, _ in found if text] == ['O\'Neil "Lane" (1)']


@pytest.mark.parametrize(
    ("layouts", "changes", "advice"),
    [
        ({"A": pinch(4), "B": pinch(4)[:1]}, {}, '"A" can stay: parking makes no difference that matters here'),
        ({"A": pinch(4), "B": pinch(5)}, {}, '"A" can stay: these designs make no difference that matters'),
        ({"A": pinch(4), "B": pinch()}, {}, 'Keep "A": no design is better without doing harm'),
        ({"A": pinch(), "B": pinch(4)}, {"REPLICATES": 2}, 'simulate more earthquakes to settle "B"'),
        ({"A": pinch(), "B": pinch(4)}, {"HEADLINE": "wheel_pct"}, "it is equivalent"),
    ],
)
def test_the_advice_follows_the_calls(space, project, layouts, changes, advice):
    brief_of(space, project, compare(space, layouts, **changes))
    assert advice in said_on(project, 0)
    assert "This is about access alone" in said_on(project, 0)
    assert "Safe egress hulls" not in words(project)


@pytest.mark.parametrize(
    ("cars", "changes", "because", "evidence"),
    [
        (
            pinch(4),
            {},
            "the fire engine gets past the cars and the rubble to every building",
            "reaches all 2 buildings",
        ),
        (
            pinch(4, x=90),
            {"BUILDINGS": houses(tower(damage="collapse"))},
            "rubble stops the fire engine with or without the change",
            'off from 1 of the 3 buildings, and from 1 with "B".',
        ),
        (
            [box(90, -3.5, 94.4, -1.7), *pinch()],
            {},
            "most of what the fire engine cannot reach is out of its reach even before the earthquake",
            'cannot reach 1 of the 2 buildings, and 1 with "B".',
        ),
        (pinch(4), {"WALK": True}, "people walk past the cars without queuing", "No queue forms"),
    ],
    ids=["all is reached", "rubble", "shut before", "no queue"],
)
def test_where_parking_makes_no_difference_it_says_why(space, project, cars, changes, because, evidence):
    brief_of(space, project, compare(space, {"A": cars, "B": cars[1:]}, **changes))
    assert f"no difference that matters here, because {because}." in said_on(project, 0)
    assert evidence in said_on(project, 0)
    assert "Simulate at least 30 before you act." in said_on(project, 0)


@pytest.mark.parametrize(
    ("measure", "low", "high", "is_open"),
    [
        ("wheel_pct", -1.7, 0.8, False),
        ("wheel_pct", -0.8, 1.7, True),
        ("mean_s", -1, 9, False),
        ("mean_s", -9, 1, True),
    ],
)
def test_more_earthquakes_are_asked_for_only_where_a_gain_is_in_doubt(space, project, measure, low, high, is_open):
    study = compare(space, {"A": pinch(4), "B": pinch(4)[:1]}, WALK=True)
    with ogr.Open(str(study), update=True) as package:
        package.ExecuteSQL(
            f"UPDATE verdict SET call = 'too_close', ci_low = {low}, ci_high = {high} "
            f"WHERE layout = 'B' AND measure = '{measure}'"
        )
    brief_of(space, project, study)
    said = said_on(project, 0)
    assert ('simulate more earthquakes to settle "B"' in said) == is_open
    assert ('"A" can stay: no design gains enough to matter here, because' in said) != is_open
    assert ('Harm by "B" is not ruled out.' in said) != is_open
    charts = [each for each in words(project) if each.endswith("with its 95 % interval")]
    assert ("wheelchair" in charts[1]) == (measure == "wheel_pct")


def test_a_queue_at_cars_that_every_design_keeps_does_not_clear_parking(space, project):
    gate = [box(30, -20, 32, -0.5), box(30, 0.5, 32, 30)]
    crowd = {"WALK": True, "ORIGINS": [(point(42, 0), {"count": 60})], "DURATION": 200}
    brief_of(space, project, compare(space, {"A": [*gate, box(120, -3.5, 124.4, -1.7)], "B": gate}, **crowd))
    why = "because people still queue at the cars that stay, worst in Mill Lane."
    assert f"these designs make no difference that matters here, {why}" in said_on(project, 0)


def test_every_page_features_the_design_that_the_first_speaks_of(space, project):
    layouts = {"Today": [*PARKED, box(120, -3.5, 124.4, -1.7)], "Most": PARKED, "Fewest": pinch()}
    brief_of(space, project, compare(space, layouts))
    assert 'with "Fewest"' in said_on(project, 0)
    shown = {each.id().rpartition(": ")[2] for each in items(project, QgsLayoutItemMap) if "Plan" not in each.id()}
    assert shown == {"Today", "Fewest"}


@pytest.mark.parametrize(("depth_m", "is_upright"), [(140, False), (80, True), (45, False)])
def test_the_maps_reach_down_the_page_whatever_the_districts_shape(space, project, depth_m, is_upright):
    area = [box(0, -20, 150, depth_m - 20)]
    brief_of(space, project, compare(space, {"A": pinch(), "B": pinch()[:1]}, AREA=area))
    page = project.layoutManager().layouts()[0].pageCollection().page(0).pageSize()
    assert (page.height() > page.width()) == is_upright
    lowest = {}
    for each in items(project, QgsLayoutItemScaleBar):
        lowest[each.page()] = each.pagePos().y() / page.height()
    assert len(lowest) == page_count(project) - 1
    assert min(lowest.values()) > 0.7


def test_a_long_name_leaves_its_caption_whole(space, project):
    name = "No parking in Grant Avenue or Jackson Street or Washington Street or Waverly Place or Ross Alley"
    brief_of(space, project, compare(space, {"A": pinch(), name: pinch()[:1]}, AREA=[box(0, -20, 150, 120)]))
    assert f"{name}: 100.0 % of the floor area" in words(project)
    assert not [each for each in items(project, QgsLayoutItemLabel) if each.currentText().endswith("…")]
    assert "continued" not in " ".join(words(project))
    assert "Grant Avenue or Jackson" in (space.folder / "brief/charts/differences.svg").read_text()


def test_a_full_first_page_does_not_run_on_and_leaves_its_charts_to_later_ones(space, project):
    names = [f"No parking in the {side} half of Mill Lane" for side in ("northern", "southern", "eastern", "western")]
    layouts = {"Today": pinch(4), **{name: pinch(4)[:1] for name in names}}
    study = compare(space, layouts, AREA=[box(0, -20, 150, 120)], WALK=True)
    folder = space.run("report", INPUT=study, CONTENTS="brief", QUESTION="Why? " * 45, OUTPUT=space.folder / "brief")
    assert project.read(str(folder.path / "project.qgz"))
    assert "Means of 8 simulated earthquakes" in said_on(project, 0)
    assert "The designs, before the earthquake" in said_on(project, 1)
    assert " ".join(words(project)).count("with its 95 % interval") == 3


def test_streets_that_gain_nothing_are_not_ranked(space, project):
    brief_of(space, project, compare(space, {"A": pinch(4), "B": pinch(4)[:1]}))
    assert "It opens none of them any further" in " ".join(words(project))
    assert "Which streets to change first" not in words(project)


def test_only_the_streets_that_gain_are_to_be_changed_first(space, project):
    streets = [
        (line((0, 0), (130, 0)), {"width_m": 7.0, "name": "Mill Lane"}),
        (line((0, 40), (130, 40)), {"width_m": 12.0, "name": "Broad Way"}),
    ]
    layouts = {"A": [*pinch(), box(60, 44, 64.4, 45.8), box(70, 44, 74.4, 45.8)], "B": pinch()[:1]}
    brief_of(space, project, compare(space, layouts, STREETS=streets, AREA=[box(0, -20, 150, 120)]))
    assert [row[1] for row in cells(project) if row[0] in ("1", "2")] == ["Mill Lane"]
    assert "Bays that it gives up in streets that it opens no further: 2." in said_on(project, 2)
    (streets_map,) = [each for each in items(project, QgsLayoutItemMap) if each.id() == "Streets: B"]
    assert [each["street"] for each in streets_map.layers()[0].getFeatures()] == ["Broad Way"]


def test_the_section_is_cut_where_the_design_opens_the_street(space, project):
    brief_of(space, project, compare(space, {"A": [*pinch(), *pinch(2, x=90)], "B": [pinch()[0], *pinch(2, x=90)]}))
    said = " ".join(words(project))
    assert "where the cars shut it after a typical earthquake. North is on the left." in said
    assert '"B" leaves 5.2 m instead of 3.4 m.' in said
    assert "too narrow here even before the earthquake" in said


def test_a_section_that_the_design_leaves_alone_says_so(space, project):
    brief_of(space, project, compare(space, {"A": [*pinch(4), box(90, -3.5, 94.4, -1.7)], "B": pinch(4)}))
    said = " ".join(words(project))
    assert "where it is narrowest after a typical earthquake" in said
    assert '"B" makes it no wider here.' in said
    assert "even before the earthquake" not in said


@pytest.mark.parametrize(("crowd", "is_said"), [({"PEOPLE": 5}, True), ({"CROWD": "night"}, False)])
def test_the_first_page_says_when_the_crowd_is_not_the_districts_own(space, project, crowd, is_said):
    walk = {"WALK": True, "ORIGINS": None, "REPLICATES": 2, "DURATION": 60}
    brief_of(space, project, compare(space, {"A": pinch(), "B": pinch()[:1]}, **walk, **crowd))
    assert ("a set number and not the district's own" in said_on(project, 0)) == is_said


def test_the_bays_given_up_and_the_new_ones_add_up(space, project):
    layouts = {"A": [box(30, -3.5, 34.4, -1.7)], "B": [box(31, -3.5, 43, -1.7)]}
    brief_of(space, project, compare(space, layouts))
    assert '"B" – bays given up: 1; new bays: 1.' in said_on(project, 1)


def test_the_chart_that_the_first_page_has_no_room_for_follows_the_streets(space, project):
    study = compare(space, {"A": pinch(), "B": pinch()[:1]})
    folder = space.run("report", INPUT=study, CONTENTS="brief", QUESTION="Why? " * 190, OUTPUT=space.folder / "brief")
    assert project.read(str(folder.path / "project.qgz"))
    chart = "vehicle reaches, with its 95 % interval"
    (page,) = [page for page in range(page_count(project)) if chart in said_on(project, page)]
    assert "Which streets to change first" in said_on(project, page)


def test_a_close_up_at_the_edge_stays_within_the_district(space, project):
    crowd = {"WALK": True, "ORIGINS": [(point(60, 0), {"count": 40})], "REPLICATES": 2, "DURATION": 60}
    layouts = {"A": [box(30, -20, 32, -1), box(30, 0, 32, 20)], "B": pinch()[:1]}
    brief_of(space, project, compare(space, layouts, AREA=[box(0, -20, 300, 150)], **crowd))
    corners = [each.extent() for each in items(project, QgsLayoutItemMap) if each.id().startswith("Close up")]
    assert len(corners) == 2
    assert (corners[0].xMinimum() - ORIGIN[0], corners[0].yMinimum() - ORIGIN[1]) == pytest.approx((0, -20), abs=1)


def test_a_warning_keeps_its_finding_and_gives_the_reader_no_orders(space, project):
    brief_of(space, project, compare(space, {"A": pinch(), "B": pinch(4)}, CROWD="day", ORIGINS=None))
    said = said_on(project, page_count(project) - 1)
    assert "mostly a guess." in said
    assert "Fill the" not in said


def test_where_a_retrofit_wins_it_also_answers_for_the_parking(space, project):
    cars = pinch(4, x=90)
    retrofit = [*((car, {"element": "car"}) for car in cars), (box(36, 4, 48, 12), {"element": "retrofit"})]
    layouts = {"Today": cars, "Fewer": cars[:1], "Stronger": retrofit}
    brief_of(space, project, compare(space, layouts, BUILDINGS=houses(tower(damage="collapse"))))
    assert 'Choose "Stronger"' in said_on(project, 0)
    assert "Parking alone makes no difference that matters here, because rubble stops" in said_on(project, 0)


@pytest.mark.parametrize("given", [lane(CARS=pinch()), street(CARS=pinch())], ids=["streets", "none"])
def test_a_single_run_gives_no_verdict(space, project, given):
    folder = brief_of(space, project, space.run("simulate", **given).path)
    assert "gives no verdict" in said_on(project, 0)
    assert len(rows(folder / "shapefiles/bays.shp")) == 2
    assert ("A section of Mill Lane" in words(project)) == ("STREETS" in given)


def test_a_full_report_has_the_bays_and_the_drawings_too(space, made):
    folder = space.run("report", INPUT=made[0], OUTPUT=space.folder / "full").path
    assert len(rows(folder / "shapefiles/bays.shp")) == 11
    assert len(list(folder.glob("drawings/*.dxf"))) == 5
    assert [path.name for path in folder.glob("data/*")] == ["result.gpkg"]


def test_a_brief_does_not_replace_the_maps_that_it_is_made_from(space, made):
    assert "also an input" in space.refusal("report", INPUT=made[1] / "data/maps.gpkg", OUTPUT=made[1])


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("name", ["run", "merged", "kerbs"])
def test_a_released_result_has_a_brief(space, project, release, name):
    unpack(release, space.folder / "files")
    folder = brief_of(space, project, space.folder / f"files/{name}.gpkg")
    assert 2 <= page_count(project) <= 12
    assert "report.pdf" in (folder / "README.txt").read_text(encoding="utf-8")
    for path in folder.glob("drawings/*.dxf"):
        with ogr.Open(str(path)) as drawing:
            assert drawing.GetLayer(0).GetFeatureCount() > 0
    assert (folder / "shapefiles/bays.shp").exists()
