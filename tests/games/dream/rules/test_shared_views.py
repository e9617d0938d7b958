"""Viewers share what they know alike, and nothing else."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from tachiai.games.dream.rules.view.figures import figure_view
from tachiai.games.dream.rules.view.room import RoomViews
from tests.games.dream.rules.room import GM, effect, scene, support

VIEWERS = (GM, "p1", "p2", None)


@pytest.mark.parametrize("hidden", [False, True])
def test_whoever_looks_first_each_viewer_sees_what_they_would_alone(hidden):
    nudge = support("Nudge", "rolled", effect("achievement", add=1))
    room = scene([nudge], [nudge], [nudge], hidden=hidden).gm("set", character="Bo", stat="secret_clovers", value=1)
    reader = room.match.rules.reader(room.match.state)
    for viewers in permutations(VIEWERS):
        views = RoomViews(reader, None)
        for viewer in viewers:
            alone = [figure_view(reader, figure, viewer) for figure in reader.state.figures]
            assert views.of(viewer).characters == alone


def test_an_equal_state_keeps_its_view_and_another_does_not():
    room = scene()
    rules, state = room.match.rules, room.match.state
    view = rules.view(state, "p1")
    assert rules.view(replace(state), "p1") is view
    assert rules.view(replace(state, passing=("p1",)), "p1").passing
