"""A dead end with two houses, for the tests of access and of designs.

Mill Lane is 7 m wide and enters the area from the west. The near house has a quarter of the floor area. The far house
has the rest, and lies over a hose's length beyond x = 50.
"""

from support import box, line, point

NEAR, FAR = box(10, 12, 20, 22), box(110, 12, 140, 22)


def lane(**changes):
    """The parameters that `simulate`, `compare` and `kerbs` share. Nothing falls."""
    given = {
        "BUILDINGS": houses(),
        "AREA": [box(0, -20, 150, 30)],
        "STREETS": [(line((0, 0), (130, 0)), {"width_m": 7.0, "name": "Mill Lane"})],
        "ASSEMBLY": [(box(2, -18, 10, -10), {"name": "green"})],
        "ORIGINS": [point(6, -6)],
        "PGA": 0,
    }
    return {key: value for key, value in {**given, **changes}.items() if value is not None}


def houses(*more, **of_the_far_one):
    return [(NEAR, {"height_m": 6.0}), (FAR, {"height_m": 6.0, **of_the_far_one}), *more]


def tower(**fields):
    """At the kerb. Its rubble shuts the lane."""
    return box(36, 4, 48, 12), {"height_m": 21.0, **fields}


def pinch(gap_m=3.4, x=30):
    """A car at each kerb."""
    return [box(x, -3.5, x + 4.4, -gap_m / 2), box(x, gap_m / 2, x + 4.4, 3.5)]


def fence():
    """From edge to edge of the area between the houses, but for the lane."""
    return [box(60, -20, 61, -3.5), box(60, 3.5, 61, 30)]


def across_the_lane(gap_m):
    """A van in the fence's opening."""
    return box(59, -3.5, 62, 3.5 - gap_m)


def column(result, layer, field):
    return [row[field] for row in result.rows(layer)]


def shares(result):
    (summary,) = result.rows("summary")
    return summary["engine_pct"], summary["wheel_pct"]


def verdict(result, measure):
    """By layout."""
    return {row["layout"]: row for row in result.rows("verdict") if row["measure"] == measure}
