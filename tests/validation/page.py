"""What a validation module returns, and how that becomes docs/evidence/validation.md."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

OURS = "#0072b2"
THEIRS = "#d55e00"
MET = "met"
MISSED = "**missed**"

INTRODUCTION = """# Validation

Clearway's figures beside published ones. This command regenerates the page and its plots, from fixed seeds:

```
./clearway exec python tests/validation/run.py
```

Name some of the modules in `tests/validation/` after it, as `doors queues`, to regenerate only their sections. All but
`sample_city` and `whole_districts` take seconds to a few minutes.

The studies and the standards were not read in full: their figures are second-hand. Where a source gives no tolerance,
the tolerance is ours or that of the verification suite below.

- **RiMEA, ISO, IMO, NIST:** the numbered tests of RiMEA 4.1.1, ISO 20414:2020, IMO MSC.1/Circ.1533 and NIST TN 1822, as
  the verification suite of PedestrianDynamics/jupedsim-web-community gives them. All those for flat ground are here,
  and RiMEA's for stairs.
- **Jülich:** figures computed from trajectories that Forschungszentrum Jülich measured in the laboratory, as PedPy
  distributes them.
- **Weidmann:** his curve of speed against density.
"""


@dataclass(frozen=True)
class Comparison:
    """One of our figures, and the range that counts as meeting its target."""

    what: str
    target: str
    ours: float
    low: float
    high: float
    form: str = "{:.2f}"

    @property
    def is_met(self) -> bool:
        return self.low <= self.ours <= self.high

    @property
    def allowed(self) -> str:
        low, high = self.form.format(self.low), self.form.format(self.high)
        if self.low == -math.inf:
            return f"at most {high}"
        if self.high == math.inf:
            return f"at least {low}"
        return low if self.low == self.high else f"{low} to {high}"

    def row(self) -> str:
        verdict = MET if self.is_met else MISSED
        return f"| {self.what} | {self.target} | {self.allowed} | {self.form.format(self.ours)} | {verdict} |"


def at_most(what: str, target: str, ours: float, most: float, form: str = "{:.2f}") -> Comparison:
    return Comparison(what, target, ours, -math.inf, most, form)


def at_least(what: str, target: str, ours: float, least: float, form: str = "{:.2f}") -> Comparison:
    return Comparison(what, target, ours, least, math.inf, form)


def near(what: str, source: str, target: float, ours: float, tolerance: float) -> Comparison:
    return Comparison(what, f"{target:.2f} ({source})", ours, target - tolerance, target + tolerance)


def exactly(what: str, source: str, ours: float, target: int) -> Comparison:
    return Comparison(what, f"{target} ({source})", ours, target, target, "{:.0f}")


def slug_of(title: str) -> str:
    return title.lower().replace(" ", "-")


@dataclass(frozen=True)
class Section:
    title: str
    method: str
    comparisons: list[Comparison]
    plot: Figure | None = None
    #: How to read the result. It must hold whatever the figures are.
    remarks: str = ""

    @property
    def image(self) -> str:
        return f"images/validation-{slug_of(self.title)}.png"

    def text(self) -> str:
        table = ["| Figure | Target | Counts as met | Ours | |", "|---|---|---|---|---|"]
        table += [comparison.row() for comparison in self.comparisons]
        image = f"![{self.title}]({self.image})" if self.plot else ""
        parts = (f"## {self.title}", self.method.strip(), image, "\n".join(table), self.remarks.strip())
        return "\n\n".join(part for part in parts if part) + "\n"


def new_plot() -> Figure:
    return Figure(figsize=(9, 3.4), dpi=100, layout="constrained")


def save_small(plot: Figure, path: Path) -> None:
    plot.savefig(path)
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


def read_sections(page: Path) -> dict[str, str]:
    """The text of each section that the page has now, by its title."""
    parts = re.split(r"^(?=## )", page.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:] if page.exists() else []
    return {part[3 : part.index("\n")]: part.rstrip() + "\n" for part in parts}


def write_page(sections: list[Section], docs: Path) -> None:
    page = docs / "validation.md"
    texts = read_sections(page)
    (docs / "images").mkdir(exist_ok=True)
    for section in sections:
        texts[section.title] = section.text()
        if section.plot:
            save_small(section.plot, docs / section.image)
    overview = ["| Section | Met |", "|---|---|"]
    for title, text in texts.items():
        met, missed = text.count(f"| {MET} |"), text.count(f"| {MISSED} |")
        overview.append(f"| [{title}](#{slug_of(title)}) | {met} of {met + missed} |")
    page.write_text("\n".join([INTRODUCTION, "\n".join(overview) + "\n", *texts.values()]), encoding="utf-8")
