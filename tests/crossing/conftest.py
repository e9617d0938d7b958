import random
from contextlib import closing

import pytest

from tachiai.core.bots import bot_for
from tachiai.core.seeds import Seeds
from tachiai.server.bots import runner
from tests.server.hosting import Host


@pytest.fixture
def chance(request, monkeypatch):
    """The test's name seeds its mishaps, the site's dice and its bots."""
    dice, bots = random.Random(f"dice {request.node.name}"), random.Random(f"bots {request.node.name}")
    monkeypatch.setattr(Seeds, "random", lambda: Seeds(dice.randbytes(32).hex()))
    monkeypatch.setattr(runner, "bot_for", lambda game, name: bot_for(game, name, bots.randrange(2**32)))
    return random.Random(request.node.name)


@pytest.fixture
def host(tmp_path, chance):
    """Its bots think, and its uploads are read, in worker processes."""
    with closing(Host(tmp_path / "site.db", job_workers=1)) as site:
        yield site
