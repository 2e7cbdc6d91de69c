"""The city of crowd/course.cpp, as layers."""

from __future__ import annotations

import itertools
from typing import Any

from support import Workspace, box

BLOCK_M = 100
PITCH_M = 120
CARS_TO_A_BLOCK = 25


def corners(blocks: int) -> list[tuple[int, int]]:
    return list(itertools.product(range(0, blocks * PITCH_M, PITCH_M), repeat=2))


def cars(space: Workspace, blocks: int, to_a_block: int = CARS_TO_A_BLOCK) -> str:
    stalls = [(16 + 5.2 * (car // 2), (103, 115.2)[car % 2]) for car in range(to_a_block)]
    parked = [box(x + a, y + b, x + a + 4.4, y + b + 1.8) for x, y in corners(blocks) for a, b in stalls]
    return space.layer(f"cars_{blocks}_{to_a_block}", parked)


def city(space: Workspace, blocks: int) -> dict[str, Any]:
    """The parameters that `simulate` and `compare` share. Nothing falls."""
    ground = {(x, y): box(x, y, x + BLOCK_M, y + BLOCK_M) for x, y in corners(blocks)}
    squares = [ground.pop(corner) for corner in list(ground) if all(part // PITCH_M % 4 == 1 for part in corner)]
    near, far = BLOCK_M - PITCH_M, blocks * PITCH_M
    return {
        "BUILDINGS": space.layer("buildings", [(shape, {"height_m": 15.0}) for shape in ground.values()]),
        "ASSEMBLY": space.layer("squares", squares),
        "AREA": space.layer("area", [box(near, near, far, far)]),
        "PGA": 0,
        "SAMPLE_S": 1,
    }


def forecourts(space: Workspace, blocks: int) -> str:
    yards = [box(x + BLOCK_M, y + 20, x + BLOCK_M + 6, y + 80) for x, y in corners(blocks)]
    return space.layer("ground", [(yard, {"kind": "private"}) for yard in yards])


def layouts(space: Workspace, blocks: int) -> list[str]:
    return [cars(space, blocks, 8), cars(space, blocks)]
