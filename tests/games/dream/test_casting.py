"""Bots take different ready-made characters, from each other and from people's."""

from collections import Counter

import pytest

from tachiai.table import agreement
from tests.games.dream.rules.room import GM
from tests.games.dream.test_attendance import join, table_with

pytestmark = pytest.mark.rule("dream-14")
READY_MADE = 4


def played(sitting):
    for _ in sitting.match.seats:
        sitting.wait(0)
    return [each["name"]["en"].rstrip(" 23") for each in sitting.match.view(GM)["characters"] if not each["npc"]]


@pytest.mark.parametrize("bot", ["random", "steady", "expert"])
@pytest.mark.parametrize("seats", [READY_MADE, 2 * READY_MADE])
def test_bots_share_out_the_ready_made_characters(bot, seats):
    sitting = table_with(setup={"players": seats})
    for seat in sitting.table.players:
        sitting.do(agreement.seat_bot, seat, bot)
    join(sitting, GM)
    assert list(Counter(played(sitting)).values()) == [seats // READY_MADE] * READY_MADE


@pytest.mark.parametrize("wanted", ["kei", "mio", "gan", "nemu"])
def test_a_person_who_is_there_has_the_first_choice(wanted):
    sitting = table_with("p4", GM, setup={"players": 4}, bots=["p1", "p2", "p3"])
    assert played(sitting) == []
    sitting.act("p4", {"do": "character", "sheet": wanted})
    assert len(set(played(sitting))) == READY_MADE


def test_a_bot_that_is_handed_a_seat_leaves_alone_the_characters_of_those_who_are_away():
    sitting = table_with(GM, setup={"players": ["kei", "mio", "gan", ""]})
    sitting.command(GM, "hand_to_bot", seat="p4")
    assert len(set(played(sitting))) == READY_MADE


def test_the_gm_answers_for_a_player_with_a_character_that_nobody_has():
    sitting = table_with("p1", "p2", GM, setup={"players": ["kei", ""]})
    sitting.act(GM, {"do": "pass_for", "seat": "p2"})
    assert len(set(played(sitting))) == 2
