"""Nobody gets stuck in the sample city, whatever the earthquake."""

from __future__ import annotations

from page import Section, exactly
from support import ROOT

CITY = ROOT / "sample_projects/salt_lake_plat"
SEEDS = range(1, 51)
PGA_G = 0.5
DURATION_S = 900

METHOD = f"""
2,000 people leave `sample_projects/salt_lake_plat` after an earthquake of {PGA_G} g, on seeds {SEEDS[0]} to
{SEEDS[-1]}. Odd seeds have heavy parking, and even ones light. All else is at its default.
"""


def people_of(space, seed):
    result = space.run(
        "simulate",
        BUILDINGS=CITY / "buildings.gpkg",
        **{layer.upper(): f"{CITY / 'site.gpkg'}|layername={layer}" for layer in ("area", "streets", "assembly")},
        CARS=CITY / ("heavy.gpkg" if seed % 2 else "light.gpkg"),
        PGA=PGA_G,
        DURATION=DURATION_S,
        SEED=seed,
        SAMPLE_S=30,
    )
    people = result.rows("people")
    result.path.unlink()
    return people


def measure(space):
    left, last_s = {}, 0
    for seed in SEEDS:
        people = people_of(space, seed)
        left[seed] = sum(person["outcome"] == "en_route" for person in people)
        last_s = max(last_s, *(person["end_s"] or 0 for person in people))
    stuck = ", ".join(f"{count} on seed {seed}" for seed, count in left.items() if count)
    row = exactly(f"People left `en_route` after {DURATION_S} s, on all seeds", "ours", sum(left.values()), 0)
    remarks = f"The last arrival of all was after {last_s:.0f} s." + (f" Left on the way: {stuck}." if stuck else "")
    return Section("Sample city", METHOD, [row], remarks=remarks)
