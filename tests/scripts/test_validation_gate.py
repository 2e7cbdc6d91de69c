"""Which figures of the validation fail its runner."""

import math
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from gate import KNOWN_MISSES, faults_of
from page import MISSED, Comparison, Section, at_most, read_sections

PAGE = Path(__file__).resolve().parents[2] / "docs/evidence/validation.md"


def faults(ours, known=None):
    """Of a flow that is met from 2 to 3."""
    section = Section("Doors", "", [Comparison("Flow at 1.2 m", "", ours, 2, 3)])
    return faults_of(section, {"Doors": {} if known is None else {"Flow at * m": known}})


@pytest.mark.parametrize(("ours", "known"), [(2, None), (3, None), (1, 1), (0.91, 1), (1.9, 1), (5.4, 5), (3.1, 5)])
def test_a_met_figure_passes_and_so_does_a_known_miss_that_is_no_worse(ours, known):
    assert faults(ours, known) == []


@pytest.mark.parametrize("ours", [1.99, 3.01, math.nan])
def test_a_new_miss_fails(ours):
    assert faults(ours) == [f"Doors: Flow at 1.2 m is {ours:.2f}, against 2.00 to 3.00. That is a new miss."]


@pytest.mark.parametrize(("ours", "known"), [(0.89, 1), (5.6, 5), (3.1, 1), (1.9, 5), (math.nan, 1)])
def test_a_known_miss_fails_when_it_is_clearly_worse_or_on_the_other_side(ours, known):
    [fault] = faults(ours, known)
    assert f"clearly worse than the known {known:.2f}" in fault


def test_a_known_miss_that_is_met_fails():
    [fault] = faults(2.5, known=1)
    assert "met now" in fault


def test_a_known_miss_that_is_no_longer_measured_fails():
    [fault] = faults_of(Section("Doors", "", []), {"Doors": {"Flow": 1}, "Queues": {"Jitter": 1}})
    assert fault.startswith("Doors: Flow is in KNOWN_MISSES")


def test_a_known_miss_excuses_one_figure_of_its_own_section():
    jitter, known = at_most("Jitter", "", 3, 2), {"Queues": {"Jitter": 3}}
    assert faults_of(Section("Queues", "", [jitter]), known) == []
    assert len(faults_of(Section("Queues", "", [jitter, jitter]), known)) == 1
    assert len(faults_of(Section("Doors", "", [jitter]), known)) == 1


def test_the_known_misses_are_those_that_the_page_shows():
    shown = {
        title: [line.split("|")[1].strip() for line in text.splitlines() if MISSED in line]
        for title, text in read_sections(PAGE).items()
        if MISSED in text
    }
    assert shown.keys() == KNOWN_MISSES.keys()
    for title, names in shown.items():
        assert len(names) == len(KNOWN_MISSES[title]), title
        assert all(map(fnmatchcase, names, KNOWN_MISSES[title])), title
