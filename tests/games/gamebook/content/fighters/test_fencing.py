"""Results make sense to a fencer, and the two pages of an exchange tell one story."""

from itertools import product

import pytest

from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tests.games.gamebook.content.fighters.positions import move_of, pairing

FAKES = (42, 12, 22, 38)
PLAIN_BLOWS = (24, 36, 28, 10, 2, 32, 14)
PROTECTED = (44, 48, 6)
BLOCKS = (26, 4)
HARMLESS = (30, 46, 26, 4, 18, 8, 20, 16, 56, 52, 62)


def pages(move, reply):
    return pairing("knight", "knight").pages(move, reply)


def wounded(move, reply):
    return tuple(bundled_book("knight").pages[page].score is not None for page in pages(move, reply))


@pytest.mark.parametrize(
    ("move", "reply", "expected"),
    [
        pytest.param(20, 10, (29, 3), id="a duck avoids a high swing"),
        pytest.param(20, 2, (13, 5), id="a duck does not avoid a low swing"),
        pytest.param(20, 36, (7, 15), id="a duck does not avoid a blow from above"),
        pytest.param(18, 2, (37, 5), id="a jump clears a low swing"),
        pytest.param(18, 10, (31, 3), id="a jump does not clear a high swing"),
        pytest.param(8, 32, (33, 9), id="a dodge avoids a thrust"),
        pytest.param(8, 10, (31, 3), id="a dodge steps into a swing"),
        pytest.param(8, 24, (23, 21), id="dodging a smash ends behind the attacker"),
        pytest.param(16, 10, (57, 51), id="jumping away from a swing opens the range"),
        pytest.param(16, 32, (53, 9), id="a thrust follows a fighter who jumps away"),
        pytest.param(26, 10, (45, 3), id="a high block parries a high swing"),
        pytest.param(26, 2, (13, 5), id="a high block leaves the legs open"),
        pytest.param(4, 14, (49, 11), id="a low block parries a low thrust"),
        pytest.param(26, 24, (55, 15), id="a smash breaks a high block"),
        pytest.param(26, 28, (45, 19), id="a blocked strong swing unbalances"),
        pytest.param(10, 10, (3, 3), id="swings at one height clash"),
        pytest.param(10, 2, (13, 31), id="swings at two heights both land"),
        pytest.param(32, 24, (9, 53), id="a thrust arrives before a smash"),
        pytest.param(44, 10, (15, 7), id="a protected attack stops a light blow and lands"),
        pytest.param(44, 28, (31, 3), id="a heavy blow goes through a protected attack"),
        pytest.param(30, 32, (45, 27), id="a dislodge disarms a thrust"),
        pytest.param(34, 26, (25, 41), id="a kick fells a fighter who blocks high"),
        pytest.param(50, 62, (39, 53), id="a charge catches a jump back"),
        pytest.param(50, 54, (35, 57), id="a point stops a charge at range"),
        pytest.param(50, 52, (21, 23), id="a dodged charge runs past"),
        pytest.param(56, 54, (45, 9), id="block and close gets past a point"),
        pytest.param(56, 58, (47, 57), id="a low swing stops block and close"),
    ],
)
def test_an_exchange_ends_as_a_fencer_expects(move, reply, expected):
    assert pages(move, reply) == expected


@pytest.mark.parametrize("fake", FAKES)
def test_a_fake_beats_any_guard_and_loses_to_any_plain_blow(fake):
    assert {wounded(fake, guard) for guard in BLOCKS + PROTECTED} == {(False, True)}
    assert {wounded(fake, blow) for blow in PLAIN_BLOWS} == {(True, False)}


def has_gear_for(move, lost):
    return move.without is not None or set(move.needs).isdisjoint(lost)


def exchanges_of(pair):
    """Every two moves at one range, and again with each loss of gear if that changes their pages."""
    positions = {(own.lost, theirs.lost): (own, theirs) for own, theirs in pair.positions}
    for move, reply in product(pair.own.moves, pair.theirs.moves):
        if move.range == reply.range:
            possible = [
                position
                for (own_lost, their_lost), position in positions.items()
                if has_gear_for(move, own_lost) and has_gear_for(reply, their_lost)
            ]
            distinct = {pair.arrivals(position, move.page, reply.page): position for position in possible}
            yield from ((position, move, reply) for position in distinct.values())


@pytest.mark.parametrize(("own", "theirs"), list(product(BUNDLED, repeat=2)))
def test_the_two_pages_of_every_exchange_agree(own, theirs):
    pair = pairing(own, theirs)
    for position, move, reply in exchanges_of(pair):
        own_number, their_number = pair.pages(move.page, reply.page, position)
        own_page, their_page = pair.own.pages[own_number], pair.theirs.pages[their_number]
        assert own_page.range == their_page.range
        assert (own_number == 21) == (their_number == 23)
        if reply.page in HARMLESS:
            assert own_page.score is None
        if own_number in (45, 49):
            assert reply.page not in HARMLESS
            assert their_page.score is None
        if own_number in (13, 47):
            assert "low" in reply.tags
        if own_number == 27:
            assert reply.page == 30 or ("chain" in reply.tags and move.category == "block")
            assert "weapon" in move.needs
        if their_page.inflict and "chain" in reply.tags:
            assert own_number == {"bound": 31, "hobbled": 13}[their_page.inflict.name]


def test_a_spear_outreaches_every_other_weapon_and_is_weaker_than_a_sword_up_close():
    spear, sword = bundled_book("spearman"), bundled_book("knight")
    for other in set(BUNDLED) - {"spearman"}:
        assert move_of(spear, 60).modifier > move_of(bundled_book(other), 60).modifier
    for swing in (36, 28, 10, 2):
        assert move_of(spear, swing).modifier < move_of(sword, swing).modifier
