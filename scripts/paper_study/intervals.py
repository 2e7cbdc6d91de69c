"""Intervals for ratios that were measured once in each replicate."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np


class Interval(NamedTuple):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        # Enough digits to show on which side of 1 a narrow interval lies.
        digits = 3 if self.high - self.low < 0.1 else 2 if self.mean < 10 else 0
        return f"{self.mean:.{digits}f} ({self.low:.{digits}f} to {self.high:.{digits}f})"


def student_95(freedom: int) -> float:
    """The t that 5 % exceed in size. With t = sqrt(freedom) tan(a), the density of a is cos(a) ** (freedom - 1)."""
    edges = np.linspace(0, math.pi / 2, 20_001)
    below = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(0.95 * below[-1], below, edges[1:]))


def ratio(above: float, below: float) -> float:
    return above / below if above > 0 and below > 0 else math.nan


def interval_of(ratios: Iterable[float]) -> Interval | None:
    """The geometric mean with its 95 % interval. None if any replicate has no ratio, since the rest would be biased."""
    logs = [math.log(each) for each in ratios]
    if any(map(math.isnan, logs)):
        return None
    mean = statistics.fmean(logs)
    reach = student_95(len(logs) - 1) * statistics.stdev(logs) / math.sqrt(len(logs))
    return Interval(math.exp(mean), math.exp(mean - reach), math.exp(mean + reach))
