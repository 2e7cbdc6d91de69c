"""Each of the paper's findings as a ratio, and whether our replicates bear it out."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from paper_study.intervals import Interval, interval_of, ratio
from paper_study.published import PAPER
from paper_study.runs import LARGE, SMALL, Figures, Pair, Study
from paper_study.tables import listed, markdown, rounded

HOLDS, REVERSED, OPEN = "holds", "**reversed**", "unsettled"
TITLES = {"parking": "With heavy parking", "zones": "Inside hulls", "scale": "At the larger alpha"}

Figure = Callable[[Figures], float]
Ratio = Callable[[Pair], float]


class Finding(NamedTuple):
    claim: str
    ratio: Ratio
    is_above_one: bool = True


def heavy_over_light(figure: Figure) -> Ratio:
    return lambda pair: ratio(figure(pair.heavy), figure(pair.light))


def in_both_layouts(above: Figure, below: Figure) -> Ratio:
    return lambda pair: math.sqrt(math.prod(ratio(above(run), below(run)) for run in (pair.light, pair.heavy)))


def hulls_by_layout(alpha: float, field: str) -> Ratio:
    return heavy_over_light(lambda run: run.hull(alpha, field))


def inside_over_outside(field: str) -> Ratio:
    return in_both_layouts(lambda run: run.inside(SMALL, field), lambda run: run.outside(SMALL, field))


def large_over_small(figure: Callable[[Figures, float, str], float], field: str) -> Ratio:
    return in_both_layouts(lambda run: figure(run, LARGE, field), lambda run: figure(run, SMALL, field))


GROUPS = {
    "parking": [
        Finding("More hulls at the small alpha", hulls_by_layout(SMALL, "count")),
        Finding("More hulls at the large alpha", hulls_by_layout(LARGE, "count")),
        Finding("More hull area at the small alpha", hulls_by_layout(SMALL, "total_m2")),
        Finding("More hull area at the large alpha", hulls_by_layout(LARGE, "total_m2")),
        Finding("Simpler hulls (`pa_mean`) at the small alpha", hulls_by_layout(SMALL, "pa_mean"), False),
        Finding("Simpler hulls (`pa_mean`) at the large alpha", hulls_by_layout(LARGE, "pa_mean"), False),
        Finding("More time in the road (`road_s`)", heavy_over_light(lambda run: run.measure("road_s"))),
        Finding("Less time by walls (`facade_s`)", heavy_over_light(lambda run: run.measure("facade_s")), False),
        Finding("Hindered egress (`mean_s`)", heavy_over_light(lambda run: run.measure("mean_s"))),
    ],
    "zones": [
        Finding("People are faster", inside_over_outside("speed_ms")),
        Finding("Paths are more numerous", inside_over_outside("paths")),
        Finding("Paths are longer", inside_over_outside("path_m")),
        Finding("Fewer collisions per path length", inside_over_outside("per_length"), False),
        Finding("Fewer collisions per metre walked (`per_m`)", inside_over_outside("per_m"), False),
        Finding("Collisions are less side-on (`off_deg`)", inside_over_outside("off_deg"), False),
        Finding("Collisions are slower", inside_over_outside("closing_ms"), False),
    ],
    "scale": [
        Finding("Fewer hulls", large_over_small(Figures.hull, "count"), False),
        Finding("More hull area", large_over_small(Figures.hull, "total_m2")),
        Finding("People inside are slower", large_over_small(Figures.inside, "speed_ms"), False),
        Finding("More collisions per hull area", large_over_small(Figures.inside, "per_m2")),
    ],
}


def call_of(finding: Finding, found: Interval | None) -> str:
    if found is None:
        return "no figure"
    if found.low <= 1 <= found.high:
        return OPEN
    return HOLDS if (found.mean > 1) == finding.is_above_one else REVERSED


def row_of(finding: Finding, study: Study) -> list[str]:
    cells = [finding.claim, rounded(finding.ratio(PAPER))]
    for pairs in (study.by_height, study.hiding_all):
        found = interval_of(map(finding.ratio, pairs))
        cells += [str(found or ""), call_of(finding, found)]
    return cells


def overview(study: Study) -> str:
    """Sorts each group's findings by their call under both kinds of hiding."""
    rows = []
    for name, group in GROUPS.items():
        claims = defaultdict(list)
        for each in group:
            calls = {call_of(each, interval_of(map(each.ratio, run))) for run in (study.by_height, study.hiding_all)}
            claims[calls.pop() if calls in ({HOLDS}, {REVERSED}) else OPEN].append(each.claim.lower())
        rows.append([TITLES[name], *(listed(claims[call]) for call in (HOLDS, REVERSED, OPEN))])
    return markdown(["The paper finds", "Holds", "Reversed", "Unsettled, or differs with what cars hide"], rows)


def effect_of_hiding(study: Study, field: str) -> str:
    pairs = zip(study.hiding_all, study.by_height)
    return str(interval_of(ratio(hidden.heavy.measure(field), seen.heavy.measure(field)) for hidden, seen in pairs))


def parts(study: Study) -> dict[str, str]:
    heading = ["The paper finds", "Its ratio", "Ours, hiding by height", "Call", "Ours, hiding everything", "Call"]
    return {
        **{name: markdown(heading, [row_of(each, study) for each in group]) for name, group in GROUPS.items()},
        "overview": overview(study),
        "hiding_area": effect_of_hiding(study, "hull_m2"),
        "hiding_time": effect_of_hiding(study, "mean_s"),
    }
