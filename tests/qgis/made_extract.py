"""An OpenStreetMap extract of six blocks in North America, whose parking nobody has mapped."""

from itertools import count

WEST, SOUTH = -122.41, 37.79
DEGREES_EAST, DEGREES_NORTH = 1 / 88_000, 1 / 111_000
BLOCK_M = 70
ACROSS = {"Mill Lane": 0, "Quay Street": 1, "Rope Walk": 2}
UP = {"First Avenue": 0, "Second Avenue": 1, "Third Avenue": 2, "Fourth Avenue": 3}


def made_extract(folder):
    """Writes it, and returns its path. Each street is a way from one junction to the next."""
    nodes, ways, numbers = {}, [], count(1)

    def way(places, **tags):
        references = "".join(f'<nd ref="{nodes.setdefault(place, len(nodes) + 1)}"/>' for place in places)
        words = "".join(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items())
        ways.append(f'<way id="{next(numbers)}" version="1">{references}{words}</way>')

    def outline(west, south, width, depth):
        east, north = west + width, south + depth
        return [(west, south), (east, south), (east, north), (west, north), (west, south)]

    for name, row in ACROSS.items():
        for column in range(-1, 4):
            ends = [(column * BLOCK_M, row * BLOCK_M), ((column + 1) * BLOCK_M, row * BLOCK_M)]
            way(ends[:: 1 if column % 2 else -1], highway="residential", name=name, width=9)
    for name, column in UP.items():
        for row in range(2):
            way([(column * BLOCK_M, y * BLOCK_M) for y in (row, row + 1)], highway="residential", name=name)
    for column in range(3):
        for row in range(2):
            west, south = column * BLOCK_M + 8, row * BLOCK_M + 8
            if (column, row) == (1, 1):
                way(outline(west, south, 54, 54), leisure="park", name="The Green")
                continue
            for east_m, north_m in ((0, 0), (36, 0), (0, 42), (36, 42)):
                way(outline(west + east_m, south + north_m, 18, 12), building="apartments", height=6)
    points = [
        f'<node id="{number}" version="1" lat="{SOUTH + y * DEGREES_NORTH:.7f}" lon="{WEST + x * DEGREES_EAST:.7f}"/>'
        for (x, y), number in nodes.items()
    ]
    path = folder / "district.osm"
    path.write_text("\n".join(['<?xml version="1.0"?>', '<osm version="0.6">', *points, *ways, "</osm>"]))
    return path
