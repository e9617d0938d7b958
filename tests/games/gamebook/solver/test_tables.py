"""The tables against the referee's own rules."""

import random

import pytest
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules.cache import PromptCache
from tachiai.games.gamebook.rules.menus import order_for
from tachiai.games.gamebook.rules.resolution import after_orders
from tachiai.games.gamebook.rules.state import opening_duel
from tachiai.games.gamebook.solver.book_pair import BookPair, Stance, TooLargeError
from tachiai.games.gamebook.solver.criticals import Criticals
from tachiai.games.gamebook.solver.fighter_tables import CRITICAL, HEAL, LOSS
from tachiai.games.gamebook.solver.tables import OPENING, tabulate
from tests.games.gamebook.solver.books import random_pairing


def follow_a_duel(tables, turns, chance):
    pairing = tables.pairing
    duel, position, bodies, handicaps = opening_duel(pairing.setup), OPENING, list(pairing.bodies), [0, 0]
    while not duel.ending:
        turn = turns.of(duel)
        legal = [tables.legal[row, : tables.legal_count[row]] for row in tables.menu[position] + handicaps]
        for orders, indices, menu in zip(tables.orders, legal, turn.menus.values(), strict=True):
            assert [orders[index] for index in indices] == menu.every_intent
        row, column = map(chance.choice, legal)
        orders = {"a": order_for(tables.orders[0][row]), "b": order_for(tables.orders[1][column])}
        duel = after_orders(turn, duel, orders, [])
        wounds = [tables.wounds[side, tables.threat[position, side], row, column] for side in (0, 1)]
        position = tables.after[tables.route[position], row, column]
        for side, (wound, fighter) in enumerate(zip(wounds, duel.fighters.values(), strict=True)):
            stance, handicap = Criticals(pairing.books[side]).split(Stance.of(fighter))
            bodies[side] -= wound[LOSS]
            if bodies[side] > 0:
                bodies[side] = min(bodies[side] + wound[HEAL], pairing.bodies[side])
                handicaps[side] = tables.worsening[side, handicaps[side], wound[CRITICAL]]
                assert tables.handicaps[side][handicaps[side]] == handicap
            assert (tables.position(position)[side], bodies[side]) == (stance, fighter.body)


@pytest.mark.parametrize("seed", [*range(10), "bundled"])
def test_the_tables_follow_the_rules(seed):
    bundled = BookPair((bundled_book("witch"), bundled_book("skeleton")))
    pairing = bundled if seed == "bundled" else random_pairing(seed, body=12)
    tables, turns, chance = tabulate(pairing), PromptCache(replace(pairing.setup, limit=50)), random.Random(seed)
    for _ in range(20):
        follow_a_duel(tables, turns, chance)


def test_a_missing_cell_that_play_reaches_is_refused():
    knight = bundled_book("knight")
    torn = replace(knight, name="Torn", matrix=knight.matrix | {24: {}})
    with pytest.raises(OrderError, match="Torn has no cell"):
        tabulate(BookPair((knight, torn)))


def test_points_without_end_are_refused(monkeypatch):
    monkeypatch.setattr("tachiai.games.gamebook.solver.tables.MOST_POSITIONS", 2000)
    archmage = replace(bundled_book("witch"), attributes={"magic": 1_000_000})
    with pytest.raises(TooLargeError, match="too many"):
        tabulate(BookPair((archmage, archmage)))
