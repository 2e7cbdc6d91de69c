"""The pictures of docs/evidence/paper.md."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from paper_study.phenomena import MEETING_S, Sighting, axis_of, meeting_at
from paper_study.runs import LARGE, SMALL, Study, rows
from paper_study.street_map import COLOURS, Array, StreetMap, fill, geometries

HULL_COLOURS = {LARGE: "#9ecae9", SMALL: "#0072b2"}
LAYOUT_COLOURS = {"light": "#0072b2", "heavy": "#d55e00"}
STREAM_COLOURS = {"one way": "#0072b2", "the other way": "#d55e00"}


def legend_of(colours: dict[str, str]) -> list[Patch]:
    return [Patch(color=colour, label=name.capitalize()) for name, colour in colours.items()]


def draw_hulls(maps: dict[str, StreetMap]) -> Figure:
    figure = Figure(figsize=(11, 4.4), layout="constrained")
    for axes, (layout, city) in zip(figure.subplots(1, 2), maps.items()):
        city.draw_ground(axes)
        for alpha, colour in HULL_COLOURS.items():
            fill(axes, geometries(city.package, "hulls", f"alpha_m = {alpha}"), colour)
        axes.set_title(f"{layout.capitalize()} parking")
    hulls = {f"hull, alpha {alpha} m": colour for alpha, colour in HULL_COLOURS.items()}
    figure.legend(handles=legend_of(hulls | COLOURS), loc="outside lower center", ncols=8, frameon=False, fontsize=9)
    return figure


def draw_streams(axes: Axes, city: StreetMap, place: Array) -> None:
    """One spell, coloured by the way that people go."""
    shown = meeting_at(city, place, 30)
    is_forth = city.moves[shown] @ axis_of(city.moves[meeting_at(city, place)]) > 0
    for stream, colour in zip((shown[is_forth], shown[~is_forth]), STREAM_COLOURS.values()):
        city.draw_moves(axes, stream).set(array=None, color=colour)


def draw_phenomena(light: StreetMap, heavy: StreetMap, found: list[Sighting]) -> Figure:
    wall, corner, one_way, two_way, shadow, funnel = found
    lanes = (two_way, f"Two-way lanes, for {MEETING_S} s") if two_way.occurrences() else (one_way, "A one-way lane")
    panels = [
        (wall, "Along a wall", heavy, 40),
        (corner, "At a corner", heavy, 20),
        (*lanes, heavy, 40),
        (shadow, "Behind debris", heavy, 40),
        (funnel, "Light parking", light, 70),
        (funnel, "The same, heavy parking", heavy, 70),
    ]
    figure = Figure(figsize=(11, 6.4), layout="constrained")
    for axes, (sighting, title, city, width_m) in zip(figure.subplots(2, 3).flat, panels):
        city.draw_ground(axes)
        if sighting is two_way:
            draw_streams(axes, city, sighting.place)
        else:
            lines = city.draw_moves(axes, city.around(sighting.place, 0.7 * width_m))
        low, high = (sighting.place + side * width_m * np.array([0.5, 0.375]) for side in (-1, 1))
        axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
        axes.set_title(title, fontsize=11)
        axes.set_xlabel(f"{width_m} m across" + ("" if sighting.occurrences() else "; under the threshold"))
    figure.colorbar(lines, ax=figure.axes, label="Speed (m/s)", shrink=0.6)
    handles = legend_of(COLOURS | STREAM_COLOURS if two_way.occurrences() else COLOURS)
    figure.legend(handles=handles, loc="outside lower center", ncols=8, frameon=False, fontsize=9)
    return figure


def draw_scales(folder: Path) -> Figure:
    figure = Figure(figsize=(8, 3), layout="constrained")
    axes = figure.add_subplot()
    for layout, colour in LAYOUT_COLOURS.items():
        found = defaultdict(list)
        for row in rows(folder / f"{layout}_paths.gpkg", "by_scale"):
            found[round(row["scale_m"], 3)].append(row["mfd"])
        low, median, high = np.transpose([np.percentile(values, (5, 50, 95)) for values in found.values()])
        axes.fill_between(list(found), low, high, color=colour, alpha=0.15, linewidth=0)
        axes.plot(list(found), median, "o-", color=colour, label=f"{layout.capitalize()} parking: median, 5 to 95 %")
    axes.set(xscale="log", xlabel="Length of the dividers (m)", ylabel="Fractal mean")
    axes.set_xticks([2, 5, 10, 20, 40], ["2", "5", "10", "20", "40"])
    axes.minorticks_off()
    axes.legend(frameon=False, loc="upper left")
    return figure


def draw_all(study: Study, maps: dict[str, StreetMap], found: list[Sighting], images: Path) -> None:
    images.mkdir(parents=True, exist_ok=True)
    figures = {
        "hulls": draw_hulls(maps),
        "phenomena": draw_phenomena(maps["light"], maps["heavy"], found),
        "scales": draw_scales(study.folder),
    }
    for name, figure in figures.items():
        figure.savefig(images / f"paper-{name}.png", dpi=110)
