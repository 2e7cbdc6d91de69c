"""The standards' tests of the way that people take."""

from __future__ import annotations

import numpy as np
from page import OURS, Comparison, Section, at_least, at_most, exactly, new_plot
from walks import WALL_M, Scene, centred, crowd, draw_tracks, within

SEEDS = range(1, 4)

METHOD = f"""
- **Corner:** 20 people round an L that is 2 m wide, with arms of 10 m.
- **Crowd at a corner:** 500 people round an L that is 6 m wide and 55 m long, against straight corridors as long as its
  inner wall (49 m) and its outer wall (61 m). The time is that of the last person, as a mean of {len(SEEDS)} seeds.
- **Number of exits:** 1,000 people leave a hall of 30 x 20 m by four exits of 1 m, and then by two.
- **Exit choice:** 1,000 people fill that hall from the left. Two exits in one wall, 5 m apart, lead to one site.
- **Assigned exits:** 23 people leave twelve rooms along a corridor. Eight rooms are sent to the main exit and four to
  the other, whichever is nearer.
- **Exit lost:** the test closes an exit 1 s into the run, and nothing closes during a run of Clearway. Instead two
  houses fall across the alley behind the person's assigned exit, before they set out. People know of that without
  seeing it.
"""

HALL = (0, 0, 30, 20)


def corner_rows(space):
    scene = Scene([(0, 0, 12, 2), (10, 0, 12, 13)], {"end": (10, 12, 12, 13)})
    walk = scene.walk(space, crowd(20, (0, 0, 6, 2)), SAMPLE_S=0.1)
    walls = scene.area.Boundary()
    overlap_m = max(
        walk.people[row["person_id"] - 1]["radius_m"] - row["geometry"].Distance(walls)
        for row in walk.result.rows("trajectories")
    )
    source = "RiMEA 6, ISO 4, IMO 6, NIST 2.3"
    return walk, [
        exactly("People who get round the corner", source, 20 - walk.not_arrived, 20),
        at_most("Furthest that a body enters a wall (cm)", source, 100 * max(0, overlap_m), 1, "{:.1f}"),
    ]


def crowd_at_corner_row(space):
    def last_s(floor, site):
        scene = Scene(floor, {"end": site})
        return np.mean([scene.walk(space, crowd(500, (0, 0, 30, 6), seed), SEED=seed).arrivals.max() for seed in SEEDS])

    short, long = (last_s([(0, 0, length + 1, 6)], (length, 0, length + 1, 6)) for length in (49, 61))
    corner = last_s([(0, 0, 40, 6), (34, 0, 40, 22)], (34, 21, 40, 22))
    return Comparison("Crowd at a corner (s)", "Between the straights (RiMEA 15)", corner, short, long, "{:.0f}")


def hall_with_exits(south, north=()):
    """Exits of 1 m at these x, each wall's into a yard with a site."""
    floor, sites = [HALL, (0, -5, 30, -WALL_M)], {"south": (0, -5, 30, -4)}
    floor += [(x - 0.5, -WALL_M, x + 0.5, 0) for x in south]
    if north:
        floor += [(0, 20 + WALL_M, 30, 25), *((x - 0.5, 20, x + 0.5, 20 + WALL_M) for x in north)]
        sites["north"] = (0, 24, 30, 25)
    return Scene(floor, sites)


def number_of_exits_row(space):
    exits = (7.5, 22.5)
    four, two = (hall_with_exits(exits, north).walk(space, crowd(1000, HALL)).arrivals.max() for north in (exits, ()))
    return Comparison("Time by two exits over that by four", "About 2 (RiMEA 9, IMO 9)", two / four, 1.5, 2.5)


def exit_choice_rows(space):
    walk = hall_with_exits((20, 25)).walk(space, crowd(1000, (0, 0, 19, 20)))
    exits = np.array([track[track[:, 1] < 0][0, 0] if track[-1, 1] < 0 else np.nan for track in walk.tracks])
    return walk, [
        at_least("People who take the nearer exit", "Most (RiMEA 11)", np.sum(exits < 22.5), 501, "{:.0f}"),
        at_least("People who divert to the other", "Some (RiMEA 11)", np.sum(exits > 22.5), 1, "{:.0f}"),
    ]


def assigned_exits_row(space):
    sites = {"main": (9, 7, 10.2, 8), "other": centred(21, 22, 1.2)}
    floor, people = [centred(0, 22, 1.2), (9, 0, 10.2, 8)], []
    for column, west in enumerate((0, 3, 6, 10.4, 13.4, 16.4)):
        for south, north in ((0.8, 5.8), (-5.8, -0.8)):
            room = (west, south, west + 2.8, north)
            floor += [room, (west + 1, min(north, 0), west + 1.9, max(south, 0))]
            people += crowd(2, room, len(floor), site="main" if column < 4 else "other")
    people.pop()
    walk = Scene(floor, sites).walk(space, people)
    ends_there = sum(
        within(track[-1], np.add(sites[fields["site"]], (-0.2, -0.2, 0.2, 0.2)))
        for track, (_, fields) in zip(walk.tracks, people)
    )
    return exactly("People who use their assigned exit", "RiMEA 10, ISO 8, IMO 10, NIST 3.1", ends_there, 23)


def exit_lost_rows(space):
    floor = [centred(0, 15, 10), centred(-20, 30, 1)]
    sites = {"1": centred(-20, -19, 1), "2": centred(29, 30, 1)}

    def leaves_by(damage):
        houses = [((-14, south, -4, south + 10), {"height_m": 9.0, "damage": damage}) for south in (0.5, -10.5)]
        walk = Scene(floor, sites, houses).walk(space, [((7, 0), {"site": "1", "delay_s": 1.0})])
        return np.nan if walk.not_arrived else 1 if walk.tracks[0][-1, 0] < 0 else 2

    return [
        exactly("Exit taken while both are open", "ISO 9, NIST 4.1", leaves_by("none"), 1),
        exactly("Exit taken once the first is lost", "ISO 9, NIST 4.1", leaves_by("collapse"), 2),
    ]


def measure(space):
    corner, rows = corner_rows(space)
    choice, choice_rows = exit_choice_rows(space)
    rows += [crowd_at_corner_row(space), number_of_exits_row(space), *choice_rows, assigned_exits_row(space)]
    plot = new_plot()
    for axes, walk, title in zip(plot.subplots(1, 2), (corner, choice), ("Corner", "Exit choice")):
        draw_tracks(axes, walk, OURS)
        axes.set(title=title, xlabel="m")
    return Section("Corners and exits", METHOD, rows + exit_lost_rows(space), plot)
