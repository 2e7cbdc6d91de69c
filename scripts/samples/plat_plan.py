"""Makes up a downtown on Salt Lake City's grid, in metres from its south-west junction. Nothing in it is real."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, field

from osgeo import ogr

BLOCK_M = 201
BETWEEN_BLOCKS_M = 40
PITCH_M = BLOCK_M + BETWEEN_BLOCKS_M
COLUMNS, ROWS = 3, 2
CARRIAGEWAY_M = 28
ALLEY_M = 8

AVENUES = ["Depot Street", "Market Street", "Exchange Street", "Orchard Street"]
CROSS_STREETS = ["Canal Street", "Centre Street", "Terrace Street"]


@dataclass(frozen=True)
class Rectangle:
    west: float
    south: float
    east: float
    north: float

    def grown(self, margin: float) -> Rectangle:
        return Rectangle(self.west - margin, self.south - margin, self.east + margin, self.north + margin)

    def shape(self, chamfer: float = 0) -> ogr.Geometry:
        west, south, east, north, cut = self.west, self.south, self.east, self.north, chamfer
        corners = [(west + cut, south), (east - cut, south), (east, south + cut), (east, north - cut)]
        corners += [(east - cut, north), (west + cut, north), (west, north - cut), (west, south + cut)]
        ring = [*dict.fromkeys(corners), corners[0]]
        return ogr.CreateGeometryFromWkt(f"POLYGON(({','.join(f'{x:.1f} {y:.1f}' for x, y in ring)}))")


@dataclass
class Feature:
    shape: ogr.Geometry
    fields: dict[str, str | float]


@dataclass
class Plan:
    buildings: list[Feature] = field(default_factory=list)
    streets: list[Feature] = field(default_factory=list)
    bays: list[Feature] = field(default_factory=list)
    assembly: list[Feature] = field(default_factory=list)


AREA = Rectangle(0, 0, COLUMNS * PITCH_M, ROWS * PITCH_M).grown(BETWEEN_BLOCKS_M / 2)

# The assembly sites, by the column and row of their block and their quarter of it.
OPEN_QUARTERS = {
    (0, 0, 0): "Depot Park",
    (0, 1, 2): "Terrace Park",
    (2, 0, 1): "Elm Green",
    (2, 1, 3): "School Field",
}


def street(name: str, start: tuple[float, float], end: tuple[float, float], width: float, parking: str) -> Feature:
    line = ogr.CreateGeometryFromWkt(f"LINESTRING({start[0]} {start[1]},{end[0]} {end[1]})")
    return Feature(line, {"name": name, "width_m": width, "park_left": parking, "park_right": parking})


def grid_streets() -> Iterator[Feature]:
    """One feature from each junction to the next. The inner streets have angled parking."""
    for column, row in itertools.product(range(COLUMNS + 1), range(ROWS + 1)):
        x, y = column * PITCH_M, row * PITCH_M
        if row < ROWS:
            parking = "angled" if 0 < column < COLUMNS else "parallel"
            yield street(AVENUES[column], (x, y), (x, y + PITCH_M), CARRIAGEWAY_M, parking)
        if column < COLUMNS:
            parking = "angled" if 0 < row < ROWS else "parallel"
            yield street(CROSS_STREETS[row], (x, y), (x + PITCH_M, y), CARRIAGEWAY_M, parking)


class Planner:
    def __init__(self, seed: int) -> None:
        self.draw = random.Random(seed)
        self.plan = Plan(streets=list(grid_streets()))
        for column, row in itertools.product(range(COLUMNS), range(ROWS)):
            self.block(column, row)

    def between(self, low: float, high: float) -> float:
        return round(low + (high - low) * self.draw.random(), 1)

    def block(self, column: int, row: int) -> None:
        """An alley runs through from south to north, and one from it to each side."""
        x, y = column * PITCH_M, row * PITCH_M
        block = Rectangle(x, y, x + PITCH_M, y + PITCH_M).grown(-BETWEEN_BLOCKS_M / 2)
        spine = block.west + self.between(88, 113)
        self.plan.streets.append(street("Alley", (spine, y), (spine, y + PITCH_M), ALLEY_M - 3, "no"))
        half = ALLEY_M / 2
        for side, (west, east) in enumerate([(block.west, spine - half), (spine + half, block.east)]):
            rib = block.south + self.between(85, 116)
            self.plan.streets.append(street("Alley", (x + side * PITCH_M, rib), (spine, rib), ALLEY_M - 3, "no"))
            for end, (south, north) in enumerate([(block.south, rib - half), (rib + half, block.north)]):
                quarter = Rectangle(west, south, east, north)
                if name := OPEN_QUARTERS.get((column, row, 2 * end + side)):
                    self.plan.assembly.append(Feature(quarter.grown(-4).shape(chamfer=8), {"name": name}))
                else:
                    self.quarter(quarter, flip_x=side == 1, flip_y=end == 1)

    def quarter(self, land: Rectangle, flip_x: bool, flip_y: bool) -> None:
        """Lots line its two streets. The corner on the alleys is a car park or a warehouse."""
        width, depth = land.east - land.west, land.north - land.south

        def lot(x0: float, y0: float, x1: float, y1: float) -> Rectangle:
            xs = sorted(land.east - x if flip_x else land.west + x for x in (x0, x1))
            ys = sorted(land.north - y if flip_y else land.south + y for y in (y0, y1))
            return Rectangle(xs[0], ys[0], xs[1], ys[1])

        front, side = self.between(34, 44), self.between(30, 40)
        for start, stop in self.frontages(0, width):
            self.building(lot(start, 0, stop, front - (self.between(0, 12) if start else 0)))
        for start, stop in self.frontages(front, depth):
            self.building(lot(0, start, side - self.between(0, 10), stop))
        yard = lot(side + 4, front + 4, width, depth)
        if self.draw.random() < 0.5:
            self.plan.bays.append(Feature(yard.grown(-1).shape(), {"park": "perpendicular"}))
        else:
            self.add(yard.grown(-self.between(2, 7)).shape(), 2, "PC1.LC")

    def frontages(self, start: float, end: float) -> Iterator[tuple[float, float]]:
        while start < end:
            stop = start + (self.between(11, 20) if self.draw.random() < 0.55 else self.between(26, 44))
            stop = end if stop > end - 11 else stop
            yield start, stop
            start = stop + (3 if self.draw.random() < 0.2 and stop < end - 15 else 0)

    def building(self, lot: Rectangle) -> None:
        """Narrow lots keep their old brick. Wide ones are newer, and taller towards the centre."""
        shortest = min(lot.east - lot.west, lot.north - lot.south)
        centrality = math.exp(-math.dist((lot.west, lot.south), (1.4 * PITCH_M, PITCH_M)) / 220)
        chance = self.draw.random()
        if shortest < 24:
            storeys = round(self.between(1.6, 5.4))
            brick = "URML.PC" if storeys < 3 else "URMM.PC"
            self.add(lot.shape(), storeys, brick if chance < 0.7 else "RM1L.LC" if storeys < 4 else "RM1M.LC")
        elif chance < centrality:
            storeys = round(self.between(10, 14 + 16 * centrality))
            self.add(lot.grown(-2).shape(chamfer=4 * (storeys % 2)), storeys, "S1H.MC" if storeys > 15 else "C2H.MC")
        else:
            self.add(self.with_court(lot), round(self.between(4, 7)), "C1M.PC" if chance < 0.75 else "C2M.LC")

    def with_court(self, lot: Rectangle) -> ogr.Geometry:
        """A U or an L."""
        width, depth = lot.east - lot.west, lot.north - lot.south
        west = lot.west + width * (0.35 if self.draw.random() < 0.6 else 0.7)
        south = lot.south + depth * (0.6 if self.draw.random() < 0.5 else -0.2)
        court = Rectangle(west, south, west + 0.3 * width, south + 0.6 * depth)
        return lot.shape().Difference(court.shape())

    def add(self, shape: ogr.Geometry, storeys: int, structure: str) -> None:
        height = round(storeys * self.between(3.3, 3.9) + 1, 1)
        self.plan.buildings.append(Feature(shape, {"levels": storeys, "struct": structure, "made_m": height}))
