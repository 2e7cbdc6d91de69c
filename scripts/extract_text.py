"""Writes or updates a Qt Linguist file with all of Clearway's text. Translations that are in it are kept.

Run: ./clearway exec python scripts/extract_text.py clearway_fi.ts
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LITERAL = r'((?:"(?:[^"\\\n]|\\.)*"\s*)+)'
# lupdate knows neither i18n() nor the engine's text, which is looked up where it is shown.
CALLS = re.compile(
    "|".join(
        (
            rf"\bi18n\(\s*{LITERAL}",
            rf'\bQT_TRANSLATE_NOOP\(\s*"Clearway",\s*{LITERAL}',
            rf'\.part\([^";]*?,\s*{LITERAL}\)',
            rf"\bstages\.run\(\s*{LITERAL}",
            rf"\bInputError\(\s*{LITERAL}\)",
        )
    )
)


def literals_of_source(path: Path) -> Iterator[str]:
    for call in CALLS.finditer(path.read_text(encoding="utf-8")):
        yield next(literal for literal in call.groups() if literal)


def labels_of_style(path: Path) -> Iterator[str]:
    for element in ET.parse(path).iter():
        if label := element.get("label"):
            yield json.dumps(label, ensure_ascii=False)


def texts_of_table(path: Path) -> Iterator[str]:
    """The schema's tables hold bare literals, which are looked up where they are shown. Names are not text."""
    for literal in re.findall(LITERAL, re.sub(r"#include.*|///.*", "", path.read_text(encoding="utf-8"))):
        if not re.fullmatch(r'"\w*"\s*', literal):
            yield literal


def literals_by_file() -> dict[Path, list[str]]:
    """As C++ would write them."""
    sources = [
        path for part in ("core", "plugin", "ui") for path in (ROOT / part).rglob("*") if path.suffix in (".cpp", ".h")
    ]
    found = {path: list(literals_of_source(path)) for path in sources}
    found |= {path: list(labels_of_style(path)) for path in (ROOT / "resources/styles").glob("*.qml")}
    for table in (*ROOT.glob("plugin/schema/*_layers.h"), ROOT / "plugin/schema/measure_texts.h"):
        found[table] += texts_of_table(table)
    return found


def extract(target: Path) -> None:
    lines = [
        f'//: {path.relative_to(ROOT).as_posix()}\nQT_TRANSLATE_NOOP("Clearway", {literal});\n'
        for path, literals in sorted(literals_by_file().items())
        for literal in dict.fromkeys(literals)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        marked = Path(scratch) / "text.cpp"
        marked.write_text("".join(lines), encoding="utf-8")
        subprocess.run(["lupdate", "-locations", "none", str(marked), "-ts", str(target)], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="the .ts file, named for its language")
    extract(parser.parse_args().target.resolve())
