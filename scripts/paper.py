"""Repeats the paper's study on the made downtown, and regenerates docs/evidence/paper.md with its pictures."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from string import Template

from paper_study import findings, phenomena, pictures, tables
from paper_study.runs import LAYOUTS, PGA_G, Study, run_study
from paper_study.street_map import StreetMap
from samples.headless import ROOT, with_qgis


def write_page(study: Study, docs: Path) -> None:
    maps = {layout: StreetMap(study.folder / f"{layout}.gpkg") for layout in LAYOUTS}
    found = phenomena.sightings(maps["light"], maps["heavy"])
    pictures.draw_all(study, maps, found, docs / "images")
    parts = {
        "replicates": str(len(study.by_height)),
        "people": f"{study.by_height[0].light.measure('people'):,.0f}",
        "pga": str(PGA_G),
        **findings.parts(study),
        **tables.parts(study),
        **phenomena.parts(found),
    }
    template = Template((ROOT / "scripts/paper_study/template.md").read_text(encoding="utf-8"))
    (docs / "paper.md").write_text(template.substitute(parts), encoding="utf-8")
    print(f"Wrote {docs / 'paper.md'}")


def regenerate(given: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_page(run_study(Path(folder), given.people, given.replicates), given.output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replicates", type=int, default=12)
    parser.add_argument("--people", type=int, default=2000)
    parser.add_argument("--output", type=Path, default=ROOT / "docs/evidence", help="the folder for the page")
    arguments = parser.parse_args()
    if arguments.replicates < 2:
        parser.error("an interval takes at least two replicates")
    with_qgis(lambda: regenerate(arguments))
