"""Each steering model at a door, beside the real crowds that only the default is fitted to."""

from __future__ import annotations

import numpy as np
from doors import OPENINGS, REAL_FLOWS
from page import Comparison, Section, exactly, new_plot
from walks import centred, crowd, draw_tracks, room_with_door

MODELS = ("anticipation", "reynolds", "social_force", "predictive")
SEEDS = range(1, 11)
#: The three narrow doors differ little, so one stands for them.
DOORS = OPENINGS[2:]
QUEUE = centred(-3, -1, 2)
REAL_DENSITY = 3.06

METHOD = f"""
The room of the section on doors, with each of the [other steering models](../method/other-models.md#steering).
Each figure is the mean of {len(SEEDS)} seeds. The queue is the 2 x 2 m from 1 to 3 m before the door of
{DOORS[0][0]} m, while the first half of the crowd passes.
"""

REMARKS = """
Only `anticipation` is fitted to these figures. The others keep their published or assumed constants, so they can test
whether a call holds, and their times are not to be quoted.
"""


def draw(walks):
    plot = new_plot()
    for axes, (model, walk) in zip(plot.subplots(1, len(MODELS), sharey=True), walks.items()):
        draw_tracks(axes, walk, "#0072b2")
        axes.set(title=model, xlabel="m", xlim=(-6, 3), ylim=(-6, 6))
    return plot


def measure(space):
    rows, shown = [], {}
    for model in MODELS:
        by_door = [
            [
                room_with_door(width, (12, 12), depth).walk(
                    space, crowd(count, centred(-12, 0, 12), seed), SEED=seed, STEERING=model
                )
                for seed in SEEDS
            ]
            for width, depth, count, _ in DOORS
        ]
        for (width, _, _, real), walks in zip(DOORS, by_door):
            flow = np.mean([walk.flow(0) for walk in walks]) / width
            rows.append(Comparison(f"`{model}`: flow at {width:g} m (/m/s)", f"{real:.2f} (Jülich)", flow, *REAL_FLOWS))
        density = np.mean([walk.density_and_speed(QUEUE, walk.steady(0, 0.1, 0.5))[0] for walk in by_door[0]])
        rows.append(Comparison(f"`{model}`: queue (/m²)", f"{REAL_DENSITY} (Jülich)", density, 2.5, 3.6))
        left = sum(walk.not_arrived for walks in by_door for walk in walks)
        rows.append(exactly(f"`{model}`: people who never pass", "ours", left, 0))
        shown[model] = by_door[0][0]
    return Section("Steering models", METHOD, rows, draw(shown), REMARKS)
