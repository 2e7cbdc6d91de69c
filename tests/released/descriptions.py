"""Describes what users rely on, in the same way for a release and for the version under test."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from osgeo import ogr
from qgis.core import (
    QgsLayerTreeGroup,
    QgsLayoutItemManualTable,
    QgsProcessingAlgorithm,
    QgsProcessingParameterDefinition,
    QgsProject,
)

NUMBER = r"\d+(?:[.,]\d+)*"


def describe_parameter(parameter: QgsProcessingParameterDefinition) -> dict[str, Any]:
    described = {
        "type": parameter.type(),
        "default": parameter.defaultValue(),
        "optional": bool(parameter.flags() & parameter.Flag.FlagOptional),
    }
    if parameter.type() == "enum":
        described["choices"] = parameter.options()
    if parameter.type() == "number":
        described["range"] = [parameter.minimum(), parameter.maximum()]
    return described


def describe_algorithm(algorithm: QgsProcessingAlgorithm) -> dict[str, Any]:
    return {
        "parameters": {each.name(): describe_parameter(each) for each in algorithm.parameterDefinitions()},
        "outputs": {each.name(): each.type() for each in algorithm.outputDefinitions()},
    }


def describe_layers(package: Path) -> dict[str, dict[str, str]]:
    """The type of each field, and of the geometry, by layer."""
    with ogr.Open(str(package)) as source:
        return {
            layer.GetName(): {
                "geometry": ogr.GeometryTypeToName(layer.GetGeomType()),
                **{field.GetName(): field.GetTypeName() for field in layer.schema},
            }
            for layer in source
        }


def describe_tree(group: QgsLayerTreeGroup) -> dict[str, list[object]]:
    """How many features each table of the layer tree has, and the kind of its style."""
    layers = [node.layer() for node in group.findLayers()]
    return {
        layer.customProperty("clearway/table"): [layer.featureCount(), layer.renderer() and layer.renderer().type()]
        for layer in layers
        if layer.customProperty("clearway/table")
    }


def describe_report(folder: Path) -> dict[str, Any]:
    project = QgsProject()
    if not project.read(str(folder / "project.qgz")):
        raise OSError(project.error())
    frames = project.layoutManager().layouts()[0].multiFrames()
    tables = [each.tableContents() for each in frames if isinstance(each, QgsLayoutItemManualTable)]
    cells = [str(cell.content()) for table in tables for row in table for cell in row]
    return {
        "files": sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()),
        "tree": describe_tree(project.layerTreeRoot()),
        # Cells with no words, since words may improve.
        "figures": sorted(cell for cell in cells if re.fullmatch(rf"\W*{NUMBER}( to \W*{NUMBER})?\W*", cell)),
    }
