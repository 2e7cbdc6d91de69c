"""STEP_S and LOOK_S of `simulate`."""

import pytest
from support import box, point

SCENE = {"AREA": [box(-1, -1, 12, 1)], "ASSEMBLY": [box(10, -1, 12, 1)]}


def start_s(space, **steps):
    result = space.run("simulate", **SCENE, ORIGINS=[(point(0, 0), {"delay_s": 1.01})], **steps)
    return result.rows("people")[0]["start_s"]


def test_a_shorter_step_starts_people_nearer_their_time(space):
    assert (start_s(space), start_s(space, STEP_S=0.025, LOOK_S=0.1)) == pytest.approx((1.1, 1.025))


@pytest.mark.parametrize("steps", [{"STEP_S": 0.25}, {"STEP_S": 0.03}, {"LOOK_S": 1}, {"LOOK_S": 0.05}])
def test_a_longer_or_an_uneven_step_is_refused(space, steps):
    assert next(iter(steps)) in space.refusal("simulate", **SCENE, ORIGINS=[point(0, 0)], **steps)
