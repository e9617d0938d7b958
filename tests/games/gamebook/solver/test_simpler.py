"""A duel that is too large is solved without some of its rules, and the solution says which."""

import pytest
from msgspec.structs import replace

from tachiai.games.gamebook.solver.library import known_solution, solve
from tachiai.games.gamebook.solver.omissions import Omission
from tachiai.games.gamebook.solver.simpler import simplified
from tachiai.games.gamebook.solver.strategy import advice_in
from tests.games.gamebook.rules.arena import SWING, fighter, target
from tests.games.gamebook.solver.test_criticals import maimable
from tests.games.gamebook.solver.toys import pairing_of


@pytest.fixture
def archmage(monkeypatch):
    monkeypatch.setattr("tachiai.games.gamebook.solver.tables.MOST_POSITIONS", 300)
    ann = maimable(heal=1) | {
        "attributes": {"magic": 1000},
        "moves": fighter(moves={SWING: {"costs": {"magic": 1}}})["moves"],
    }
    return pairing_of(ann, target(name="Bob"))


def test_only_the_rule_that_makes_it_too_large_is_left_out(archmage):
    assert solve(archmage).left_out == known_solution(archmage.swapped()).left_out == (Omission.POINTS,)
    assert solve(archmage).value == pytest.approx(solve(simplified(archmage, [Omission.POINTS])).value)
    assert solve(simplified(archmage, [Omission.POINTS])).left_out == ()


def test_its_advice_keeps_to_the_real_rules(archmage):
    solution = solve(archmage)
    own, theirs = (replace(stance, page=17, range="close") for stance in archmage.opening)
    for magic in (500, 0):
        advice = advice_in(solution, (replace(own, attributes=(("magic", magic),)), theirs), (12, 12))
        assert (SWING in [option.move for option in advice.options[0]]) == bool(magic)


def test_healing_goes_before_criticals(monkeypatch):
    """With healing each side has 4 handicaps of 12 body, and without it 26 healths."""
    pairing = pairing_of(maimable(heal=1), maimable("Bob", heal=1))
    monkeypatch.setattr("tachiai.games.gamebook.solver.exact.state_space.MOST_STATES", 26 * 26 * 30)
    assert solve(pairing).left_out == (Omission.HEALING,)
