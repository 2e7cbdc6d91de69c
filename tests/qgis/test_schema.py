"""The tables of plugin/schema reach Processing, the results and the manual."""

import importlib
import math

import pytest
from qgis.core import QgsApplication
from support import ROOT, point, street


def algorithms():
    return QgsApplication.processingRegistry().providerById("clearway").algorithms()


def test_the_reference_is_what_the_code_says(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    reference = importlib.import_module("reference")
    pages = reference.pages()
    assert len(pages) == len(algorithms()) + 1
    stale = [name for name, text in pages.items() if (reference.FOLDER / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run ./clearway exec python scripts/reference.py"


@pytest.mark.parametrize(
    ("algorithm", "name", "value"),
    [("simulate", "STEP_S", 0.0125), ("simulate", "STRESS_RATE", 0.001), ("pathmetrics", "MIN_SCALE", 0.001)],
)
def test_a_decimal_box_has_places_for_a_small_value(algorithm, name, value):
    parameter = next(each for each in algorithms() if each.name() == algorithm).parameterDefinition(name)
    assert round(value, parameter.metadata()["widget_wrapper"]["decimals"]) == value


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1234.5", 1234.5), ("1234,5", 1234.5), ("1 234,5", 1234.5), ("1\u00a0234,5", 1234.5), ("1,234.5", 1234.5),
     ("1.234,5", 1234.5), ("1\u2019234.5", 1234.5), ("+1,234", 1.234), ("2e3", 2000), (" 7 ", 7)],
)  # fmt: skip
def test_a_number_is_read_as_people_type_it(space, typed, value):
    never_leaves = street(ORIGINS=[(point(0, 0), {"delay_s": 1e5})])
    (summary,) = space.run("simulate", **never_leaves, DURATION=typed).rows("summary")
    assert math.isclose(summary["mean_s"], value)


@pytest.mark.parametrize("typed", ["1,23,4", "1.2.3", "12 34", "1,234 567", "inf", "nan", "1²", "+-5", "0x10"])
def test_what_is_no_number_is_refused(space, typed):
    assert "must be a number" in space.refusal("simulate", **street(), DURATION=typed)
