"""One result as a map: finds its busiest places, and draws them."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import PathPatch
from matplotlib.path import Path as Outline
from numpy.typing import NDArray
from osgeo import gdal, ogr

from paper_study.runs import CITY, SAMPLE_S

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

CELL_M = 0.5
SPEED_RANGE_MS = (0, 3)
COLOURS = {"road": "#ececec", "site": "#cfe8c4", "building": "#a9a9a9", "rubble": "#b98a5e", "car": "#30343b"}


def geometries(package: Path, layer: str, where: str | None = None) -> list[ogr.Geometry]:
    with ogr.Open(str(package)) as opened:
        table = opened.GetLayerByName(layer)
        table.SetAttributeFilter(where)
        return [feature.geometry().Clone() for feature in table]


def rings_of(shapes: list[ogr.Geometry]) -> list[Array]:
    return [np.array(ring.GetPoints()) for shape in shapes for part in ogr.ForceToMultiPolygon(shape) for ring in part]


def fill(axes: Axes, shapes: list[ogr.Geometry], colour: str, order: float = 1) -> None:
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
        tracks = [np.array(line.GetPoints())[:, :2] for line in geometries(package, "trajectories")]
        self.starts: Array = np.concatenate([track[:-1] for track in tracks])
        self.moves: Array = np.concatenate([np.diff(track, axis=0) for track in tracks])
        self.speeds: Array = np.linalg.norm(self.moves, axis=1) / SAMPLE_S
        area = rings_of(geometries(CITY / "site.gpkg", "area"))[0]
        self.low, self.high = area.min(axis=0), area.max(axis=0)
        self.size = tuple(np.ceil((self.high - self.low) / CELL_M).astype(int))
        self.cells = self.cells_of(self.starts)

    def cells_of(self, places: Array) -> tuple[NDArray[np.int64], ...]:
        return tuple(np.clip((places - self.low) // CELL_M, 0, np.subtract(self.size, 1)).astype(int).T)

    def barriers(self, kind: str) -> list[ogr.Geometry]:
        return geometries(self.package, "barriers", f"kind = '{kind}'")

    def beside(self, kind: str, reach_m: float) -> Mask:
        """Which moves start within about this reach of such a barrier."""
        grid = {"outputBounds": (*self.low, *self.high), "width": self.size[0], "height": self.size[1]}
        chosen = {"layers": ["barriers"], "where": f"kind = '{kind}'", "burnValues": [1]}
        covered = gdal.Rasterize("", str(self.package), format="MEM", **grid, **chosen).ReadAsArray()
        return np.asarray(sums_around(covered[::-1].T, reach_m)[self.cells] > 0)

    def walked_around(self, weights: Array, reach_m: float) -> Array:
        grid = np.zeros(self.size)
        np.add.at(grid, self.cells, weights)
        return sums_around(grid, reach_m)

    def peak_of(self, grid: Array) -> Array:
        return np.asarray(self.low + CELL_M * np.array(np.unravel_index(grid.argmax(), self.size)))

    def busiest(self, chosen: Mask, reach_m: float = 8) -> Array:
        """The place around which the chosen moves cover the most distance."""
        return self.peak_of(self.walked_around(self.speeds * chosen, reach_m))

    def draw_ground(self, axes: Axes) -> None:
        with ogr.Open(str(CITY / "site.gpkg")) as site:
            roads = [road.geometry().Buffer(road["width_m"] / 2) for road in site.GetLayerByName("streets")]
        fill(axes, roads, COLOURS["road"], 0)
        fill(axes, geometries(self.package, "sites"), COLOURS["site"], 0)
        for kind in ("building", "rubble", "car"):
            fill(axes, self.barriers(kind), COLOURS[kind], 2)
        axes.set(aspect="equal", xticks=[], yticks=[])
        axes.set(xlim=(self.low[0], self.high[0]), ylim=(self.low[1], self.high[1]))

    def draw_paths(self, axes: Axes, centre: Array, width_m: float) -> LineCollection:
        """Coloured by speed."""
        reach = np.array([0.5, 0.375]) * width_m
        shown = np.all(np.abs(self.starts - centre) < reach + 1, axis=1)
        steps = np.stack([self.starts[shown], self.starts[shown] + self.moves[shown]], axis=1)
        lines = LineCollection(list(steps), array=self.speeds[shown], cmap="plasma_r", linewidth=0.45, alpha=0.8)
        lines.set_clim(*SPEED_RANGE_MS)
        self.draw_ground(axes)
        axes.add_collection(lines)
        axes.set(xlim=centre[0] + np.array([-1, 1]) * reach[0], ylim=centre[1] + np.array([-1, 1]) * reach[1])
        return lines
