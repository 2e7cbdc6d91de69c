"""Generates sample_projects/salt_lake_plat. Run: ./clearway exec python scripts/make_salt_lake_plat.py"""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr
from qgis.core import QgsGeometry
from samples.headless import SAMPLES, run, source, with_qgis
from samples.plat_plan import AREA, Feature, Plan, Planner
from samples.project import Layer, write_project

FOLDER = SAMPLES / "salt_lake_plat"
EPSG = 26912
# Out on the salt flats, so that nobody takes the made blocks for real ones.
ORIGIN = (290_000, 4_500_000)
SEED = 1847
GROUND, TREE, BUILDING = 2, 5, 6


def on_the_map(shape: ogr.Geometry) -> ogr.Geometry:
    placed = QgsGeometry.fromWkt(shape.ExportToWkt())
    placed.translate(*ORIGIN)
    return ogr.CreateGeometryFromWkt(placed.asWkt(2))


def write_layers(path: Path, layers: dict[str, list[Feature]]) -> None:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(EPSG)
    path.unlink(missing_ok=True)
    with ogr.GetDriverByName("GPKG").CreateDataSource(str(path)) as package:
        for name, features in layers.items():
            layer = package.CreateLayer(name, crs, features[0].shape.GetGeometryType())
            for key, value in features[0].fields.items():
                layer.CreateField(ogr.FieldDefn(key, ogr.OFTString if isinstance(value, str) else ogr.OFTReal))
            for feature in features:
                row = ogr.Feature(layer.GetLayerDefn())
                row.SetGeometry(on_the_map(feature.shape))
                for key, value in feature.fields.items():
                    row[key] = value
                layer.CreateFeature(row)


def write_cloud(plan: Plan, footprints: Path, scratch: Path) -> None:
    """One classified point a square metre: sloping ground, flat roofs, and trees in the parks."""
    west, south, east, north = (
        AREA.west + ORIGIN[0],
        AREA.south + ORIGIN[1],
        AREA.east + ORIGIN[0],
        AREA.north + ORIGIN[1],
    )
    options = {"format": "MEM", "outputBounds": (west, south, east, north), "xRes": 1, "yRes": 1, "attribute": "made_m"}
    roofs = gdal.Rasterize("", str(footprints), **options).ReadAsArray()
    x, y = np.meshgrid(np.arange(AREA.west, AREA.east) + 0.5, np.arange(AREA.north, AREA.south, -1) - 0.5)
    draw = np.random.default_rng(SEED)
    crowns = np.zeros_like(roofs)
    for park in plan.assembly:
        left, right, bottom, top = park.shape.GetEnvelope()
        for tree_x, tree_y, height in draw.uniform((left, bottom, 8), (right, top, 16), (14, 3)):
            crowns = np.maximum(crowns, height * (1 - ((x - tree_x) ** 2 + (y - tree_y) ** 2) / 30))
    crowns[(crowns < 3) | (roofs > 0)] = 0
    z = 1290 + 0.006 * x + 0.004 * y + roofs + crowns + draw.normal(0, 0.03, x.shape)
    classes = np.select([roofs > 0, crowns > 0], [BUILDING, TREE], GROUND)
    table = np.column_stack([each.ravel() for each in (x + ORIGIN[0], y + ORIGIN[1], z, classes)])
    np.savetxt(scratch / "cloud.csv", table, "%.2f", ",", header="X,Y,Z,Classification", comments="")
    settings = [f"--writers.las.a_srs=EPSG:{EPSG}+5703", "--writers.las.system_id=Made by Clearway"]
    settings += ["--writers.las.minor_version=4", "--writers.las.dataformat_id=6"]
    subprocess.run(["pdal", "translate", str(scratch / "cloud.csv"), str(FOLDER / "cloud.laz"), *settings], check=True)


def make() -> None:
    plan = Planner(SEED).plan
    FOLDER.mkdir(parents=True, exist_ok=True)
    site, buildings = FOLDER / "site.gpkg", FOLDER / "buildings.gpkg"
    area = [Feature(AREA.shape(), {})]
    write_layers(site, {"streets": plan.streets, "bays": plan.bays, "assembly": plan.assembly, "area": area})
    with tempfile.TemporaryDirectory() as scratch:
        footprints = Path(scratch) / "footprints.gpkg"
        write_layers(footprints, {"footprints": plan.buildings})
        write_cloud(plan, footprints, Path(scratch))
        run("heights", BUILDINGS=footprints, POINT_CLOUD=FOLDER / "cloud.laz", OUTPUT=buildings)
    for preset in ("light", "heavy"):
        places = {"STREETS": source(site, "streets"), "BAYS": source(site, "bays"), "BUILDINGS": buildings}
        run("parking", **places, REGION="north_america", PRESET=preset, OUTPUT=FOLDER / f"{preset}.gpkg")
    write_project(
        FOLDER / "salt_lake_plat.qgz",
        "Salt Lake plat (a made downtown)",
        "A made downtown on Salt Lake City's grid. No building, street or car in it is real.",
        [
            Layer("Heavy parking", str(FOLDER / "heavy.gpkg"), "cars"),
            Layer("Light parking", str(FOLDER / "light.gpkg"), "cars", shown=False),
            Layer("Buildings", str(buildings), "heights"),
            Layer("Assembly sites", source(site, "assembly"), "open_spaces"),
            Layer("Bays", source(site, "bays"), "bays"),
            Layer("Streets", source(site, "streets"), "streets"),
            Layer("Study area", source(site, "area"), "area"),
        ],
    )


if __name__ == "__main__":
    with_qgis(make)
