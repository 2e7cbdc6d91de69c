"""What a validation module returns, and how that becomes docs/validation.md."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

OURS = "#0072b2"
THEIRS = "#d55e00"

INTRODUCTION = """# Validation

Clearway's figures beside published ones. This command regenerates the page and its plots, from fixed seeds:

```
./clearway exec python tests/validation/run.py
```

The studies were not read in full: their figures are second-hand. Where a source gives no tolerance, the tolerance is
ours.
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

    def row(self) -> str:
        allowed = f"{self.form.format(self.low)} to {self.form.format(self.high)}"
        verdict = "met" if self.is_met else "**missed**"
        return f"| {self.what} | {self.target} | {allowed} | {self.form.format(self.ours)} | {verdict} |"


@dataclass(frozen=True)
class Section:
    title: str
    method: str
    comparisons: list[Comparison]
    plot: Figure | None = None
    #: How to read the result. It must hold whatever the figures are.
    remarks: str = ""

    @property
    def slug(self) -> str:
        return self.title.lower().replace(" ", "-")

    def text(self) -> str:
        table = ["| Figure | Target | Counts as met | Ours | |", "|---|---|---|---|---|"]
        table += [comparison.row() for comparison in self.comparisons]
        image = f"![{self.title}](images/validation-{self.slug}.png)" if self.plot else ""
        parts = (f"## {self.title}", self.method.strip(), image, "\n".join(table), self.remarks.strip())
        return "\n\n".join(part for part in parts if part) + "\n"


def new_plot() -> Figure:
    return Figure(figsize=(9, 3.4), dpi=100, layout="constrained")


def save_small(plot: Figure, path: Path) -> None:
    plot.savefig(path)
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


def write_page(sections: list[Section], docs: Path) -> None:
    (docs / "images").mkdir(exist_ok=True)
    overview = ["| Section | Met |", "|---|---|"]
    for section in sections:
        met = sum(comparison.is_met for comparison in section.comparisons)
        overview.append(f"| [{section.title}](#{section.slug}) | {met} of {len(section.comparisons)} |")
        if section.plot:
            save_small(section.plot, docs / "images" / f"validation-{section.slug}.png")
    parts = [INTRODUCTION, "\n".join(overview) + "\n", *(section.text() for section in sections)]
    (docs / "validation.md").write_text("\n".join(parts), encoding="utf-8")
