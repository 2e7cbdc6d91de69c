"""The pictures of docs/paper.md. A rule chooses each place, so that none is picked for its looks."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import Image

from paper_study.runs import LARGE, SMALL, Study, rows
from paper_study.street_map import COLOURS, Array, StreetMap, fill, geometries, rings_of

HULL_COLOURS = {LARGE: "#9ecae9", SMALL: "#0072b2"}
LAYOUT_COLOURS = {"light": "#0072b2", "heavy": "#d55e00"}
WALL_M = 1
CORNER_M = 2


def save(figure: Figure, path: Path) -> None:
    figure.savefig(path, dpi=110)
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


def legend_of(colours: dict[str, str]) -> list[Patch]:
    return [Patch(color=colour, label=name.capitalize()) for name, colour in colours.items()]


def draw_hulls(maps: dict[str, StreetMap]) -> Figure:
    figure = Figure(figsize=(11, 4.4), layout="constrained")
    for axes, (layout, city) in zip(figure.subplots(1, 2), maps.items()):
        city.draw_ground(axes)
        for alpha, colour in HULL_COLOURS.items():
            fill(axes, geometries(city.package, "hulls", f"alpha_m = {alpha}"), colour)
        axes.set_title(f"{layout.capitalize()} parking")
    hulls = {f"perceived clear, alpha {alpha} m": colour for alpha, colour in HULL_COLOURS.items()}
    figure.legend(handles=legend_of(hulls | COLOURS), loc="outside lower center", ncols=7, frameon=False, fontsize=9)
    return figure


def busiest_corner(city: StreetMap) -> Array:
    corners = np.concatenate(rings_of(city.barriers("building")))
    return np.asarray(corners[city.walked_around(city.speeds, CORNER_M)[city.cells_of(corners)].argmax()])


def most_opposed(city: StreetMap) -> Array:
    """Where the most walking is cancelled by walking the other way."""
    net = np.hypot(*(city.walked_around(axis, 3) for axis in city.moves.T))
    return city.peak_of(city.walked_around(np.linalg.norm(city.moves, axis=1), 3) - net)


def draw_phenomena(light: StreetMap, heavy: StreetMap) -> Figure:
    by_cars = heavy.busiest(heavy.beside("car", WALL_M), 15)
    panels = [
        ("Along a wall", heavy, heavy.busiest(heavy.beside("building", WALL_M)), 40),
        ("At a corner", heavy, busiest_corner(heavy), 20),
        ("Where streams meet", heavy, most_opposed(heavy), 40),
        ("Around debris", heavy, heavy.busiest(heavy.beside("rubble", WALL_M)), 60),
        ("Cars, light parking", light, by_cars, 80),
        ("Cars, heavy parking", heavy, by_cars, 80),
    ]
    figure = Figure(figsize=(11, 6.2), layout="constrained")
    for axes, (title, city, centre, width_m) in zip(figure.subplots(2, 3).flat, panels):
        lines = city.draw_paths(axes, centre, width_m)
        axes.set_title(f"{title} ({width_m} m across)", fontsize=11)
    figure.colorbar(lines, ax=figure.axes, label="Speed (m/s)", shrink=0.6)
    figure.legend(handles=legend_of(COLOURS), loc="outside lower center", ncols=5, frameon=False, fontsize=9)
    return figure


def draw_scales(folder: Path) -> Figure:
    figure = Figure(figsize=(8, 3), layout="constrained")
    axes = figure.add_subplot()
    for layout, colour in LAYOUT_COLOURS.items():
        found = defaultdict(list)
        for row in rows(folder / f"{layout}_paths.gpkg", "by_scale"):
            found[row["scale_m"]].append(row["mfd"])
        low, median, high = np.transpose([np.percentile(values, (5, 50, 95)) for values in found.values()])
        axes.fill_between(list(found), low, high, color=colour, alpha=0.15, linewidth=0)
        axes.plot(list(found), median, "o-", color=colour, label=f"{layout.capitalize()} parking: median, 5 to 95 %")
    axes.set(xscale="log", xlabel="Length of the dividers (m)", ylabel="Fractal mean")
    axes.set_xticks([2, 5, 10, 20, 40], ["2", "5", "10", "20", "40"])
    axes.minorticks_off()
    axes.legend(frameon=False, loc="upper left")
    return figure


def parts(study: Study, images: Path) -> dict[str, str]:
    maps = {layout: StreetMap(study.folder / f"{layout}.gpkg") for layout in LAYOUT_COLOURS}
    light, heavy = maps.values()
    save(draw_hulls(maps), images / "paper-hulls.png")
    save(draw_phenomena(light, heavy), images / "paper-phenomena.png")
    save(draw_scales(study.folder), images / "paper-scales.png")
    at_wall = heavy.beside("building", WALL_M)
    at_corner = np.linalg.norm(heavy.starts - busiest_corner(heavy), axis=1) < CORNER_M
    return {
        "speed": f"{heavy.speeds.mean():.2f}",
        "wall_pct": f"{100 * at_wall.mean():.0f}",
        "wall_speed": f"{heavy.speeds[at_wall].mean():.2f}",
        "corner_speed": f"{heavy.speeds[at_corner].mean():.2f}",
    }
