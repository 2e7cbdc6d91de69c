"""Makes input layers, runs algorithms through PyQGIS, and reads what they wrote.

Scenes are drawn in local metres, and lie on the map at ORIGIN in UTM zone 12.
"""

import itertools
import os
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import canonicalize

import pytest
from osgeo import ogr, osr
from qgis.core import (
    QgsApplication,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
)
from qgis.PyQt import sip

ROOT = Path(__file__).resolve().parents[2]
PLUGINS = Path(os.environ.get("QGIS_PLUGINPATH", ROOT / "build/plugins"))
ORIGIN = (425000, 4513000)
UTM = 26912

ogr.UseExceptions()


def shape(wkt):
    """Places a geometry in local metres on the map."""
    geometry = QgsGeometry.fromWkt(wkt)
    geometry.translate(*ORIGIN)
    return ogr.CreateGeometryFromWkb(bytes(geometry.asWkb()))


def point(x, y):
    return shape(f"POINT({x} {y})")


def line(*points):
    return shape(f"LINESTRING({','.join(f'{x} {y}' for x, y in points)})")


def polygon(*corners):
    return shape(f"POLYGON(({','.join(f'{x} {y}' for x, y in (*corners, corners[0]))}))")


def box(west, south, east, north):
    return polygon((west, south), (east, south), (east, north), (west, north))


def crs(epsg):
    reference = osr.SpatialReference()
    reference.ImportFromEPSG(epsg)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def rows(path, layer=None):
    """Each feature's fields, with its geometry under "geometry"."""
    with ogr.Open(str(path)) as source:
        table = source.GetLayerByName(layer) if layer else source.GetLayer(0)
        return [{**each.items(), "geometry": each.geometry() and each.geometry().Clone()} for each in table]


def comparable(field, value):
    if field == "styleQML":  # Qt orders attributes anew in each process
        return canonicalize(value)
    return bytes(value.ExportToIsoWkb()) if field == "geometry" and value else value


def contents(path):
    """Every layer but run_info, which names the files."""
    with ogr.Open(str(path)) as source:
        names = [layer.GetName() for layer in source if layer.GetName() != "run_info"]
    return {
        name: [{field: comparable(field, value) for field, value in row.items()} for row in rows(path, name)]
        for name in names
    }


class Feedback(QgsProcessingFeedback):
    """Keeps the warnings and the stages, and cancels at the stage whose name holds `cancel_at`."""

    def __init__(self, cancel_at=None):
        super().__init__()
        self.cancel_at = cancel_at
        self.warnings = []
        self.stages = []

    def pushWarning(self, warning):  # noqa: N802
        self.warnings.append(warning)
        super().pushWarning(warning)

    def setProgressText(self, text):  # noqa: N802
        self.stages.append(text)
        if self.cancel_at and self.cancel_at in text:
            self.cancel()


@dataclass
class Result:
    path: Path
    outputs: dict
    log: str
    warnings: list
    stages: list

    def rows(self, layer=None):
        return rows(self.path, layer)


class Workspace:
    def __init__(self, folder):
        self.folder = folder
        self.numbers = itertools.count(1)

    def layer(self, name, features, epsg=UTM, label=...):
        """Writes geometries, or pairs of a geometry and its fields, and returns the path.

        The name's ending chooses the format, by default GeoPackage. The features are projected to `epsg`. `label` is
        the CRS that the file claims, where that is to be another one or None.
        """
        path = self.folder / (name if "." in name else f"{name}.gpkg")
        pairs = [each if isinstance(each, tuple) else (each, {}) for each in features]
        driver = {".gpkg": "GPKG", ".shp": "ESRI Shapefile", ".geojson": "GeoJSON"}[path.suffix]
        label = epsg if label is ... else label
        kinds = {geometry.GetGeometryType() for geometry, _ in pairs if geometry}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        projection = osr.CoordinateTransformation(crs(UTM), crs(epsg))
        with ogr.GetDriverByName(driver).CreateDataSource(str(path)) as source:
            table = source.CreateLayer(path.stem, label and crs(label), kind)
            types = {key: type(value) for _, fields in pairs for key, value in fields.items() if value is not None}
            for key, held in types.items():
                table.CreateField(ogr.FieldDefn(key, {str: ogr.OFTString, int: ogr.OFTInteger}.get(held, ogr.OFTReal)))
            table.StartTransaction()
            for geometry, fields in pairs:
                feature = ogr.Feature(table.GetLayerDefn())
                if geometry:
                    feature.SetGeometry(geometry)
                    feature.geometry().Transform(projection)
                for key in types:
                    feature[key] = fields.get(key)
                table.CreateFeature(feature)
            table.CommitTransaction()
        return str(path)

    def parameters(self, **given):
        """Writes each list of features as a layer, and names an OUTPUT if there is none."""
        number = next(self.numbers)

        def value_of(key, value):
            if isinstance(value, list) and all(isinstance(each, ogr.Geometry | tuple | None) for each in value):
                return self.layer(f"{key.lower()}{number}", value)
            if isinstance(value, list):
                return [value_of(key, each) for each in value]
            return str(value) if isinstance(value, Path) else value

        given.setdefault("OUTPUT", self.folder / f"result{number}.gpkg")
        return {key: value_of(key, value) for key, value in given.items()}

    def run(self, name, feedback=None, **given):
        """Runs `clearway:NAME`. A refusal raises QgsProcessingException."""
        feedback = feedback or Feedback()
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        algorithm = QgsApplication.processingRegistry().algorithmById(f"clearway:{name}")
        try:
            outputs, succeeded = algorithm.run(self.parameters(**given), context, feedback, {}, False)
        finally:
            sip.delete(context)  # closes the layers that it opened, even while a traceback holds on to it
        assert succeeded, feedback.textLog()
        return Result(Path(outputs["OUTPUT"]), outputs, feedback.textLog(), feedback.warnings, feedback.stages)

    def refusal(self, name, **given):
        """The message with which the algorithm refuses, without this folder's path."""
        with pytest.raises(QgsProcessingException) as refused:
            self.run(name, **given)
        return str(refused.value).replace(str(self.folder), "")


def street(**changes):
    """The parameters of a small `simulate`: one person, 50 m west of a site."""
    given = {"AREA": [box(-10, -10, 60, 10)], "ASSEMBLY": [box(50, -5, 55, 5)], "ORIGINS": [point(0, 0)], "PGA": 0}
    return {key: value for key, value in {**given, **changes}.items() if value is not None}


def info(result):
    return {row["key"]: row["value"] for row in result.rows("run_info")}
