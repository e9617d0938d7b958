import pytest

from tests.games.conformance.conftest import tiny_game

__all__ = ["tiny_game"]


@pytest.fixture(params=["gamebook", "tiny"])
def game(request):
    return request.param
