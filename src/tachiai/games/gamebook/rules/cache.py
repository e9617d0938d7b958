"""Caches of menus and clashes, which depend on the books alone: a few hundred serve every duel of one setup."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Event
from tachiai.core.requests import Ask
from tachiai.games.gamebook.content.books.words import with_plain_words
from tachiai.games.gamebook.rules.clash import clash_of
from tachiai.games.gamebook.rules.growth import grown, growth_after
from tachiai.games.gamebook.rules.menus import Menu, menu_for
from tachiai.games.gamebook.rules.paper.lookups import asks_of_holders
from tachiai.games.gamebook.rules.paper.sheets import as_read_out
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.state import Duel, present

KEPT_ONE_ON_ONE = 2048
# Positions of several are large, and seldom come again.
KEPT_OF_SEVERAL = 32


def as_it_stands(setup: Setup, duel: Duel | None) -> Setup:
    """The setup whose books have their fighters' growth, and what has been entered from paper."""
    return replace(setup, fighters=tuple(_as_it_stands(entrant, duel) for entrant in setup.fighters))


def _as_it_stands(entrant: Entrant, duel: Duel | None) -> Entrant:
    entrant = as_read_out(entrant, duel) if duel else entrant
    # A stored book may have been loaded when its colours in Japanese were mere words.
    book, career = entrant.book if entrant.bundled else with_plain_words(entrant.book), entrant.career
    if career:
        growth = growth_after(book, career.growth, duel.raises_of(entrant.seat) if duel else ())
        book, career = grown(book, growth), replace(career, growth=growth)
    return replace(entrant, book=book, career=career)


class SetupTables:
    """A setup whose books have their growth and paper entries, with the caches of what follows from those books."""

    def __init__(self, setup: Setup) -> None:
        most = KEPT_ONE_ON_ONE if setup.is_one_on_one else KEPT_OF_SEVERAL
        self.setup = setup
        self.menu_for = lru_cache(most)(partial(menu_for, setup))
        self.views: dict[tuple[Any, ...], Any] = {}
        """The views of fighters, by the arguments of `menu_for` and the viewer."""
        self.clash_of = lru_cache(most)(partial(clash_of, setup))


class Prompt(Struct, frozen=True, gc=False):
    """What is asked in one state. There are no menus while printed books are being read out."""

    duel: Duel | None
    tables: SetupTables
    menus: dict[str, Menu]
    asks: Mapping[str, Ask]
    waivers: tuple[Event, ...] = ()


class PromptCache:
    """Works out what each state of one setup asks, and keeps the latest answer."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.opening = SetupTables(as_it_stands(setup, None))
        self._changed = (b"", self.opening)
        # One state is asked about several times running. A prompt is immutable, so threads may share it.
        self.latest = Prompt(None, self.opening, {}, {})

    def of(self, duel: Duel) -> Prompt:
        prompt = self.latest
        if prompt.duel is duel:
            return prompt
        tables = self.tables(duel) if duel.raises or duel.paper else self.opening
        if duel.paper and (wanted := asks_of_holders(tables.setup, duel)):
            return Prompt(duel, tables, {}, wanted)
        menus, asks = {}, {}
        waivers: tuple[Event, ...] = ()
        fighters, departures = duel.fighters, duel.departures
        for seat in present(tables.setup, departures) if departures else tables.setup.entrants:
            own = fighters[seat]
            menu = menus[seat] = tables.menu_for(
                seat, own.facings, own.lost, own.attributes, own.criticals, own.effects, departures
            )
            asks[seat] = menu.ask
            if menu.waivers:
                waivers += menu.waivers
        prompt = self.latest = Prompt(duel, tables, menus, asks, waivers)
        return prompt

    def tables(self, duel: Duel) -> SetupTables:
        if not duel.raises and duel.paper is None:
            return self.opening
        key, (known, tables) = msgspec.json.encode([duel.raises, duel.paper and duel.paper.transcripts]), self._changed
        if key != known:
            tables = SetupTables(as_it_stands(self._setup, duel))
            self._changed = (key, tables)
        return tables
