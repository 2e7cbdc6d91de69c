"""Looks for each of the paper's phenomena at the busiest places where it could occur, and measures it there."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from paper_study.street_map import BARRIERS, CELL_M, Array, Indexes, Mask, StreetMap, rings_of, sums_around
from paper_study.tables import listed, markdown

PLACES = 20
APART_M = 15
BESIDE_M = 1
AROUND_M = 10
ALLEY_M = 8
CORNER_M = 2
LANE_M = 1.5
LEE_M = 3
MEETING_M, MEETING_S, LEAST_STREAM = 5, 20, 5


class Sighting(NamedTuple):
    name: str
    rule: str
    #: The figure from which it counts. This is a choice.
    least_pct: int
    #: The figure at each place that was looked at, and the place where it is highest.
    figures_pct: list[float]
    place: Array

    def occurrences(self) -> int:
        return sum(figure >= self.least_pct for figure in self.figures_pct)


def look(name: str, rule: str, least_pct: int, places: list[Array], share_at: Callable[[Array], float]) -> Sighting:
    figures = [100 * share_at(place) for place in places]
    return Sighting(name, rule, least_pct, figures, places[int(np.argmax(figures))])


def peaks(city: StreetMap, grid: Array) -> list[Array]:
    """The highest places, which lie apart."""
    grid, reach, places = grid.copy(), round(APART_M / CELL_M), []
    for _ in range(PLACES):
        x, y = map(int, np.unravel_index(grid.argmax(), grid.shape))
        places.append(city.low + CELL_M * (np.array([x, y]) + 0.5))
        grid[max(0, x - reach) : x + reach, max(0, y - reach) : y + reach] = -1
    return places


def busiest(city: StreetMap, chosen: Mask) -> list[Array]:
    return peaks(city, sums_around(city.on_grid(city.lengths * chosen), AROUND_M / 2))


def share_of(city: StreetMap, moves: Indexes, chosen: Mask) -> float:
    """Of the distance that those moves cover."""
    return float(city.lengths[moves[chosen[moves]]].sum() / max(city.lengths[moves].sum(), 1e-9))


def axis_of(moves: Array) -> Array:
    """The line along which most walking goes, pointing the way of the majority."""
    axis = np.linalg.eigh(moves.T @ moves)[1][:, -1]
    return np.asarray(axis if moves.sum(axis=0) @ axis >= 0 else -axis)


def wall_following(city: StreetMap) -> Sighting:
    # In an alley nobody has a choice.
    is_mostly_open = sums_around(np.where(city.ground["building"], -1.0, 1.0), ALLEY_M) > 0
    at_wall = city.beside("building", BESIDE_M) & is_mostly_open[city.cells]
    rule = f"The share of the walking within {AROUND_M} m that keeps within {BESIDE_M} m of a wall, but not in an alley"
    places = busiest(city, at_wall)
    return look("wall-following", rule, 50, places, lambda at: share_of(city, city.around(at, AROUND_M), at_wall))


def corner_hole(city: StreetMap) -> Sighting:
    # People are also slow where they have only just set out, and on shallow rubble.
    is_under_way = city.times - city.times[np.searchsorted(city.walkers, city.walkers)] > 3
    counts = is_under_way & ~city.beside("shallow rubble", CORNER_M)

    def drop_at(corner: Array) -> float:
        near, around = (moves[counts[moves]] for moves in (city.around(corner, m) for m in (CORNER_M, AROUND_M)))
        further = np.setdiff1d(around, near)
        return float(1 - city.speeds[near].mean() / city.speeds[further].mean()) if near.size and further.size else 0

    corners = city.cells_of(np.concatenate(rings_of(city.shapes["building"])))
    walked = np.zeros(city.size)
    walked[corners] = sums_around(city.on_grid(city.lengths * counts), CORNER_M)[corners]
    rule = (
        f"How much slower people are within {CORNER_M} m of a corner than up to {AROUND_M} m from it, on clear ground"
    )
    return look("the hole at a corner", rule, 20, peaks(city, walked), drop_at)


def strips_of(city: StreetMap, moves: Indexes, place: Array) -> Indexes:
    """Numbers the strips, a cell wide, that lie along the main way of walking."""
    axis = axis_of(city.moves[moves])
    return np.asarray(((city.starts[moves] - place) @ [-axis[1], axis[0]] + AROUND_M) // CELL_M, np.int64)


def one_way_lanes(city: StreetMap) -> Sighting:
    in_open = ~np.any([city.beside(kind, LANE_M) for kind in BARRIERS], axis=0)

    def gathered_at(place: Array) -> float:
        moves = city.around(place, AROUND_M)
        walked = np.bincount(strips_of(city, moves, place), city.lengths[moves] * in_open[moves], 1)
        return float(np.convolve(walked, np.ones(round(LANE_M / CELL_M))).max() / max(city.lengths[moves].sum(), 1e-9))

    rule = f"The share of the walking within {AROUND_M} m that keeps to one strip of {LANE_M} m, clear of any barrier"
    return look("one-way lanes", rule, 50, busiest(city, in_open), gathered_at)


def opposed(moves: Array) -> float:
    """The distance that is cancelled by walking another way."""
    return float(np.linalg.norm(moves, axis=1).sum() - np.linalg.norm(moves.sum(axis=0)))


def meeting_at(city: StreetMap, place: Array, reach_m: float = MEETING_M) -> Indexes:
    """The moves within reach, during the spell in which the most walking at the place is opposed."""
    spells = city.times // MEETING_S
    near, moves = city.around(place, MEETING_M), city.around(place, reach_m)
    spell = max(np.unique(spells[near]), key=lambda each: opposed(city.moves[near[spells[near] == each]]), default=0)
    return np.asarray(moves[spells[moves] == spell])


def two_way_lanes(city: StreetMap) -> Sighting:
    def parted_at(place: Array) -> float:
        moves = meeting_at(city, place)
        along = city.moves[moves] @ axis_of(city.moves[moves])
        streams = [way * along > city.lengths[moves] / np.sqrt(2) for way in (1, -1)]
        if min(np.unique(city.walkers[moves[stream]]).size for stream in streams) < LEAST_STREAM:
            return 0
        forth, back = (np.bincount(strips_of(city, moves, place), np.abs(along) * stream) for stream in streams)
        return float(1 - np.minimum(forth, back).sum() / min(forth.sum(), back.sum()))

    def cancelled(weights: Array) -> Array:
        forth, back = (sums_around(city.on_grid(np.maximum(way * weights, 0)), MEETING_M) for way in (1, -1))
        return np.asarray(np.minimum(forth, back))

    rule = (
        f"Where {LEAST_STREAM} or more walk each way within {MEETING_S} s, the share of the lesser stream that is not "
        f"matched by the other in its own strip of {CELL_M} m"
    )
    places = peaks(city, cancelled(city.moves[:, 0]) + cancelled(city.moves[:, 1]))
    return look("two-way lanes", rule, 50, places, parted_at)


def debris_shadow(city: StreetMap) -> Sighting:
    walked = city.on_grid(city.lengths)
    is_shut = np.any([city.ground[kind] for kind in BARRIERS], axis=0)
    offsets = np.arange(-AROUND_M, AROUND_M, CELL_M)
    square = np.stack(np.meshgrid(offsets, offsets), axis=-1).reshape(-1, 2)

    def has_rubble(places: Array, way: Array) -> Mask:
        reaches = np.arange(CELL_M, LEE_M + CELL_M, CELL_M)
        return np.asarray(np.any([city.ground["rubble"][city.cells_of(places + way * m)] for m in reaches], axis=0))

    def shade_at(place: Array) -> float:
        ahead = axis_of(city.moves[city.around(place, AROUND_M)])
        left = np.array([-ahead[1], ahead[0]])
        ground = (place + square)[~is_shut[city.cells_of(place + square)]]
        is_lee = has_rubble(ground, -ahead)
        is_flank = (has_rubble(ground, left) | has_rubble(ground, -left)) & ~is_lee
        lee, flank = (walked[city.cells_of(ground[chosen])] for chosen in (is_lee, is_flank))
        return float(1 - lee.mean() / flank.mean()) if lee.size and flank.any() else 0

    rule = f"How much less trodden the {LEE_M} m behind rubble are than the {LEE_M} m beside it"
    return look("the shadow behind debris", rule, 50, busiest(city, city.beside("rubble", BESIDE_M)), shade_at)


def funnelling(light: StreetMap, heavy: StreetMap) -> Sighting:
    in_road = {city: city.ground["road"][city.cells] for city in (light, heavy)}

    def shift_at(place: Array) -> float:
        before, after = (share_of(city, city.around(place, 2 * AROUND_M), in_road[city]) for city in (light, heavy))
        return after - before

    rule = f"The share of the walking within {2 * AROUND_M} m that heavy parking moves into the carriageway"
    return look("funnelling by cars", rule, 10, busiest(heavy, heavy.beside("car", BESIDE_M)), shift_at)


def sightings(light: StreetMap, heavy: StreetMap) -> list[Sighting]:
    searches = (wall_following, corner_hole, one_way_lanes, two_way_lanes, debris_shadow)
    return [*(search(heavy) for search in searches), funnelling(light, heavy)]


def parts(found: list[Sighting]) -> dict[str, str]:
    heading = ["Phenomenon", "Measure", "Counts from", f"Places that show it, of {PLACES}", "Highest"]
    rows = [
        [
            each.name.capitalize(),
            each.rule,
            f"{each.least_pct} %",
            str(each.occurrences()),
            f"{max(each.figures_pct):.0f} %",
        ]
        for each in found
    ]
    return {
        "places": str(PLACES),
        "phenomena": markdown(heading, rows),
        "seen": listed([f"{each.name}, at {each.occurrences()}" for each in found if each.occurrences() > 0]),
        "unseen": listed([each.name for each in found if each.occurrences() == 0]),
    }
