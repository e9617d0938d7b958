"""No bot goes on with a move that gets nowhere, even one that is made anew for each order."""

import json
import random
from itertools import groupby

import pytest

import tachiai
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tests.games.gamebook.bots.test_expert import Passive
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, STANCE, WAIT, Duel, fighter
from tests.games.gamebook.solver.toys import AT_RANGE, hurt_when
from tests.paths import SHARED

LONGEST_RUN = 4
EXCHANGES = 16
PRINTED = sorted((SHARED / "books").glob("*.json"))


def longest_run(match, name, opponent, seed=0):
    """The most exchanges running in which seat a chose one move among several, and seat b ended no worse off."""
    chance, fruitless = random.Random(seed), []
    while match.result is None:
        request, before = match.request("a"), match.view(None)["fighters"]["b"]["body"]
        order = tachiai.bot("gamebook", name, chance.getrandbits(32)).choose(match.view("a"), request)
        match.submit("a", order)
        match.submit("b", opponent.choose(match.view("b"), match.request("b")))
        had_a_choice = len({each.get("move") for each in request.choices} - {None}) > 1
        is_unhurt = match.view(None)["fighters"]["b"]["body"] >= before
        fruitless.append(order["move"] if had_a_choice and is_unhurt else None)
    return max((len(list(run)) for move, run in groupby(fruitless) if move), default=0)


def runs_against_every_fixed_move(name, own, other):
    """The opponent has a favourite at each range. Every move of theirs is one in some duel."""
    moves = [move["page"] for move in other["moves"]]
    close, far = [move for move in moves if move < 50], [move for move in moves if move >= 50]
    favourites = [(move, far[place % len(far)]) for place, move in enumerate(close)]
    return {
        each: longest_run(Duel(own, other, limit=EXCHANGES).match, name, Passive(*each), seed)
        for seed, each in enumerate(favourites)
    }


def bundled(name, **changes):
    return book_as_data(bundled_book(name)) | changes


def test_steady_leaves_the_move_that_looks_best_and_finds_the_one_that_works():
    """A lunge would wound Bob badly if he did anything but wait. Only a charge wounds him as he waits."""
    pages = {35: {"range": "extended", "score": 9}, 47: {"range": "extended", "score": 1}}
    cells = {(LUNGE, CHARGE): 35, (LUNGE, LUNGE): 35, (CHARGE, WAIT): 47} | dict.fromkeys(AT_RANGE, STANCE)
    match = Duel(hurt_when(), fighter(body=3, pages=pages, when=cells)).match
    assert longest_run(match, "steady", Passive(WAIT)) == LONGEST_RUN
    assert match.result["winners"] == ["a"]


@pytest.mark.parametrize("own", BUNDLED[::2])
def test_steady_with_bundled_books(own):
    other = BUNDLED[BUNDLED.index(own) - 1]
    assert max(runs_against_every_fixed_move("steady", bundled(own), bundled(other)).values()) <= LONGEST_RUN


@pytest.mark.long
@pytest.mark.parametrize("body", [12, 13], ids=["solved", "searching"])
def test_the_expert_with_bundled_books(body):
    runs = runs_against_every_fixed_move("expert", bundled("knight", body=body), bundled("skeleton"))
    assert max(runs.values()) <= LONGEST_RUN


@pytest.mark.long
@pytest.mark.skipif(not PRINTED, reason="it needs printed books")
@pytest.mark.parametrize("name", ["steady", "expert"])
def test_with_printed_books(name):
    own, other = (json.loads(file.read_text("utf-8")) for file in PRINTED[:2])
    assert max(runs_against_every_fixed_move(name, own, other).values()) <= LONGEST_RUN
