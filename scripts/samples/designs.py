"""Writes variants of a parking layout, for the demo and the benchmarks to compare."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from qgis.core import (
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

FIELDS = "field=element:string&field=bay_id:long&field=p_parked:double&field=height_m:double"


def footprints(buildings: str, layout: str) -> list[QgsGeometry]:
    """In the layout's CRS."""
    layer = QgsVectorLayer(buildings)
    projection = QgsCoordinateTransform(layer.crs(), QgsVectorLayer(layout).crs(), QgsProject.instance())
    shapes = [building.geometry() for building in layer.getFeatures() if building.hasGeometry()]
    for shape in shapes:
        shape.transform(projection)
    return shapes


def write_design(path: Path, layout: str, cars: float = 1, retrofits: Iterable[QgsGeometry] = ()) -> str:
    """The layout with each car's chance multiplied by `cars`, and with the buildings under `retrofits` undamaged."""
    given = QgsVectorLayer(layout)
    rows: list[tuple[QgsGeometry, list[object]]] = [(shape, ["retrofit", None, None, None]) for shape in retrofits]
    for car in given.getFeatures() if cars > 0 else []:
        own = {"element": "car", "bay_id": car.id(), "p_parked": 1, "height_m": None}
        own |= {name: value for name, value in car.attributeMap().items() if isinstance(value, (int, float, str))}
        rows.append((car.geometry(), [own["element"], own["bay_id"], cars * own["p_parked"], own["height_m"]]))
    design = QgsVectorLayer(f"MultiPolygon?{FIELDS}", path.stem, "memory")
    design.setCrs(given.crs())
    for shape, cells in rows:
        feature = QgsFeature(design.fields())
        feature.setGeometry(shape)
        feature.setAttributes(cells)
        design.dataProvider().addFeature(feature)
    options = QgsVectorFileWriter.SaveVectorOptions()
    fault, message, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(design, str(path), given.transformContext(), options)
    if fault:
        raise RuntimeError(f"{path} could not be written: {message}")
    return str(path)
