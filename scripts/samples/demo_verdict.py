"""The demo's comparison: light against heavy parking in central Helsinki, and its verdict."""

from __future__ import annotations

import textwrap
from pathlib import Path

from qgis.core import QgsVectorLayer

from samples.headless import SAMPLES, source

SAMPLE = SAMPLES / "helsinki"
WIDTH = 110


def helsinki_study() -> dict[str, object]:
    """The inputs of `compare`."""
    layers = {name: name.lower() for name in ("BUILDINGS", "STREETS", "OBSTACLES", "AREA")} | {
        "ASSEMBLY": "open_spaces"
    }
    study: dict[str, object] = {name: source(SAMPLE / "site.gpkg", layer) for name, layer in layers.items()}
    return study | {"LAYOUTS": [str(SAMPLE / f"{layout}.gpkg") for layout in ("light", "heavy")]}


def cell(value: object, sign: str = "") -> str:
    return f"{value:{sign},.1f}" if isinstance(value, float) else "-"


def print_verdict(result: Path) -> None:
    rows = {(row["layout"], row["measure"]): row for row in QgsVectorLayer(source(result, "verdict")).getFeatures()}
    print(f"\n{'':<12}{'light':>12}{'heavy':>12}{'difference':>14}{'95 % interval':>26}   call")
    for (layout, measure), row in rows.items():
        if layout == "heavy":
            means = f"{cell(rows['light', measure]['mean']):>12}{cell(row['mean']):>12}"
            interval = f"{cell(row['ci_low'], '+')} to {cell(row['ci_high'], '+')}"
            print(f"{measure:<12}{means}{cell(row['diff'], '+'):>14}{interval:>26}   {row['call'] or ''}".rstrip())
    info = {row["key"]: row["value"] for row in QgsVectorLayer(source(result, "run_info")).getFeatures()}
    print()
    for line in info["study.verdict"].splitlines():
        print(textwrap.fill(line, WIDTH))
    print("The earthquake is hypothetical, and the cars are generated. Map data © OpenStreetMap contributors.")
