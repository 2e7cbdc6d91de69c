"""Decides whether a section of the validation passes: it may miss only what is known to be missed, and no worse."""

from __future__ import annotations

from collections.abc import Mapping
from fnmatch import fnmatchcase

from page import Comparison, Section

#: A known miss is clearly worse once it has moved this share of its figure further from its target.
WORSENING_SHARE = 0.1

#: Our figure, by its section and its name. A * stands for a part of a name that is itself measured.
KNOWN_MISSES: dict[str, dict[str, float]] = {
    "Free walking": {"The same with a slow member (s)": 16.9},
    "Steering models": {
        "`reynolds`: queue (/m²)": 6.04,
        "`social_force`: flow at 1.2 m (/m/s)": 1.05,
        "`social_force`: flow at 3 m (/m/s)": 1.61,
        "`social_force`: queue (/m²)": 5.14,
        "`predictive`: flow at 1.2 m (/m/s)": 1.65,
        "`predictive`: queue (/m²)": 4.99,
    },
    "Numerical checks": {"Mean arrival in counterflow, at half the step (%, ± *)": 5.7},
    "Reach of debris": {"Houses with no reach, 3 m high (%)": 0, "Houses with no reach, 5 m high (%)": 0},
    "Blocked streets": {
        "7 m wide (% blocked)": 3,
        "3.25 m wide, 10 % destroyed (% blocked)": 51,
        "3.25 m wide, 20 % destroyed (% blocked)": 73,
        "3.25 m wide, 30 % destroyed (% blocked)": 89,
        "4.5 m wide, 20 % destroyed (% blocked)": 40,
        "4.5 m wide, 30 % destroyed (% blocked)": 56,
    },
    "Whole districts": {
        "Helsinki: stood for 2 minutes, on all seeds": 25,
        "Chinatown: stood for 2 minutes, on all seeds": 12120,
        "Chinatown: stood for 5 minutes, on all seeds": 1123,
    },
}


def fault_of(comparison: Comparison, known: float | None) -> str | None:
    figure = f"{comparison.what} is {comparison.form.format(comparison.ours)}, against {comparison.allowed}"
    if known is None:
        return None if comparison.is_met else f"{figure}. That is a new miss."
    if comparison.is_met:
        return f"{figure}. That is met now, so take it out of KNOWN_MISSES."
    slack = WORSENING_SHARE * abs(known)
    if min(known - slack, comparison.low) <= comparison.ours <= max(known + slack, comparison.high):
        return None
    return f"{figure}. That is clearly worse than the known {comparison.form.format(known)}."


def faults_of(section: Section, known_misses: Mapping[str, Mapping[str, float]] = KNOWN_MISSES) -> list[str]:
    unseen = dict(known_misses.get(section.title, {}))
    faults = []
    for comparison in section.comparisons:
        name = next((name for name in unseen if fnmatchcase(comparison.what, name)), "")
        faults.append(fault_of(comparison, unseen.pop(name, None)))
    faults += [f"{name} is in KNOWN_MISSES, and is no longer measured." for name in unseen]
    return [f"{section.title}: {fault}" for fault in faults if fault]
