"""From sealed orders to the next state."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.events import Data, Event
from tachiai.games.gamebook.rules.acts import given_up
from tachiai.games.gamebook.rules.cache import Prompt, SetupTables
from tachiai.games.gamebook.rules.clash import holdings_of, moves_of
from tachiai.games.gamebook.rules.events import MovesRevealed
from tachiai.games.gamebook.rules.exchange import after_exchange
from tachiai.games.gamebook.rules.menus import aimed_at
from tachiai.games.gamebook.rules.paper.lookups import asks_of_holders
from tachiai.games.gamebook.rules.result import judged, without
from tachiai.games.gamebook.rules.state import Duel, Intent, Paper


def after_orders(prompt: Prompt, duel: Duel, orders: Mapping[str, Data], log: list[Event]) -> Duel:
    tables = prompt.tables
    moving: list[Intent] = []
    escapers = []
    for seat, menu in prompt.menus.items():
        order = orders[seat]
        if "escape" in order:
            escapers.append(seat)
        else:
            intent = (menu.boosted[order["boost"]] if "boost" in order else menu.intents)[order["move"]]
            moving.append(aimed_at(intent, order["targets"]) if "targets" in order else intent)
    if escapers:
        # An escape comes before any blow (duel-16).
        duel = without(tables.setup, duel, escapers, "escape", log)
        if duel.ending:
            return replace(duel, paper=replace(duel.paper, last=None)) if duel.paper else duel
    intents = tuple(moving)
    if duel.paper:
        log.append(MovesRevealed(duel.exchanges + 1, moves_of(intents)))
        paper = replace(duel.paper, revealed=intents, last=None)
        return once_read_out(tables, replace(duel, paper=paper, draw_offers=()), log)
    setup = tables.setup
    clash = tables.clash_of(intents, holdings_of(setup, duel.fighters) if setup.gear_asked_about else ())
    log.append(MovesRevealed(duel.exchanges + 1, clash.moves))
    return judged(setup, after_exchange(setup, duel, clash, log), log)


def once_read_out(tables: SetupTables, duel: Duel, log: list[Event]) -> Duel:
    """Rule on an exchange with printed books, if all that it needs has now been entered (duel-34)."""
    paper = duel.paper
    if duel.ending or paper is None or not paper.revealed or asks_of_holders(tables.setup, duel):
        return duel
    duel = replace(duel, paper=Paper(paper.transcripts, last=(duel.fighters, paper.revealed)))
    clash = tables.clash_of(paper.revealed, holdings_of(tables.setup, duel.fighters))
    duel = judged(tables.setup, after_exchange(tables.setup, duel, clash, log), log)
    return duel if duel.ending else given_up(tables.setup, duel, paper.forfeiting, "forfeit", log)


def after_forfeit(prompt: Prompt, duel: Duel, seats: tuple[str, ...], log: list[Event]) -> Duel:
    """The duel after seats run out of time. Revealed moves are played first, unless they owe the reading (duel-21)."""
    if duel.paper and duel.is_mid_exchange and prompt.asks.keys().isdisjoint(seats):
        forfeiting = tuple(sorted({*duel.paper.forfeiting, *seats}))
        return replace(duel, paper=replace(duel.paper, forfeiting=forfeiting))
    return given_up(prompt.tables.setup, duel, seats, "forfeit", log)
