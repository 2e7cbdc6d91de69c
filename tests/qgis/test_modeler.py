"""Every algorithm has help, and is a step of one model that goes from an OpenStreetMap extract to a report."""

from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from support import Feedback, point
from test_osm import Extract

Source = QgsProcessingModelChildParameterSource


def algorithms():
    return QgsApplication.processingRegistry().providerById("clearway").algorithms()


def of(step, output="OUTPUT"):
    return Source.fromChildOutput(step, output)


def steps(space):
    street = Extract()
    street.box(0, 10, 15, 20, {"building": "yes", "height": "6"})
    street.way([(-10, 0), (50, 0)], {"highway": "residential", "width": "12"})
    site = {"BUILDINGS": of("heights"), "STREETS": of("osm", "STREETS_LAYER")}
    study = {**site, "ASSEMBLY": space.layer("site", [point(40, 12)]), "PEOPLE": 10, "DELAY": "0,2", "DURATION": 60}
    return {
        "osm": {"INPUT": str(street.save(space.folder / "street.osm"))},
        "heights": {"BUILDINGS": of("osm", "BUILDINGS_LAYER")},
        "ground": site,
        "parking": {**site, "ORIENTATION": "parallel"},
        "parking_2": {**site, "ORIENTATION": "angled", "SIDES": "left"},
        "check": {**study, "CARS": of("parking")},
        "collapse": {**site, "REPLICATES": 2},
        "simulate": {**study, "CARS": of("parking"), "PGA": 0},
        "hulls": {"INPUT": of("simulate", "PEOPLE_LAYER")},
        "pathmetrics": {"INPUT": of("simulate", "TRAJECTORIES_LAYER")},
        "compare": {**study, "LAYOUTS": [of("parking"), of("parking_2")], "REPLICATES": 2},
        "kerbs": {**study, "LAYOUT": of("parking"), "REPLICATES": 2, "TRIALS": 1},
        "merge": {"INPUTS": of("compare")},
        "approach": {"INPUT": of("merge"), "BUILDING": 1, "LAYOUT": 2},
        "report": {"INPUT": of("merge")},
    }


def model_of(given, folder):
    """Saved and read again, as the Modeler does."""
    model = QgsProcessingModelAlgorithm("study")
    for name, parameters in given.items():
        child = QgsProcessingModelChildAlgorithm(f"clearway:{name.partition('_')[0]}")
        child.setChildId(name)
        for key, value in parameters.items():
            values = value if isinstance(value, list) else [value]
            child.addParameterSources(key, [v if isinstance(v, Source) else Source.fromStaticValue(v) for v in values])
        model.addChildAlgorithm(child)
    assert model.toFile(str(folder / "study.model3"))
    read = QgsProcessingModelAlgorithm()
    assert read.fromFile(str(folder / "study.model3"))
    return read


def test_every_algorithm_has_help():
    for algorithm in algorithms():
        assert len(algorithm.shortHelpString()) > 80, algorithm.name()
        assert all(parameter.description() for parameter in algorithm.parameterDefinitions())


def test_a_model_chains_every_algorithm_and_their_layers_are_styled(space, project):
    given = steps(space)
    assert set(given) >= {algorithm.name() for algorithm in algorithms()}
    model = model_of(given, space.folder)
    assert model.validate() == (True, [])
    context = QgsProcessingContext()
    context.setProject(project)
    try:
        outputs, _ = model.run({}, context, Feedback(), {}, False)
        assert not context.layersToLoadOnCompletion()
    finally:
        sip.delete(context)
    results = outputs["CHILD_RESULTS"]
    assert results["simulate"]["ARRIVED"] == 10
    assert results["merge"]["SUMMARY"] == results["compare"]["SUMMARY"]
    assert Path(results["report"]["PDF"]).is_file()
    sources = [results[name]["OUTPUT"] for name in ("heights", "ground", "parking", "check", "hulls", "pathmetrics")]
    sources += [value for step in results.values() for key, value in step.items() if key.endswith("_LAYER")]
    for source in sources:
        layer = QgsVectorLayer(source)
        assert layer.isValid(), source
        assert not layer.isSpatial() or layer.loadDefaultStyle()[1], source
