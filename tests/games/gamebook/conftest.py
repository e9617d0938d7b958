from functools import partial

import pytest

from tests.games.gamebook.rules.arena import Duel


@pytest.fixture(params=["ab", "ba"])
def seats(request):
    """The order in which the fighters are listed, and in which they give their orders."""
    return request.param


@pytest.fixture(params=["new", "old"])
def duel_between(request, seats):
    return partial(Duel, edition=request.param, seats=seats)


@pytest.fixture
def new_edition(seats):
    return partial(Duel, edition="new", seats=seats)


@pytest.fixture
def old_edition(seats):
    return partial(Duel, edition="old", seats=seats)
