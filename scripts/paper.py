"""Repeats the paper's study on the made downtown, and regenerates docs/paper.md with its pictures."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from string import Template

from paper_study import findings, pictures, tables
from paper_study.runs import PGA_G, run_study
from samples.headless import ROOT, with_qgis

DOCS = ROOT / "docs"


def regenerate(replicates: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        study = run_study(Path(folder), replicates)
        parts = {
            "replicates": str(replicates),
            "pga": str(PGA_G),
            **findings.parts(study),
            **tables.parts(study),
            **pictures.parts(study, DOCS / "images"),
        }
    template = Template((ROOT / "scripts/paper_study/template.md").read_text(encoding="utf-8"))
    (DOCS / "paper.md").write_text(template.substitute(parts), encoding="utf-8")
    print(f"Wrote {DOCS / 'paper.md'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replicates", type=int, default=6)
    given = parser.parse_args()
    if given.replicates < 2:
        parser.error("an interval takes at least two replicates")
    with_qgis(lambda: regenerate(given.replicates))
