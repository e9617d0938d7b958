import random
import subprocess
import sys
from collections import Counter

import pytest

import tachiai
from tachiai.games.gamebook.bots.best_response import wager
from tachiai.games.gamebook.bots.expert import ExpertBot, advice_for
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.rules.view import read_view
from tachiai.games.gamebook.solver.book_pair import BookPair, Stance
from tachiai.games.gamebook.solver.library import known_solution, solve
from tachiai.games.gamebook.solver.lookahead import ExchangeOutcomes
from tachiai.games.gamebook.solver.matrix_game import of_columns
from tachiai.games.gamebook.solver.strategy import advice_from, advice_in
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, WAIT, Duel, fighter
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.solver.books import random_pairing
from tests.games.gamebook.solver.toys import hunt, hurt_when, pairing_of, standoff


class Passive:
    def __init__(self, *favourites):
        self.favourites = favourites

    def choose(self, view, request):
        orders = [{"move": move} for move in self.favourites] + list(request.choices)
        return next(order for order in orders if order in request.choices)


class Forgetful:
    """A new expert for each order."""

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, view, request):
        return ExpertBot(self.chance.getrandbits(32)).choose(view, request)


def played(match, *bots):
    while match.result is None:
        for seat, bot in zip(match.seats, bots, strict=True):
            if request := match.request(seat):
                match.submit(seat, bot.choose(match.view(seat), request))
    return match.result


def advice_to(match, seat):
    return advice_for(read_view(match.view(seat)))


@pytest.mark.parametrize("seat", "ab")
def test_it_plays_the_solved_mix_once_the_books_are_solved(seat):
    duel = Duel(*hunt())
    assert advice_to(duel.match, seat) is None
    solve(pairing_of(*hunt()))
    view, request = duel.match.view(seat), duel.match.request(seat)
    counts = Counter(ExpertBot(seed).choose(view, request)["move"] for seed in range(300))
    assert list(counts.values()) == pytest.approx([100] * 3, abs=25)
    assert advice_to(duel.match, seat).value == pytest.approx({"a": 1, "b": -1}[seat] / 1.02, abs=1e-5)


def test_the_view_holds_the_whole_position():
    """Criticals, lasting pages, gear and magic too."""
    pairing = random_pairing(13, body=8)
    solution, seen = solve(pairing), set()
    for seed in range(12):
        match = Duel(*map(book_as_data, pairing.books), edition=pairing.edition.value, limit=12).match
        bot = tachiai.bot("gamebook", "random", seed)
        while match.result is None:
            fighters = match._position.state.fighters.values()
            position, bodies = tuple(map(Stance.of, fighters)), tuple(each.body for each in fighters)
            seen |= {name for name in ("criticals", "lingering") for each in position if getattr(each, name)}
            assert advice_to(match, "b").value == pytest.approx(-solution.value_of(position, bodies), abs=1e-6)
            for seat in "ab":
                match.submit(seat, bot.choose(match.view(seat), match.request(seat)))
    assert seen == {"criticals", "lingering"}


def test_a_spectator_gets_no_fingerprint_of_an_uploaded_book():
    fighters = Duel(fighter(), fighter(height=5)).match.view(None)["fighters"]
    assert [each["fingerprint"] for each in fighters.values()] == [None, None]


@pytest.mark.parametrize("stake", [0, 0.01, 0.05, 1])
def test_it_never_stakes_more_than_it_has_been_given(stake):
    pairing = BookPair((bundled_book("knight"), bundled_book("ogre")))
    advice = advice_in(known_solution(pairing), pairing.opening, (9, 7))
    payoffs, solved = (of_columns(advice.payoffs, wager(advice, each).mix) for each in (stake, 0))
    assert min(payoffs) >= advice.value - stake - 1e-9
    assert sum(payoffs) > sum(solved) or stake < 0.05


def test_a_stake_is_what_is_left_after_a_reply_with_its_best_boost():
    """The view does not say whether the opponent's move had one."""
    intents = [Intent("a", WAIT, ())], [Intent("b", LUNGE, (), "luck"), Intent("b", LUNGE, ()), Intent("b", WAIT, ())]
    advice = advice_from(ExchangeOutcomes(intents, []), [[-0.5, 0.25, 0.0]])
    assert wager(advice, 0).stakes == {LUNGE: 0, WAIT: 0.5}


def test_it_goes_after_one_who_stands_still_where_perfect_play_would_wait():
    """Bob's wait would hurt any attacker, so Ann's solved strategy is to wait. But a lunge hurts his charge."""
    ann = hurt_when((WAIT, CHARGE), (WAIT, LUNGE), body=1)
    bob = hurt_when((LUNGE, CHARGE), body=2)
    solve(pairing_of(ann, bob))
    match = Duel(ann, bob).match
    assert {option.move: option.chance for option in advice_to(match, "a").options[0]}[WAIT] == 1
    assert played(match, Forgetful(1), Passive(CHARGE))["winners"] == ["a"]


def test_two_experts_do_not_wait_for_ever_in_a_stalemate():
    assert solve(pairing_of(*standoff())).sample.is_stalemate
    assert played(Duel(*standoff()).match, Forgetful(1), Forgetful(2))["reason"] == "fall"


@pytest.mark.parametrize("favourites", [(62, 16), (52, 8), (56, 26), (52, 46)])
def test_it_fells_a_passive_skeleton_who_keeps_healing(favourites):
    result = played(Duel("spearman", "skeleton").match, Forgetful(1), Passive(*favourites))
    assert (result["winners"], result["reason"]) == (["a"], "fall")


@pytest.mark.parametrize("scenario", ["three-way", "two-against-one"])
def test_it_plays_a_fight_of_several_to_the_end(scenario):
    match = tachiai.start("gamebook", scenario)
    assert played(match, *map(ExpertBot, range(3)))["reason"] == "fall"


def test_it_plays_on_after_a_correction_to_where_the_books_never_lead():
    duel = HostedDuel("witch", "ogre").amend({"a.gear.weapon": 0})
    assert advice_to(duel.match, "a") is None
    assert played(duel.match, ExpertBot(1), ExpertBot(2))["reason"] == "fall"


def test_bundled_pairs_are_at_full_strength_without_numpy_or_numba():
    script = """
import sys
sys.modules["numpy"] = sys.modules["numba"] = None
import msgspec, tachiai
from tachiai.games.gamebook.bots import expert
from tachiai.games.gamebook.coach import review
from tachiai.games.gamebook.rules.view import read_view
view = tachiai.start("gamebook", "ogre-knight").view("a")
assert expert.advice_for(read_view(view))
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.long
def test_it_wins_85_in_100_against_random():
    """`python -m bench.bots` plays 1,000, over all the pairs."""
    wins = 0
    for seed in range(150):
        match = tachiai.start("gamebook", "knight-skeleton")
        wins += played(match, ExpertBot(seed), tachiai.bot("gamebook", "random", 1000 + seed))["winners"] == ["a"]
    assert wins / 150 >= 0.85
