"""Checks that includes point only down the layers, and that each layer keeps to its libraries."""

from __future__ import annotations

import re
from pathlib import Path

from project import library_includes, own_includes

# From the bottom up. A layer may include itself and those before it.
LAYERS = (
    "core/base",
    "core/geometry",
    "core/text",
    "core/city",
    "core/prepare/heights",
    "core/prepare/parking",
    "core/prepare/ground",
    "core/prepare/osm",
    "core/collapse",
    "core/routing",
    "core/access",
    "core/crowd",
    "core/behaviour",
    "core/analysis",
    "core/replicate",
    "core/study",
    "plugin/io",
    "plugin/laz",
    "plugin/base",
    "plugin/schema",
    "plugin/read",
    "plugin/write",
    "plugin/store",
    "plugin/present",
    "plugin/report",
    "plugin/processing",
    "plugin/algorithms",
    "plugin/loader",
    "plugin",
    "ui",
    "tests",
)

QT = r"Q[A-Z]\w+|Qt\w+(/.*)?|qgis.*|qgs.*"
FILES = r"fstream|filesystem|(gdal|ogr|cpl|sqlite)\w*\.h|lazperf/.*"
UNSTABLE = (
    r"gdal_(priv|pam|dataset|rasterband)\.h|ogrsf_frmts\.h|ogr_(feature|geometry|spatialref)\.h|cpl_json\.h|pdal/.*"
)

# The start of a path, the libraries that it may not include, and why.
BANS = (
    ("core/", QT, "the engine knows no Qt or QGIS"),
    ("core/", FILES, "the engine knows no files"),
    ("plugin/io/", QT, "plugin/io stands on GDAL and SQLite alone"),
    ("plugin/laz/", QT, "the program that unpacks LAZ runs outside QGIS"),
    ("plugin/", UNSTABLE, "that C++ would tie the plugin to one release; use the C API"),
    ("ui/", UNSTABLE, "that C++ would tie the plugin to one release; use the C API"),
)
HEAVY = r"(CGAL|box2d)/.*"


def is_in(path: str, layer: str) -> bool:
    """The top of plugin/ is a layer of its own, so a folder in it that is not listed is in none."""
    return path.startswith(f"{layer}/") and (layer != "plugin" or path.count("/") == 1)


def rank(path: str) -> int | None:
    return next((index for index, layer in enumerate(LAYERS) if is_in(path, layer)), None)


def faults(path: Path, text: str) -> list[str]:
    name = path.as_posix()
    own = rank(name)
    if own is None:
        return [f"{name}: is in no layer; add its folder to scripts/lint/layers.py"]
    found = []
    for included in own_includes(text):
        if ".." in included:
            found.append(f"{name}: includes {included}; name it from the project's root")
        elif (rank(included) or 0) > own:
            found.append(f"{name}: includes {included}, which is in a layer above {LAYERS[own]}")
    for included in library_includes(text):
        found += [
            f"{name}: includes <{included}>, but {reason}"
            for start, banned, reason in BANS
            if name.startswith(start) and re.fullmatch(banned, included)
        ]
        if path.suffix == ".h" and re.fullmatch(HEAVY, included):
            found.append(f"{name}: includes <{included}>, which is too slow to compile for a header")
    return found
