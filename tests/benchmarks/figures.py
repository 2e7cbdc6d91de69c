"""What a part of the benchmarks returns, and how that is shown."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Target:
    """A figure, and the bound that it should reach. The figure is None where a peer is missing."""

    what: str
    measured: float | None
    bound: float
    is_ceiling: bool = False
    unit: str = "times"

    def cells(self) -> list[str]:
        wanted = f"{'under' if self.is_ceiling else 'at least'} {self.bound:g}"
        if self.measured is None:
            return [self.what, "-", wanted, "not measured"]
        is_met = self.measured < self.bound if self.is_ceiling else self.measured >= self.bound
        return [self.what, f"{self.measured:.2f} {self.unit}", wanted, "met" if is_met else "**missed**"]


@dataclass(frozen=True)
class Findings:
    header: list[str]
    rows: list[list[str]]
    targets: list[Target] = field(default_factory=list)
    remark: str = ""

    def text(self) -> str:
        parts = [table(self.header, self.rows), target_table(self.targets) if self.targets else "", self.remark]
        return "\n\n".join(filter(None, parts))


def table(header: list[str], rows: list[list[str]]) -> str:
    """Markdown, padded so that it reads in a terminal too."""
    widths = [max(map(len, column)) for column in zip(header, *rows)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def target_table(targets: list[Target]) -> str:
    return table(["figure", "measured", "target", "result"], [target.cells() for target in targets])


def spread(values: Sequence[float], form: str = ",.2f") -> str:
    """The median, and the range of the repeats."""
    middle = format(statistics.median(values), form)
    return middle if len(values) == 1 else f"{middle} ({min(values):{form}} to {max(values):{form}})"


def ratio(over: Sequence[float], under: Sequence[float]) -> float | None:
    return statistics.median(over) / statistics.median(under) if over and under else None
