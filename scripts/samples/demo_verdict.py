"""The demo's decision: what limits access in a district of Helsinki, and whether any bays should go."""

from __future__ import annotations

import textwrap
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsFeature, QgsVectorLayer

from samples.designs import footprints, write_design
from samples.headless import SAMPLES, run, source

SITE = SAMPLES / "helsinki/site.gpkg"
#: The blocks south of the Esplanadi park, where most kerbs are mapped. The whole sample takes several times as long.
DISTRICT = (385_845, 6_671_450, 386_400, 6_671_850)
WIDTH = 110


def cut_district(path: Path) -> None:
    path.unlink(missing_ok=True)
    gdal.VectorTranslate(
        str(path), str(SITE), layers=["area", "obstacles", "ground"], clipSrc=DISTRICT, geometryType="PROMOTE_TO_MULTI"
    )
    whole = ["buildings", "streets", "bays", "open_spaces"]
    gdal.VectorTranslate(str(path), str(SITE), layers=whole, spatFilter=DISTRICT, accessMode="update")


def helsinki_study(folder: Path) -> tuple[dict[str, str], list[str]]:
    """Writes the district and its designs, heavy parking first. Each is a policy: every earthquake finds other cars."""
    district = folder / "district.gpkg"
    cut_district(district)
    city = {name: source(district, name.lower()) for name in ("BUILDINGS", "STREETS", "AREA", "OBSTACLES", "GROUND")}
    kerbs = {"BUILDINGS": city["BUILDINGS"], "STREETS": city["STREETS"], "KEEP_CLEAR": city["OBSTACLES"]}
    heavy, light = str(folder / "heavy.gpkg"), str(folder / "light.gpkg")
    for preset, path in (("heavy", heavy), ("light", light)):
        run("parking", **kerbs, BAYS=source(district, "bays"), PRESET=preset, EVERY_BAY=True, OUTPUT=path)
    no_cars = write_design(folder / "no_cars.gpkg", heavy, cars=0)
    retrofit = write_design(folder / "retrofit.gpkg", heavy, retrofits=footprints(city["BUILDINGS"], heavy))
    return {**city, "ASSEMBLY": source(district, "open_spaces")}, [heavy, light, no_cars, retrofit]


def rows_of(result: Path, layer: str) -> list[QgsFeature]:
    return list(QgsVectorLayer(source(result, layer)).getFeatures())


def cell(value: object, sign: str = "") -> str:
    return f"{value:{sign},.2f}" if isinstance(value, float) else "-"


def interval(row: QgsFeature) -> str:
    return f"{cell(row['ci_low'], '+')} to {cell(row['ci_high'], '+')}" if isinstance(row["ci_low"], float) else "-"


def print_rows(*rows: list[str]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    print()
    for row in rows:
        print("   ".join(map(str.ljust, row, widths)).rstrip())


def print_sentences(sentences: list[str]) -> None:
    print()
    for sentence in sentences:
        print(textwrap.fill(sentence, WIDTH, subsequent_indent="  "))


def print_verdict(study: Path) -> list[str]:
    """Returns the sentences."""
    verdict = rows_of(study, "verdict")
    wheels = {row["layout"]: row["mean"] for row in verdict if row["measure"] == "wheel_pct"}
    print_rows(
        ["Design", "Cars", "Engine reaches (%)", "Difference", "95 % interval", "Call", "Wheelchairs get out (%)"],
        *(
            [
                *(row["layout"], cell(row["cars"]), cell(row["mean"]), cell(row["diff"], "+"), interval(row)),
                *((row["call"] or "").replace("_", " "), cell(wheels[row["layout"]])),
            ]
            for row in verdict
            if row["headline"]
        ),
    )
    print("The shares are of the floor area. The retrofit has heavy parking, and leaves every building undamaged.")
    sentences: list[str] = next(
        row["value"] for row in rows_of(study, "run_info") if row["key"] == "study.verdict"
    ).splitlines()
    print_sentences(sentences)
    return sentences


def print_decision(search: Path, already_said: list[str]) -> None:
    # The first stretches are the steps, in their order, whether or not they are proposed.
    streets = {row["rank"]: row["street"] for row in rows_of(search, "kerbs")}
    print_rows(
        ["Bays given up", "Gain (points)", "95 % interval", "The last of them are in"],
        *(
            [
                str(row["bays"]),
                cell(row["gain"], "+"),
                interval(row),
                streets[row["step"]] if row["step"] else "all streets",
            ]
            for row in rows_of(search, "frontier")[1:]
        ),
    )
    if changes := rows_of(search, "changes"):
        print_rows(
            ["Step", "Bays", "Street", "Side", "Where"],
            *([str(row[field] or "") for field in ("step", "bays", "street", "side", "between")] for row in changes),
        )
    (summary,) = rows_of(search, "summary")
    print_sentences([sentence for sentence in summary["sentence"].splitlines() if sentence not in already_said])
