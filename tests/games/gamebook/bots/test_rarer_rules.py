"""`steady` and the searching expert read the real books, and make sense of the rarer rules."""

import pickle
import random
from collections import Counter

import pytest

import tachiai
from tachiai.core.requests import Ask, Request
from tachiai.games.gamebook.content.books.writer import book_as_data
from tests.games.gamebook.bots.test_expert import played
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, STANCE, WAIT, Duel, fighter
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.solver.books import rare_pairing
from tests.games.gamebook.solver.toys import AT_RANGE, HURT, hurt_when

every_bot = pytest.mark.parametrize("name", ["steady", "expert"])
OTHER_PAGE = 61


def favourite(name, match):
    """The order that the bot gives more often than not, with a request that has been to a worker."""
    view, request = pickle.loads(pickle.dumps((match.view("a"), match.request("a"))))
    orders = Counter(tuple(tachiai.bot("gamebook", name, seed).choose(view, request).values()) for seed in range(20))
    [(order, times)] = orders.most_common(1)
    return order if times > 10 else None


def hurt_by(move, **more):
    return hurt_when(*((move, own) for own in AT_RANGE), **{"body": 12, "score": 3} | more)


def turning_after(move, page, **more):
    """A fighter whom nothing hurts, and whose own move leads to this page."""
    cells = dict.fromkeys(AT_RANGE, STANCE) | {(theirs, move): OTHER_PAGE for theirs in AT_RANGE}
    return fighter(pages={OTHER_PAGE: {"range": "extended", **page}}, when=cells, **more)


@every_bot
@pytest.mark.rule("duel-1")
@pytest.mark.parametrize("move", AT_RANGE)
def test_it_reads_the_opponents_matrix(name, move):
    assert favourite(name, Duel(hurt_when(body=12), hurt_by(move)).match) == (move,)


@every_bot
def test_it_reads_a_book_as_a_correction_has_replaced_it(name):
    duel = HostedDuel(hurt_when(body=12), hurt_by(WAIT)).replace_book(hurt_by(LUNGE), "b")
    assert favourite(name, duel.match) == (LUNGE,)


@every_bot
@pytest.mark.rule("duel-45")
@pytest.mark.parametrize(("boost", "order"), [({"modifier": 4}, (LUNGE, "luck")), ({"guard": 4}, (LUNGE,))])
def test_it_spends_points_only_where_they_help(name, boost, order):
    ann = hurt_when(body=12) | {"attributes": {"luck": 2}, "boosts": {"luck": {"costs": {"luck": 2}, **boost}}}
    assert favourite(name, Duel(ann, hurt_by(LUNGE)).match) == order


@every_bot
@pytest.mark.rule("duel-40")
def test_it_prefers_a_long_poison_to_a_scratch(name):
    ann = turning_after(WAIT, {"inflict": {"damage": 1, "lasts": 4}})
    assert favourite(name, Duel(ann, hurt_by(LUNGE, score=1)).match) == (WAIT,)


@every_bot
@pytest.mark.rule("duel-42")
def test_it_shuns_a_blow_that_costs_more_than_it_deals(name):
    ann = turning_after(WAIT, {}, moves={LUNGE: {"recoil": 5}})
    bob = hurt_when(*((move, own) for move in (LUNGE, CHARGE) for own in AT_RANGE), body=12, score=3)
    assert favourite(name, Duel(ann, bob).match) == (CHARGE,)


@every_bot
@pytest.mark.rule("duel-44")
def test_it_throws_its_dagger_and_then_picks_it_up(name):
    throw = {LUNGE: {"modifier": 20, "costs": {"dagger": 1}}}
    ann = turning_after(WAIT, {"gain": {"dagger": 1}}, moves=throw, attributes={"dagger": 1}, body=40)
    duel = Duel(ann, hurt_by(LUNGE, body=40))
    assert favourite(name, duel.match) == (LUNGE,)
    assert favourite(name, duel.play(LUNGE, WAIT).match) == (WAIT,)


@every_bot
@pytest.mark.rule("duel-8")
def test_it_picks_up_its_weapon(name):
    ann = turning_after(WAIT, {"regain": ["weapon"]})
    assert favourite(name, HostedDuel(ann, hurt_by(LUNGE)).amend({"a.gear.weapon": 0}).match) == (WAIT,)


@pytest.mark.rule("duel-7")
def test_the_expert_sees_that_a_blow_which_opens_its_guard_is_a_trap_where_steady_does_not():
    """A lunge scratches Bob, but then Ann can only charge, and a lunge fells her as she charges."""
    ann = turning_after(LUNGE, {"only": ["white"]})
    ann["pages"][HURT] = {"title": "run through", "range": "extended", "score": 12}
    ann["matrix"][LUNGE][CHARGE] = HURT
    match = Duel(ann, hurt_by(LUNGE, score=1)).match
    assert (favourite("steady", match), favourite("expert", match)) == ((LUNGE,), (WAIT,))


@pytest.mark.rule("duel-31")
def test_among_several_the_expert_minds_an_opponent_that_it_does_not_aim_at():
    """A lunge scratches the weaker Bob, but Cy's page would punish it."""
    cells = dict.fromkeys(AT_RANGE, STANCE) | {LUNGE: OTHER_PAGE}
    cy = fighter("Cy", pages={OTHER_PAGE: {"range": "extended", "inflict": {"damage": 3, "lasts": 3}}}, when=cells)
    bob = hurt_when(*((move, own) for move in (LUNGE, WAIT) for own in AT_RANGE), body=6, score=3)
    books = {"a": hurt_when(body=12) | {"name": "Ann"}, "b": bob | {"name": "Bob"}, "c": cy}
    match = tachiai.start("gamebook", {"fighters": {seat: {"book": book} for seat, book in books.items()}})
    orders = [tachiai.bot("gamebook", "expert", seed).choose(match.view("a"), match.request("a")) for seed in range(9)]
    assert orders == [{"move": WAIT, "targets": ["b"]}] * 9


def test_the_books_are_no_part_of_a_requests_data_and_the_expert_says_when_it_lacks_them():
    match = Duel(hurt_when(), hurt_by(LUNGE)).match
    data = match.request("a").as_data()
    assert "matrix" not in repr([data, match.request("a"), match.view("a")])
    rebuilt = Request(data["id"], Ask(data["kind"], data["choices"]))
    assert tachiai.bot("gamebook", "steady", 1).choose(match.view("a"), rebuilt) in data["choices"]
    with pytest.raises(tachiai.OrderError, match="holds the books"):
        tachiai.bot("gamebook", "expert", 1).choose(match.view("a"), rebuilt)


@pytest.mark.parametrize("seed", range(6))
def test_every_order_is_legal_with_generated_books_one_on_one_and_among_several(seed):
    pairing, chance = rare_pairing(seed), random.Random(seed)
    books = [book_as_data(pairing.books[place % 2]) for place in range(2 + seed % 2)]
    fighters = {seat: {"book": book} for seat, book in zip("abc", books, strict=False)}
    match = tachiai.start("gamebook", {"fighters": fighters, "edition": pairing.edition.value, "limit": 12})
    names = ["expert", *(chance.choice(["steady", "expert"]) for _ in books[1:])]
    assert played(match, *(tachiai.bot("gamebook", name, seed) for name in names))["reason"] in ("fall", "limit")
