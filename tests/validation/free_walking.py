"""The standards' tests of people who hardly hinder each other: their speeds, their delays, their groups."""

from __future__ import annotations

import math
from statistics import NormalDist

import numpy as np
from page import Comparison, Section, at_least, at_most, near
from walks import Scene, centred, crowd, room_with_door

SPEED_BY_AGE = {20: 1.62, 30: 1.54, 40: 1.48, 50: 1.41, 60: 1.27, 70: 1.07}
#: The start delays of office drills (Lovreglio et al. 2019): the time by which 95 % set out, and the distribution.
DRILLS = {
    "lognormal": (481, lambda time: NormalDist(4.586, 0.967).cdf(math.log(time))),
    "weibull": (349, lambda time: 1 - math.exp(-((time / 139.285) ** 1.195))),
}
GROUP_SEEDS = range(1, 6)

METHOD = f"""
- **Corridor:** one person in a corridor 2 m wide, timed over 40 m. ISO's walker has a run-up of 10 m.
- **Assigned speeds:** people 2 m apart cross an open floor, timed over 30 m. RiMEA's 50 are 20 to 70 years old. ISO's
  100 are drawn from a normal distribution of 1.2 ± 0.2 m/s.
- **Start delay:** ten people in a room of 8 x 5 m wait 10 to 100 s. A start is the first centimetre walked. For the
  other distributions, 300 people start in the street, and the Kolmogorov-Smirnov test holds their starts against the
  office drills of Lovreglio et al. (2019).
- **Groups:** a cohort of five at 1.25 m/s starts at the back of a room of 20 x 15 m, behind ten others at 0.5 m/s, and
  leaves by a door of 1 m. In NIST's test one of the five walks at 0.5 m/s. Means of {len(GROUP_SEEDS)} seeds.
"""

REMARKS = """
A cohort flocks only weakly, as in the paper: its members ease their pace a little, and nobody waits for a slow
companion. Do not use cohorts to model families or carers.
"""


def corridor_rows(space):
    scene = Scene([centred(-11, 42, 2)], {"end": centred(40, 42, 2)})
    from_rest = scene.walk(space, [((0, 0), {"speed_ms": 1.33})])
    run_up = scene.walk(space, [((-10, 0), {"speed_ms": 1.0})])
    speed = 40 / (run_up.arrivals[0] - run_up.crossings(0)[0])
    return [
        Comparison("Corridor at 1.33 m/s (s)", "26 to 34 (RiMEA 1)", from_rest.arrivals[0], 26, 34, "{:.1f}"),
        near("Corridor at 1 m/s (m/s)", "ISO 2, IMO 1, NIST 2.1", 1.0, speed, 0.05),
    ]


def assigned_speed_rows(space):
    draw = np.random.default_rng(1)
    populations = {
        "RiMEA 7": np.interp(draw.uniform(20, 70, 50), list(SPEED_BY_AGE), list(SPEED_BY_AGE.values())),
        "ISO 5, IMO 7, NIST 2.4": draw.normal(1.2, 0.2, 100),
    }
    scene = Scene([(-1, -2, 45, 200)], {"end": (44, -2, 45, 200)})
    rows = []
    for source, assigned in populations.items():
        walk = scene.walk(space, [((0, 2 * lane), {"speed_ms": float(speed)}) for lane, speed in enumerate(assigned)])
        walked = 30 / (walk.crossings(40) - walk.crossings(10))
        rows.append(near(f"Mean speed of {len(walked)} (m/s)", source, assigned.mean(), walked.mean(), 0.05))
        rows.append(near("Their deviation (m/s)", source, assigned.std(), walked.std(), 0.05))
    return rows


def kolmogorov_smirnov(values, distribution):
    """The chance of a departure as large, by Kolmogorov's series."""
    expected = np.array([distribution(value) for value in sorted(values)])
    steps = np.arange(len(values) + 1) / len(values)
    largest = max((steps[1:] - expected).max(), (expected - steps[:-1]).max())
    return 2 * sum((-1) ** (k - 1) * math.exp(-2 * len(values) * (k * largest) ** 2) for k in range(1, 100))


def delay_rows(space):
    delays = np.random.default_rng(1).uniform(10, 100, 10)
    people = [(place, {"delay_s": float(delay)}) for (place, _), delay in zip(crowd(10, centred(-8, 0, 5)), delays)]
    tracks = room_with_door(1, (8, 5)).walk(space, people, SAMPLE_S=0.1).tracks
    starts = [track[np.linalg.norm(track[:, :2] - track[0, :2], axis=1) > 0.01][0, 2] for track in tracks]
    error = np.abs(starts - delays).max()
    rows = [at_most("Largest error of a start (s)", "RiMEA 5, ISO 1, IMO 5, NIST 1.1", error, 0.5)]

    house = ((0, 0, 60, 60), {"height_m": 6.0, "damage": "none"})
    street = Scene([(-10, -10, 70, 70)], {"corner": (-10, -10, -8, -8)}, [house])
    for shape, (most_s, distribution) in DRILLS.items():
        walk = street.walk(space, [], PEOPLE=300, STREET_SHARE=1, DELAY_SHAPE=shape, DELAY=f"0,{most_s}", DURATION=9000)
        chance = kolmogorov_smirnov([person["start_s"] for person in walk.people], distribution)
        rows.append(at_least(f"Starts fit `{shape}` (p)", "ISO 1, NIST 1.1", chance, 0.05))
    return rows


def group_spread_s(space, slowest_ms, seed):
    places = [place for place, _ in crowd(5, centred(-20, -17, 4), seed)]
    group = [(place, {"speed_ms": speed, "cohort": 1}) for place, speed in zip(places, [slowest_ms] + 4 * [1.25])]
    others = crowd(10, centred(-12, -8, 6), seed, speed_ms=0.5)
    return np.ptp(room_with_door(1, (20, 15)).walk(space, group + others, SEED=seed).crossings(0)[:5])


def group_rows(space):
    return [
        at_most(what, source, np.mean([group_spread_s(space, slowest, seed) for seed in GROUP_SEEDS]), 10, "{:.1f}")
        for what, source, slowest in (
            ("First to last of a group (s)", "ISO 14", 1.25),
            ("The same with a slow member (s)", "NIST 2.9", 0.5),
        )
    ]


def measure(space):
    rows = corridor_rows(space) + assigned_speed_rows(space) + delay_rows(space) + group_rows(space)
    return Section("Free walking", METHOD, rows, remarks=REMARKS)
