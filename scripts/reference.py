"""Writes the manual's reference from the plugin's own tables: a page for each algorithm, and their index.

Run: ./clearway exec python scripts/reference.py
"""

from __future__ import annotations

import ctypes
import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from qgis.core import Qgis, QgsApplication
from samples.headless import ROOT, with_qgis

FOLDER = ROOT / "docs/reference"
MARK = "<!-- Written by scripts/reference.py from the code. Change the code, and run that again. -->"
# In the order of the job. Any other algorithm comes after these.
ORDER = (
    *("osm", "ground", "heights", "parking", "check"),
    *("simulate", "compare", "merge", "kerbs", "approach", "collapse", "report"),
)
# These take the parameters of `simulate`, and their pages list only what differs.
LIKE_SIMULATE = ("check", "compare", "kerbs")
# As the enums of plugin/io/geopackage.h.
GEOMETRIES = ("Table", "Points", "Lines", "Lines", "Lines with M", "Lines with Z", "Polygons", "Polygons")
FIELD_TYPES = ("integer", "real", "text")
KINDS = {"source": "layer", "multilayer": "several, by repeating it", "crs": "CRS", "boolean": "`true`, `false`"}


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *([cell.replace("|", r"\|") for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def allowed(parameter: Any) -> str:
    # PyQGIS may hand back the wrapper of a freed parameter of another class, so only the base's methods are safe.
    kind, facts = parameter.type(), parameter.toVariantMap()
    if kind == "number":
        whole = facts["data_type"] == Qgis.ProcessingNumberParameterType.Integer
        return f"{facts['min']:,.10g} to {facts['max']:,.10g}{', whole' if whole else ''}"
    if kind == "enum":
        return ", ".join(f"`{option}`" for option in facts["options"])
    return "path" if parameter.isDestination() else KINDS.get(kind, "text" if kind == "string" else str(kind))


def default(parameter: Any) -> str:
    value = parameter.defaultValue()
    if value is None or value == "":
        return "none" if parameter.flags() & Qgis.ProcessingParameterFlag.Optional else "required"
    return (
        f"`{value:g}`" if isinstance(value, float) else f"`{str(value).lower() if isinstance(value, bool) else value}`"
    )


def row_of(parameter: Any) -> list[str]:
    return [f"`{parameter.name()}`", parameter.description(), default(parameter), allowed(parameter), parameter.help()]


def parameters_of(algorithm: Any) -> list[str]:
    shared: list[list[str]] = []
    parts = []
    if algorithm.name() in LIKE_SIMULATE:
        simulate = algorithm.provider().algorithm("simulate").parameterDefinitions()
        shared = [row_of(each) for each in simulate]
        lacking = " and ".join(
            f"`{each.name()}`" for each in simulate if not algorithm.parameterDefinition(each.name())
        )
        but = f" but for {lacking}" if lacking else ""
        parts.append(f"It takes the parameters of [`simulate`](simulate.md#parameters){but}, and these.")
    for title, is_advanced in (("", False), ("### Advanced", True)):
        rows = [
            row_of(each)
            for each in algorithm.parameterDefinitions()
            if bool(each.flags() & Qgis.ProcessingParameterFlag.Advanced) == is_advanced and row_of(each) not in shared
        ]
        if rows:
            parts += filter(None, [title, table(("Name", "Label", "Default", "Takes", "Help"), rows)])
    return parts


def returned_by(algorithm: Any) -> list[str]:
    values = [each for each in algorithm.outputDefinitions() if not each.name().endswith(("OUTPUT", "_LAYER"))]
    rows = [(f"`{each.name()}`", each.description()) for each in values]
    return ["## Returned to scripts and models", table(("Name", "Meaning"), rows)] if rows else []


def layers_of(name: str) -> list[str]:
    loader = sys.modules["clearway"]
    describe = ctypes.PyDLL(str(loader.FOLDER / loader.LIBRARY)).clearwayDescribeLayers
    describe.restype = ctypes.c_char_p
    parts = []
    if name == "compare":
        parts.append(
            "It also holds the typical replicate as [`simulate`](simulate.md#layers-and-tables) writes a run. "
            "The layers that depend on the layout end in its number, as `hulls_2`."
        )
    for layer, geometry, meaning, fields in json.loads(describe(name.encode())):
        rows = [(f"`{field}`", FIELD_TYPES[kind], unit, about) for field, kind, unit, about in fields]
        parts += [
            f"### `{layer}`",
            f"{GEOMETRIES[geometry]}. {meaning}",
            table(("Field", "Type", "Unit", "Meaning"), rows),
        ]
    return ["## Layers and tables", *parts] if parts else []


def pages() -> dict[str, str]:
    """The text of each file, by its name."""
    algorithms = QgsApplication.processingRegistry().providerById("clearway").algorithms()
    algorithms.sort(key=lambda each: ((*ORDER, each.name()).index(each.name()), each.name()))
    found = {
        "README.md": [
            "# Algorithms",
            "They are in the Processing Toolbox under Clearway, and also [run from scripts](../guide/scripts.md). "
            "[Inputs, outputs and limits](inputs.md) has the rules that all of them follow.",
            table(
                ("Name", "What it does"), ((f"[`{it.name()}`]({it.name()}.md)", it.displayName()) for it in algorithms)
            ),
        ]
    }
    for each in algorithms:
        head = [f"# `{each.name()}`: {each.displayName()}", each.shortHelpString(), "## Parameters"]
        found[f"{each.name()}.md"] = [*head, *parameters_of(each), *returned_by(each), *layers_of(each.name())]
    return {name: "\n\n".join([MARK, *parts]) + "\n" for name, parts in found.items()}


def write() -> None:
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with_qgis(write)
