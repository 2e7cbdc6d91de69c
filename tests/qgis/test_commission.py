"""A whole commission in the real desktop, from a made extract to the brief. desktop_commission.py plays the user."""

import html
import re

import pytest
from support import rows
from test_desktop import Session

CAR_M = 2.1  # with its gap to the kerb
TYPED = 'Two "DURATION" streets, a replicate'


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    return Session(tmp_path_factory.mktemp("desktop") / "commission")


def places(cars):
    return {(car["bay_id"], *(round(each, 2) for each in car["geometry"].Centroid().GetPoint_2D())) for car in cars}


def north_of_quay_street(seen):
    """The cars of today that stand there."""
    lines = [row["geometry"] for row in rows(seen["streets"], "streets") if row["name"] == "Quay Street"]

    def is_north(car):
        middle = car["geometry"].Centroid()
        return middle.GetY() > min(lines, key=middle.Distance).Centroid().GetY()

    return [car for car in rows(seen["today"]) if car["street"] == "Quay Street" and is_north(car)]


def test_it_goes_through_every_step_and_quits_cleanly(seen):
    seen.assert_ended_cleanly()


def test_the_extract_fills_the_site_and_a_rule_is_offered_for_its_unknown_kerbs(seen):
    assert seen["inputs"] == ["Buildings", "Streets", "Study area", "Open spaces"]
    kerb_km = 2 * sum(row["geometry"].Length() for row in rows(seen["streets"], "streets")) / 1000
    told = f"The map does not say how cars park along {kerb_km:.1f} km of the {kerb_km:.1f} km of kerb."
    assert seen["offered rule"] == [told, "parallel"]
    assert f"has 0 cars, but {kerb_km:.1f} km of kerb is empty" in seen["as mapped"]


def test_the_first_dialog_saves_a_new_project_and_sets_the_shaking(seen):
    assert re.search(r"/Clearway/district(_\d+)?/district\.qgz$", seen["offered project"])
    assert "taken.qgz is there already" in seen["project that is there"]
    assert (seen.folder / "taken.qgz").read_text().startswith("<?xml")
    assert seen["project"] == str(seen.folder / "commission.qgz")
    assert seen["shaking"] == [0.6, 0.55]


def test_the_usual_alternatives_are_made_with_today_and_a_street_can_be_clicked_at_once(seen):
    assert list(seen["alternatives"]) == ["Gap every 3 bays", "One side only", "No parking"]
    today = places(rows(seen["today"]))
    gaps, one_side, none = (places(rows(source)) for source in seen["alternatives"].values())
    assert none == set() < one_side < today
    assert len(one_side) < len(gaps) < len(today)
    assert seen["bays of the last alternative"] == "0 bays"
    assert seen["with the alternatives"].startswith("Ready to run")
    assert seen["ready for a street"] == [True, 0]


def test_the_time_of_a_search_is_told_before_it(seen):
    walk, access, few = seen["forecasts of a search"]
    assert re.fullmatch(r"The search takes roughly \d+ h, and up to three times that if it finds bays to test\.", walk)
    assert re.fullmatch(r"The search takes roughly \d+ (min|h)\.", access)
    assert few == "The search takes under a minute."


def test_the_crowd_is_the_districts_own_and_is_told_before_the_run(seen):
    choice, told = seen["crowd"]
    people, room = (int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", told)[:2])
    assert (choice, people) == ("day", rows(seen["result"], "summary_1")[0]["people"])
    assert room == pytest.approx(2 * 54 * 54, rel=0.02)


def test_the_time_of_a_comparison_is_told_before_it_and_grows_with_its_earthquakes(seen):
    few, many = (seen["forecasts"][count].partition("A comparison takes ")[2] for count in ("8", "8000"))
    assert few == "under a minute for access, and then under a minute for the walk."
    assert re.fullmatch(r"roughly \d+ (min|h) for access, and then roughly \d+ (min|h) for the walk\.", many)


def test_a_layout_is_never_guessed_as_bays_nor_buildings_offered_as_a_layout(seen):
    assert seen["guessed bays"] == "Parking bays"
    assert "Gap every 3 bays" in seen["offered layouts"]
    assert not {"Buildings", "Roofs that people walk under", "Study area"} & set(seen["offered layouts"])


def test_a_layouts_rule_opens_again(seen):
    assert seen["reopened rule"] == [3, "one"]


def test_a_layout_is_named_after_its_rule_until_a_name_is_typed(seen):
    assert seen["offered name"] == "Gap every 3 bays"
    assert "Gap every 3 bays" in seen["layouts"]


def test_the_search_starts_on_the_baseline(seen):
    assert seen["layout to search"] == "Today"


def test_the_warnings_open_their_own_tab_of_the_log(seen):
    assert seen["tab of the log"] == "Clearway"


def test_a_street_shows_the_cars_that_it_has(seen):
    north = len(north_of_quay_street(seen))
    south = sum(car["street"] == "Quay Street" for car in rows(seen["today"])) - north
    assert sorted(seen["kerbs as they are"]) == sorted(f"As it is: {cars} cars, parallel" for cars in (north, south))


def test_a_streets_section_follows_the_choice_of_parking(seen):
    before = {choice: widths[0] for choice, widths in seen["section"].items()}
    assert before["none"] == 9
    assert before["north cleared"] == pytest.approx(9 - CAR_M, abs=0.3)
    assert before["as it is"] == pytest.approx(9 - 2 * CAR_M, abs=0.6)
    assert before["angled alone"] == pytest.approx(9 - (4.5 + 1.8) / 2**0.5, abs=0.5)  # a car at 45 degrees


def test_gaps_are_offered_only_once_a_side_is_parked_anew(seen):
    assert seen["gaps are offered"] == [False, False, False, True]


def test_a_streets_section_has_the_rubble_of_the_buildings_that_are_marked_to_fall(seen):
    before, _, likely, possible = seen["section"]["none"]
    assert before == likely == 9
    fallen = seen["section under a fall"]
    assert fallen[0] == 9 > fallen[2] >= fallen[3]
    assert fallen[3] < possible


def test_one_side_of_a_whole_street_changes_whichever_way_its_stretches_are_drawn(seen):
    north = north_of_quay_street(seen)
    assert {car["side"] for car in north} == {"left", "right"}
    assert places(rows(seen["one side cleared"])) == places(rows(seen["today"])) - places(north)


def test_the_selected_streets_change_together(seen):
    before = rows(seen["one side cleared"])
    others = [car for car in before if car["street"] != "Rope Walk"]
    assert places(rows(seen["selection cleared"])) == places(others) != places(before)


def test_one_click_clears_a_whole_street_into_a_new_layout(seen):
    today = rows(seen["today"])
    others = [car for car in today if car["street"] != "Mill Lane"]
    assert places(rows(seen["street cleared"])) == places(others) != places(today)


def test_a_new_layouts_cars_are_told_with_the_bays_that_the_list_shows(seen):
    told, listed = seen["said of the cleared street"]
    assert told.endswith(f"has {len(rows(seen['street cleared']))} cars in its {listed}.")


def test_a_parklet_is_drawn_in_the_place_of_cars(seen):
    assert seen["one corner"].startswith("That is no shape")
    features = rows(seen["with a parklet"])
    (parklet,) = [row["geometry"] for row in features if row["element"] == "obstacle"]
    assert parklet.GetArea() == pytest.approx(12, rel=0.4)
    assert not [row for row in features if not row["element"] and row["geometry"].Intersects(parklet)]


def test_the_list_has_each_layouts_bays(seen):
    layouts = rows(seen["result"], "layouts")
    assert seen["layouts"] == ["Today (baseline)", "Gap every 3 bays", "Quay Street", TYPED]
    assert seen["bays in the list"] == [f"{row['bays']} bays" for row in layouts]


def test_a_share_is_typed_in_per_cent(seen):
    assert seen["share"] == [0.125, "12.5 %"]


def test_access_is_answered_while_the_crowd_still_walks(seen):
    first = seen["first answer"]
    assert (first["group"].startswith("Access alone"), first["runs"]) == (True, 1)
    assert "Fire engine" in first["scorecard"]
    assert "Trapped" not in first["scorecard"]


def test_the_result_opens_at_its_top_on_the_scorecard(seen):
    assert seen["scrolled"][0] > seen["scrolled"][1] == 0
    for row in rows(seen["result"], "verdict"):
        if row["measure"] in ("engine_pct", "wheel_pct", "mean_s", "trapped"):
            assert f">{row['mean']:.1f}" in seen["answer"]["scorecard"]


def test_wheelchair_users_are_part_of_the_answer_and_not_of_its_limits(seen):
    assert seen["answer"]["verdict"].count("For wheelchair users") == 3
    assert "For wheelchair users" not in seen["answer"]["notes"]
    assert seen["answer"]["notes"].startswith("Paired earthquakes")


def test_no_parameter_is_named_without_the_panels_word_for_it(seen):
    notes = seen["answer"]["notes"]
    assert '"Chance of a car" (p_parked)' in notes
    assert (
        re.findall(r"cohort|alpha|replicate", html.unescape(" ".join(seen["answer"].values())).replace(TYPED, "")) == []
    )
    assert re.findall(r"\b[A-Z]+_[A-Z_]+\b|(?<!\" \()p_parked|width_src", notes) == []
    assert "streets is estimated." in seen["log"]
    assert re.findall(r"ORIENTATION|width_src", seen["log"]) == []


def test_a_layouts_name_stays_as_it_was_typed(seen):
    assert f'Against the baseline, "{TYPED}" is' in seen["answer"]["verdict"]
    assert TYPED in seen["answer"]["notes"]


def test_the_hulls_are_one_click_away_with_street_names(seen):
    kinds = {re.sub(r"_\d+$", "", name) for name in seen["hulls"] if name}
    assert {"hulls", "street_names"} <= kinds
    assert not [kind for kind in kinds if "access" in kind or "delay" in kind]


def test_the_site_makes_way_for_the_result(seen):
    assert seen["site is shown"] == [True, False]


def test_it_ends_in_a_brief_with_the_panels_recommendation(seen):
    advice = seen["answer"]["recommendation"]
    assert advice in (seen.folder / "clearway/report_1/README.txt").read_text(encoding="utf-8")
    assert seen["in the brief's project"] == [advice, False, True]
