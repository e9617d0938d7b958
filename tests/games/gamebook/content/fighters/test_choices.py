"""Every move is a real choice, for every fighter against every opponent."""

from itertools import product

import pytest

from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tests.games.gamebook.content.fighters.positions import editions_for, pairing

every_pair = pytest.mark.parametrize(("own", "theirs"), list(product(BUNDLED, repeat=2)))


def worth(pair, position, move, reply, edition):
    """Body comes first; then gear; then being left with more moves than the opponent; then a bonus."""
    after = own, theirs = pair.after(position, move, reply)
    page = pair.own.pages[own.page]
    body = pair.dealt(position, move, reply, edition) - pair.taken(position, move, reply, edition) + page.heal
    body -= pair.recoil(position, move, reply)
    own_moves, their_moves = pair.legal(after)
    bonus = page.bonus.amount if page.bonus else 0
    return body, len(theirs.lost) - len(own.lost), len(own_moves) - len(their_moves), bonus


def undominated(pair, position, edition):
    own_moves, replies = pair.legal(position)
    rows = {move: [worth(pair, position, move, reply, edition) for reply in replies] for move in own_moves}
    return {move for move, row in rows.items() if not any(dominates(other, row) for other in rows.values())}


def dominates(one, other):
    """A move that is merely as good counts too, so that no move passes by being a copy of another."""
    return one is not other and all(first >= second for first, second in zip(one, other, strict=True))


@every_pair
def test_no_move_is_always_safe(own, theirs):
    pair = pairing(own, theirs)
    for edition in editions_for(own, theirs):
        safe = {move.page for move in pair.own.moves}
        for position in pair.positions:
            own_moves, replies = pair.legal(position)
            safe -= {
                move
                for move in safe.intersection(own_moves)
                if any(pair.taken(position, move, reply, edition) for reply in replies)
            }
        assert not safe, edition


@every_pair
def test_every_move_is_undominated_somewhere(own, theirs):
    pair = pairing(own, theirs)
    for edition in editions_for(own, theirs):
        useless = {move.page for move in pair.own.moves}
        for position in pair.positions:
            if useless.intersection(pair.legal(position)[0]):
                useless -= undominated(pair, position, edition)
        assert not useless, edition


@every_pair
@pytest.mark.rule("duel-11")
def test_no_comment_ever_has_to_be_dropped(own, theirs):
    pair = pairing(own, theirs)
    assert not [position for position in pair.positions if pair.options(position)[0].comment_dropped]


@pytest.mark.parametrize("own", BUNDLED)
def test_an_opponent_with_every_move_can_reach_every_page(own):
    reached = {footing.page for footing, _ in pairing(own, "knight").positions}
    assert reached >= set(range(1, 64, 2))
    without_a_shield = {footing.page for footing, _ in pairing(own, "duellist").positions}
    assert reached | without_a_shield == set(bundled_book(own).pages)


@every_pair
@pytest.mark.rule("duel-16")
def test_pages_21_and_23_and_every_extended_page_can_lead_to_57(own, theirs):
    pair = pairing(own, theirs)
    stuck = {21, 23, 35, 47, 51, 57, 59, 61, 63}
    stuck |= {footing.page for footing, _ in pair.positions if pair.own.pages[footing.page].range == "extended"}
    for position in pair.positions:
        if position[0].page in stuck and any(
            pair.pages(*moves, position)[0] == 57 for moves in product(*pair.legal(position))
        ):
            stuck.remove(position[0].page)
    assert not stuck
