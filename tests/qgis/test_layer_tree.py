"""How Processing loads a result."""

import sys
from pathlib import Path

import pytest
from lanes import across_the_lane, fence, houses, lane, pinch, tower
from made_extract import made_extract
from qgis.core import QgsApplication, QgsRenderContext, QgsVectorLayer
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


def tables(project):
    return {layer.customProperty("clearway/table"): layer for layer in project.mapLayers().values()}


def legend_of_each(layer):
    """For each feature, the entries of the legend that draw it."""
    renderer, context = layer.renderer().clone(), QgsRenderContext()
    labels = {item.ruleKey(): item.label() for item in renderer.legendSymbolItems()}
    renderer.startRender(context, layer.fields())
    found = []
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        found.append(sorted(labels[key] for key in renderer.legendKeysForFeature(feature, context) if key in labels))
    renderer.stopRender(context)
    return found


def test_a_study_of_access_opens_on_the_gain_and_has_no_layer_of_a_crowd(space, load, project):
    layouts = [space.layer("tight", pinch()), space.layer("wide", pinch(4))]
    load("compare", **lane(), LAYOUTS=layouts, REPLICATES=8, WALK=False)
    assert {name for name in shown(project) if "access" in name} == {"access_chance_change_2", "street_access_change_2"}
    assert legend_of_each(shown(project)["access_chance_change_2"]) == [
        ["Little change, mostly open"],
        ["Up 30 points or more"],
    ]
    assert legend_of_each(tables(project)["wheel_access_chance_change_2"]) == [["Little change, mostly open"]] * 2
    assert legend_of_each(tables(project)["access_chance_1"])[1] == ["Out of reach even before"]
    assert legend_of_each(shown(project)["sites_2"]) == [["Assembly site"]]
    assert "access_chance_change_1" not in tables(project)
    assert "group_verdict" not in tables(project)


def test_with_no_streets_only_wheelchairs_have_a_map(space, load, project):
    given = lane(STREETS=None, OBSTACLES=fence(), CARS=[across_the_lane(0.7)], OUTPUT=space.folder / "run.gpkg")
    load("simulate", **given)
    assert {name for name in tables(project) if "access" in name} == {"wheel_access"}
    assert legend_of_each(tables(project)["wheel_access"]) == [["Has a way out"], ["No way out"]]
    as_filed = QgsVectorLayer(f"{given['OUTPUT']}|layername=access")
    assert "No way out for a wheelchair" in legend_of_each(as_filed)[1]


def test_a_retrofit_is_shown_with_its_own_ruins(space, load, project):
    layouts = [space.layer("plain", pinch(4)), space.layer("strong", [(box(40, 6, 44, 10), {"element": "retrofit"})])]
    load("compare", **lane(BUILDINGS=houses(tower(damage="collapse"))), LAYOUTS=layouts, REPLICATES=1, WALK=False)
    assert {"buildings_2", "rubble_2"} <= set(shown(project))
    assert not {"buildings", "rubble"} & set(shown(project))
    assert shown(project)["rubble_2"].featureCount() == 0 < tables(project)["rubble"].featureCount()


def test_a_search_opens_on_its_changes_and_its_proposal_shows_every_element(load, project):
    layout = [*pinch(), (box(80, 4, 84, 6), {"element": "obstacle"})]
    load("kerbs", **lane(), LAYOUT=layout, GOAL="engine_pct", REPLICATES=8)
    assert {"changes", "access_chance_change", "street_access_change"} <= set(shown(project))
    assert "step" in shown(project)["changes"].labeling().settings().fieldName
    assert shown(project)["street_access_change"].labeling().settings().fieldName == "street"
    proposal, context = tables(project)["proposal"], QgsRenderContext()
    renderer = proposal.renderer().clone()
    renderer.startRender(context, proposal.fields())
    colours = []
    for feature in proposal.getFeatures():
        context.expressionContext().setFeature(feature)
        colours.append(renderer.symbolForFeature(feature, context).color().name())
    renderer.stopRender(context)
    assert len(set(colours)) == len(colours) == 2


def looks(layer):
    """The kind of its renderer, and each symbol's colour."""
    renderer = layer.renderer()
    return renderer.type(), [symbol.color().name() for symbol in renderer.symbols(QgsRenderContext())]


def runs_of_every_algorithm(space):
    """Each takes what an earlier one wrote."""
    given, buildings = lane(), houses(tower(damage="collapse"))
    layouts = [space.layer("tight", pinch()), space.layer("wide", pinch(4))]
    study = {**given, "LAYOUTS": layouts, "REPLICATES": 2, "WALK": False}
    return {
        "osm": {"INPUT": made_extract(space.folder)},
        "heights": {"BUILDINGS": buildings},
        "parking": {"STREETS": given["STREETS"], "ORIENTATION": "parallel"},
        "ground": {name: given[name] for name in ("BUILDINGS", "STREETS")},
        "check": lane(BUILDINGS=[box(10, 12, 20, 22)]),
        "collapse": {"BUILDINGS": buildings, "STREETS": given["STREETS"], "REPLICATES": 2},
        "simulate": given,
        "compare": study,
        "merge": {"INPUTS": [str(space.run("compare", **study, FIRST_REPLICATE=first).path) for first in (0, 2)]},
        "kerbs": {**given, "LAYOUT": pinch(), "GOAL": "engine_pct", "REPLICATES": 2},
        "approach": {"INPUT": space.folder / "simulate.gpkg", "BUILDING": 1},
        "hulls": {"INPUT": [point(0, 0), point(1, 0), point(0, 1)]},
        "pathmetrics": {"INPUT": given["STREETS"]},
    }


def test_every_algorithm_loads_its_layers_in_the_styles_of_their_file(space, load, project):
    runs = runs_of_every_algorithm(space)
    provider = QgsApplication.processingRegistry().providerById("clearway")
    assert set(runs) == {each.name() for each in provider.algorithms()} - {"report"}
    unstyled = []
    for name, given in runs.items():
        project.clear()
        load(name, **given, OUTPUT=space.folder / f"{name}.gpkg")
        layers = [each for each in project.mapLayers().values() if each.isSpatial()]
        assert layers, name
        for layer in layers:
            # A result's tree has several views of one table, but none in a single colour that the file does not give.
            is_a_view = layer.customProperty("clearway/table") and layer.renderer().type() != "singleSymbol"
            if not is_a_view and looks(layer) != looks(QgsVectorLayer(layer.source())):
                unstyled.append(f"{name}: {layer.name()}")
    assert unstyled == []
