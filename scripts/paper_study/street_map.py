"""One result as a map: its ground as a grid, its walks as moves, and how to draw both."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import PathPatch
from matplotlib.path import Path as Outline
from numpy.typing import NDArray
from osgeo import gdal, ogr

from paper_study.runs import CITY

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Indexes = NDArray[np.int64]

BARRIERS = ("building", "rubble", "car")
CELL_M = 0.5
SPEED_RANGE_MS = (0, 3.5)
COLOURS = {
    "road": "#ececec",
    "site": "#cfe8c4",
    "shallow rubble": "#ecd9c0",
    "building": "#a9a9a9",
    "rubble": "#b98a5e",
    "car": "#30343b",
}


def geometries(package: Path, layer: str, where: str | None = None) -> list[ogr.Geometry]:
    with ogr.Open(str(package)) as opened:
        table = opened.GetLayerByName(layer)
        table.SetAttributeFilter(where)
        return [feature.geometry().Clone() for feature in table]


def rings_of(shapes: list[ogr.Geometry]) -> list[Array]:
    return [np.array(ring.GetPoints()) for shape in shapes for part in ogr.ForceToMultiPolygon(shape) for ring in part]


def vertices_of(line: ogr.Geometry) -> Array:
    """Rows of x, y and time. GetPoints would leave out the time."""
    header_bytes = 9
    return np.frombuffer(line.ExportToIsoWkb(ogr.wkbNDR), "<f8", offset=header_bytes).reshape(-1, 3)


def carriageways() -> list[ogr.Geometry]:
    with ogr.Open(str(CITY / "site.gpkg")) as site:
        return [road.geometry().Buffer(road["width_m"] / 2) for road in site.GetLayerByName("streets")]


def fill(axes: Axes, shapes: list[ogr.Geometry], colour: str, order: float = 1) -> None:
    if not shapes:
        return
    outline = Outline.make_compound_path(*(Outline(ring, closed=True) for ring in rings_of(shapes)))
    axes.add_artist(PathPatch(outline, facecolor=colour, linewidth=0, zorder=order))


def sums_around(grid: Array, reach_m: float) -> Array:
    """For each cell, the sum of the square that reaches so far around it."""
    window = np.ones(2 * round(reach_m / CELL_M) + 1)
    for axis in (0, 1):
        grid = np.apply_along_axis(np.convolve, axis, grid, window, "same")
    return grid


class StreetMap:
    """A move is the step of one person from one recorded place to the next."""

    def __init__(self, package: Path) -> None:
        self.package = package
        tracks = [vertices_of(line) for line in geometries(package, "trajectories")]
        starts = np.concatenate([track[:-1] for track in tracks])
        changes = np.concatenate([np.diff(track, axis=0) for track in tracks])
        self.walkers = np.repeat(np.arange(len(tracks)), [len(track) - 1 for track in tracks])
        self.starts: Array = starts[:, :2]
        self.times: Array = starts[:, 2]
        self.moves: Array = changes[:, :2]
        self.lengths: Array = np.linalg.norm(self.moves, axis=1)
        self.speeds: Array = self.lengths / np.maximum(changes[:, 2], 1e-6)
        area = rings_of(geometries(CITY / "site.gpkg", "area"))[0]
        self.low, self.high = area.min(axis=0), area.max(axis=0)
        self.size = tuple(np.ceil((self.high - self.low) / CELL_M).astype(int))
        self.cells = self.cells_of(self.starts)
        self.shapes = {"road": carriageways(), "site": geometries(package, "sites")} | {
            kind: geometries(package, "barriers", f"kind = '{kind}'") for kind in BARRIERS
        }
        self.shapes["shallow rubble"] = geometries(package, "rubble", "passable = 1")
        self.ground = {kind: self.covered_by(shapes) for kind, shapes in self.shapes.items()}

    def cells_of(self, places: Array) -> tuple[Indexes, ...]:
        return tuple(np.clip((places - self.low) // CELL_M, 0, np.subtract(self.size, 1)).astype(int).T)

    def covered_by(self, shapes: list[ogr.Geometry]) -> Mask:
        raster = gdal.GetDriverByName("MEM").Create("", int(self.size[0]), int(self.size[1]))
        raster.SetGeoTransform((self.low[0], CELL_M, 0, self.low[1], 0, CELL_M))
        with ogr.GetDriverByName("MEM").CreateDataSource("") as scratch:
            layer = scratch.CreateLayer("shapes")
            for shape in shapes:
                feature = ogr.Feature(layer.GetLayerDefn())
                feature.SetGeometry(shape)
                layer.CreateFeature(feature)
            with gdal.quiet_errors():  # neither has a CRS, and none is needed
                gdal.RasterizeLayer(raster, [1], layer, burn_values=[1])
        return np.asarray(raster.ReadAsArray().T > 0)

    def beside(self, kind: str, reach_m: float) -> Mask:
        """Which moves start within about this reach of such ground."""
        return np.asarray(sums_around(self.ground[kind].astype(float), reach_m)[self.cells] > 0)

    def around(self, centre: Array, reach_m: float) -> Indexes:
        """The moves that start within this reach."""
        strip = np.flatnonzero(np.abs(self.starts[:, 0] - centre[0]) < reach_m)
        return np.asarray(strip[np.linalg.norm(self.starts[strip] - centre, axis=1) < reach_m])

    def on_grid(self, weights: Array) -> Array:
        """The sum in each cell of a figure of each move."""
        cells = np.ravel_multi_index(self.cells, self.size)
        return np.asarray(np.bincount(cells, weights, int(np.prod(self.size))).reshape(self.size), float)

    def draw_ground(self, axes: Axes) -> None:
        for kind, colour in COLOURS.items():
            fill(axes, self.shapes[kind], colour, 2 if kind in BARRIERS else 0)
        axes.set(aspect="equal", xticks=[], yticks=[])
        axes.set(xlim=(self.low[0], self.high[0]), ylim=(self.low[1], self.high[1]))

    def draw_moves(self, axes: Axes, shown: Indexes) -> LineCollection:
        """Coloured by speed, with the slowest on top."""
        shown = shown[np.argsort(-self.speeds[shown])]
        steps = np.stack([self.starts[shown], self.starts[shown] + self.moves[shown]], axis=1)
        lines = LineCollection(list(steps), array=self.speeds[shown], cmap="viridis", linewidth=0.6)
        lines.set_clim(*SPEED_RANGE_MS)
        axes.add_collection(lines)
        return lines
