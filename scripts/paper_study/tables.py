"""The paper's tables, with our means beside its figures."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable, Iterable

import numpy as np

from paper_study.published import PAPER, PATHS
from paper_study.runs import ALPHAS_M, Figures, Pair, Study

COLUMNS = [f"{who}, {layout}" for who in ("Paper", "Hiding by height", "Hiding all") for layout in ("light", "heavy")]
HULL_ROWS = {
    "count": "Hull count",
    "total_m2": "Total area",
    "mean_m2": "Mean area",
    "max_m2": "Max area",
    "mean_per_m": "Mean perimeter",
    "max_per_m": "Max perimeter",
    "pa_mean": "Perimeter-area ratio",
    "pa_total": "The same, of the totals",
}
ZONE_ROWS = {
    "speed_ms": "Mean speed",
    "angle_deg": "Mean collision angle",
    "closing_ms": "Mean collision speed",
    "threats": "Collisions detected",
    "paths": "Path count",
    "path_m": "Mean path length",
    "per_path": "Collisions per path count",
    "per_length": "Collisions per path length",
    "per_m2": "Collisions per hull area",
    "per_m": "Collisions per metre walked",
}
OUTCOME_ROWS = {
    "arrived": "Arrived",
    "trapped": "Trapped",
    "cut_off": "Cut off",
    "en_route": "Still on the way",
    "mean_s": "Mean time to arrive (s)",
    "t95_s": "95 % arrived after (s)",
}


def rounded(value: float) -> str:
    if math.isnan(value):
        return ""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def markdown(heading: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heading, ["---"] * len(heading), *rows))


def mean_of(values: Iterable[float]) -> str:
    """Of those that are numbers."""
    known = [value for value in values if not math.isnan(value)]
    return rounded(statistics.fmean(known)) if known else ""


def listed(names: list[str]) -> str:
    return "; ".join(names) or "none"


def by_layout(*studies: list[Pair]) -> list[list[Figures]]:
    return [runs for pairs in studies for runs in ([pair.light for pair in pairs], [pair.heavy for pair in pairs])]


def beside_paper(study: Study, names: dict[str, str], figure: Callable[[Figures, float, str], float]) -> str:
    columns = by_layout([PAPER], study.by_height, study.hiding_all)
    rows = [
        [name, size, *(mean_of(figure(run, alpha, field) for run in runs) for runs in columns)]
        for field, name in names.items()
        for size, alpha in zip(("small", "large"), ALPHAS_M)
    ]
    return markdown(["", "Alpha", *COLUMNS], [row for row in rows if any(row[2:])])


def outcomes(study: Study) -> str:
    columns = by_layout(study.by_height, study.hiding_all)
    rows = [
        [name, *(mean_of(run.measure(field) for run in runs) for runs in columns)]
        for field, name in OUTCOME_ROWS.items()
    ]
    return markdown(["", *COLUMNS[2:]], rows)


def spread(runs: list[Figures], field: str) -> str:
    low, median, high = np.nanpercentile(
        np.array([path[field] for run in runs for path in run.paths], float), (5, 50, 95)
    )
    return f"**{median:.3f}** ({low:.3f} to {high:.3f})"


def paths(study: Study) -> str:
    names = [f"Ours: {layout}, hiding {what}" for what in ("by height", "everything") for layout in ("light", "heavy")]
    ours = [
        [name, f"{sum(len(run.paths) for run in runs):,}", *(spread(runs, f) for f in ("mfd", "mean_cos", "p_same"))]
        for name, runs in zip(names, by_layout(study.by_height, study.hiding_all))
    ]
    theirs = [
        [name, str(count), *(f"{low:.3f} to {high:.3f}" for low, high in (mfd, cosine, same))]
        for name, (count, mfd, cosine, same) in PATHS.items()
    ]
    return markdown(["", "Paths", "Fractal mean", "Mean cosine", "Turns to the same side"], ours + theirs)


def parts(study: Study) -> dict[str, str]:
    return {
        "outcomes": outcomes(study),
        "hull_table": beside_paper(study, HULL_ROWS, Figures.hull),
        "inside_table": beside_paper(study, ZONE_ROWS, Figures.inside),
        "outside_table": beside_paper(study, ZONE_ROWS, Figures.outside),
        "path_table": paths(study),
    }
