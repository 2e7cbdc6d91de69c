"""The algorithm that runs the collapse alone, over many earthquakes."""

import pytest
from qgis.core import QgsVectorLayer
from support import Feedback, box, line, point

ALLEY = [
    (box(0, 2.5, 30, 14), {"height_m": 12.0, "damage": "collapse"}),
    (box(0, -14, 30, -2.5), {"height_m": 12.0, "damage": "none"}),
]


def chance_at(result, x, y):
    bands = [row for row in result.rows("debris_chance") if row["geometry"].Contains(point(x, y))]
    assert len(bands) <= 1
    return bands[0]["low_pct"] if bands else 0


def test_marks_the_street_that_a_ruin_shuts(space):
    streets = [
        (line((-60, 0), (60, 0)), {"width_m": 5.0}),
        (line((-60, 60), (60, 60)), {"width_m": 8.0}),
        (line((-60, 90), (60, 90)), {"width_m": 3.0}),
    ]
    result = space.run("collapse", BUILDINGS=ALLEY, STREETS=streets, REPLICATES=10)

    found = [(row["state"], row["before_m"], row["shut_pct"]) for row in result.rows("streets")]
    assert found == [("shut", 5, 100), ("open", 8, 0), ("narrow", 3, 100)]
    alley = [row for row in result.rows("stretches") if row["street_id"] == 1]
    assert [row["state"] for row in alley[:2]] == ["open", "open"]
    assert alley[3]["clear_m"] < 3.5
    assert "Of 3 streets, 2 have less than 3.5 m clear" in result.outputs["SUMMARY"]


def test_measures_a_carriageway_drawn_as_areas(space):
    streets = [box(-60, -2.5, -20, 2.5), box(-20, -2.5, 60, 2.5)]
    result = space.run("collapse", BUILDINGS=ALLEY, STREETS=streets, REPLICATES=5)
    assert [(row["state"], row["before_m"]) for row in result.rows("streets")] == [("open", 5), ("shut", 5)]


def test_the_chance_falls_away_from_the_wall(space):
    result = space.run("collapse", BUILDINGS=ALLEY, REPLICATES=20)
    chances = [chance_at(result, 15, 14 + gap / 2) for gap in range(1, 30)]
    assert chances == sorted(chances, reverse=True)
    assert (chances[0], chances[-1]) == (75, 0)
    assert len(set(chances)) > 2
    assert chance_at(result, 15, -16) == 0
    assert result.rows("streets") == []


def test_buildings_fall_as_often_as_their_fragility_says(space):
    houses = [(box(x, 0, x + 5, 5), {"height_m": 3.0, "struct": "URML.PC"}) for x in range(0, 400, 20)]
    result = space.run("collapse", BUILDINGS=houses, PGA=0.37, REPLICATES=60)
    mean = sum(row["fall_pct"] for row in result.rows("damage_chance")) / len(houses)
    assert mean == pytest.approx(7.5, abs=2.5)


def test_the_first_earthquake_is_that_of_simulate(space):
    def debris(result):
        return [row["geometry"].ExportToWkt() for row in result.rows("debris")]

    alone = space.run("collapse", BUILDINGS=ALLEY, REPLICATES=1, SEED=7)
    whole = space.run("simulate", BUILDINGS=ALLEY, ASSEMBLY=[point(-30, 0)], ORIGINS=[point(-33, 0)], SEED=7)
    assert debris(alone) == debris(whole) != []


def test_threads_change_nothing(space):
    def outcome(threads):
        street = [(line((-60, 18), (60, 18)), {"width_m": 8.0})]
        result = space.run("collapse", BUILDINGS=ALLEY, STREETS=street, REPLICATES=8, THREADS=threads)
        rows = result.rows("debris_chance") + result.rows("stretches")
        return [{**row, "geometry": row["geometry"].ExportToWkt()} for row in rows]

    assert outcome(1) == outcome(2)


def test_layers_come_styled(space):
    result = space.run("collapse", BUILDINGS=ALLEY, REPLICATES=1, NEEDED_WIDTH=4)
    legends = {}
    for name in ("debris_chance", "damage_chance", "streets", "stretches"):
        layer = QgsVectorLayer(f"{result.path}|layername={name}")
        legends[name] = [item.label() for item in layer.renderer().legendSymbolItems()]
    assert all(len(legend) >= 4 for legend in legends.values())
    assert legends["stretches"][0].startswith("Under 4 m")


def test_warns_of_towers_and_merged_blocks(space):
    giant = [(box(0, 0, 80, 80), {"height_m": 40.0, "damage": "facade"})]
    warnings = " ".join(space.run("collapse", BUILDINGS=giant, REPLICATES=1).warnings)
    assert "taller than any survey" in warnings
    assert "merged blocks" in warnings


def test_refuses_by_naming_the_cause(space):
    assert "adobe" in space.refusal("collapse", BUILDINGS=[(box(0, 0, 9, 9), {"struct": "adobe"})])
    assert "REPLICATES" in space.refusal("collapse", BUILDINGS=ALLEY, REPLICATES=0)
    assert "BUILDINGS" in space.refusal("collapse", BUILDINGS=[])
    assert "STREETS" in space.refusal("collapse", BUILDINGS=ALLEY, STREETS=[point(0, 0)])
    assert "limit" in space.refusal("collapse", BUILDINGS=[box(0, 0, 9, 9), box(30000, 0, 30009, 9)])


def test_a_cancelled_run_writes_nothing(space):
    output = space.folder / "cancelled.gpkg"
    space.refusal("collapse", feedback=Feedback(cancel_at="fall"), BUILDINGS=ALLEY, REPLICATES=5000, OUTPUT=output)
    assert not output.exists()


def test_streets_of_another_place_are_not_called_open_without_a_word(space):
    def warnings(y):
        streets = [(line((-60, y), (60, y)), {"width_m": 5.0})]
        return space.run("collapse", BUILDINGS=ALLEY, STREETS=streets, REPLICATES=1).warnings

    assert "near the buildings" in warnings(5000)[0]
    assert warnings(0) == []


def test_guessed_heights_are_among_the_assumptions(space):
    buildings = [
        (shape, {**fields, "height_src": source})
        for (shape, fields), source in zip(ALLEY, ("lidar", "assumed"), strict=True)
    ]
    result = space.run("collapse", BUILDINGS=buildings, REPLICATES=1)
    assert any("1 of its 2 heights are guesses" in (row["value"] or "") for row in result.rows("run_info"))


@pytest.mark.parametrize("by_osm_id", [False, True])
def test_dropping_a_building_redraws_no_other(space, by_osm_id):
    def outcomes(buildings):
        result = space.run("collapse", BUILDINGS=buildings, PGA=0.5, REPLICATES=1)
        return {
            round(row["geometry"].Centroid().GetX()): (row["damage"], row["fall"]) for row in result.rows("buildings")
        }

    houses = [
        (box(40 * i, 0, 40 * i + 8, 8), {"height_m": 6.0, "osm_id": f"w{i}" if by_osm_id else None}) for i in range(30)
    ]
    path = space.layer("houses", houses)
    every = outcomes(path)
    rest = outcomes(houses[:0:-1] if by_osm_id else f"{path}|subset=fid > 1")
    assert len(set(every.values())) >= 3
    assert len(rest) == 29
    assert rest.items() <= every.items()
