from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import distance, in_sight, neighbours

pytestmark = pytest.mark.rule("base-1")
MAP = [f"{column:02}{row:02}" for column in range(1, 25) for row in range(1, 33)]
any_hex = st.sampled_from(MAP)


def steps_from(start):
    steps, queue = {start: 0}, deque([start])
    while queue:
        place = queue.popleft()
        for beside in set(neighbours(place)) - set(steps):
            steps[beside] = steps[place] + 1
            queue.append(beside)
    return steps


def test_even_columns_sit_half_a_hex_higher():
    assert sorted(neighbours("0505")) == ["0405", "0406", "0504", "0506", "0605", "0606"]
    assert sorted(neighbours("0101")) == ["0102", "0201", "0202"]
    assert [distance("0101", "0202"), distance("0101", "2432"), distance("0102", "0201")] == [1, 42, 2]


@given(any_hex)
def test_range_equals_a_breadth_first_search_both_ways(start):
    steps = steps_from(start)
    assert len(steps) == 768
    assert all(distance(start, place) == count == distance(place, start) for place, count in steps.items())


@given(any_hex, any_hex, st.sets(any_hex, max_size=150))
def test_sight_is_the_same_both_ways_and_never_blocked_by_its_ends(a, b, blocked):
    assert in_sight(a, b, blocked) == in_sight(b, a, blocked) == in_sight(a, b, blocked | {a, b})


def test_a_line_along_an_edge_is_blocked_only_from_both_sides():
    assert not in_sight("0505", "0501", ["0503"])
    assert in_sight("0505", "0705", ["0605"])
    assert in_sight("0505", "0705", ["0606"])
    assert not in_sight("0505", "0705", ["0605", "0606"])


@given(any_hex, any_hex)
def test_a_straight_journey_takes_one_step_at_a_time(a, b):
    path = [a, *(hexes.shifted(a, step) for step in hexes.straight(hexes.offset(a, b)))]
    assert path[-1] == b
    assert [distance(a, place) for place in path] == list(range(distance(a, b) + 1))
    assert all(distance(path[index], place) == 1 for index, place in enumerate(path[1:]))


@pytest.mark.parametrize(
    ("place", "hour"), [("0501", 12), ("0604", 1), ("0605", 2), ("0705", 3), ("0509", 6), ("0404", 11)]
)
def test_a_hex_on_the_border_of_two_wedges_has_an_odd_hour(place, hour):
    assert hexes.hour_of(hexes.offset("0505", place), facing=1) == hour
