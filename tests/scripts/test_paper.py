"""The statistics behind docs/evidence/paper.md."""

import math

import pytest
from paper_study.findings import GROUPS, HOLDS, OPEN, REVERSED, Finding, call_of
from paper_study.intervals import interval_of, student_95
from paper_study.published import PAPER


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (4, 2.776), (11, 2.201), (120, 1.980)])
def test_student_matches_the_table(freedom, t):
    assert student_95(freedom) == pytest.approx(t, abs=0.001)


def test_ratios_get_the_interval_of_their_logarithms():
    found = interval_of(math.exp(power) for power in (1, 2, 3, 4, 5))
    reach = 2.776 * math.sqrt(0.5)
    assert [math.log(value) for value in found] == pytest.approx([3, 3 - reach, 3 + reach], abs=0.001)
    assert interval_of([2, math.nan, 3]) is None


def test_a_finding_holds_only_where_its_interval_lies_on_its_side():
    less = Finding("Less", lambda pair: 0, is_above_one=False)
    calls = [call_of(less, interval_of(ratios)) for ratios in ([0.5, 0.51, 0.52], [2, 2.1, 2.2], [0.5, 0.9, 1.1])]
    assert calls == [HOLDS, REVERSED, OPEN]


def test_the_papers_tables_bear_out_its_findings_but_one():
    stated = [each for group in GROUPS.values() for each in group if not math.isnan(each.ratio(PAPER))]
    assert [each.claim for each in stated if (each.ratio(PAPER) > 1) != each.is_above_one] == ["Collisions are slower"]
