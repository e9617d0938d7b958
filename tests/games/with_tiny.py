"""Adds the tiny game to the registry for one test."""

import sys

from tachiai.core import registry
from tests.games import tiny
from tests.games.tiny.game import GAME

BUNDLED_NAMES, declared_by = registry.game_names(), registry.declared_by


def install_tiny(monkeypatch, game=GAME):
    def declared(name, module, value):
        return game if (name, value) == ("tiny", "GAME") else declared_by(name, module, value)

    monkeypatch.setitem(sys.modules, "tachiai.games.tiny", tiny)
    monkeypatch.setattr(registry, "game_names", lambda: (*BUNDLED_NAMES, "tiny"))
    monkeypatch.setattr(registry, "declared_by", declared)
