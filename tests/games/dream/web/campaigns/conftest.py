import pytest

from tests.games.dream.web.campaigns.group import Group


@pytest.fixture
def group(host):
    return Group(host)
