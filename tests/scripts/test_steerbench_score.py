"""SteerBench's terms, against values worked out by hand."""

import numpy as np
import pytest
from steerbench_score import Terms, terms


def path(*points):
    return np.array(points, dtype=float)


def test_a_steady_walk_costs_its_time_and_energy():
    found = terms([path((0, 0, 0), (13, 0, 10))], [])
    assert found == pytest.approx((0, 10, 200 * 0.5 * 1.3**2, 0), abs=1e-6)


def test_a_right_angle_costs_the_change_of_velocity_in_one_frame():
    found = terms([path((0, 0, 0), (1, 0, 1), (1, 1, 2))], [])
    assert found.acceleration == pytest.approx(2**0.5 / 0.05)


def test_a_contact_counts_for_both_people_each_time_that_it_begins():
    standing = path((0, 0, 0), (0, 0, 12))
    there_and_back = path((-3, 0.9, 0), (3, 0.9, 6), (-3, 0.9, 12))
    grazing = path((-3, -0.9995, 0), (3, -0.9995, 6))
    assert terms([standing, there_and_back, grazing], []).collisions == pytest.approx(4 / 3)


def test_a_wall_counts_and_nothing_after_the_cut_does():
    walk, wall = [path((0, 0, 0), (10, 0, 10))], [(6, 0.4, 7, 1)]
    assert terms(walk, wall).collisions == 1
    assert terms(walk, wall, until_s=5)[:2] == pytest.approx((0, 5))


def test_the_published_terms_give_the_published_score():
    assert Terms(6.115, 99.9456, 1256.3, 2121.33).score == pytest.approx(3783.32, abs=0.01)
