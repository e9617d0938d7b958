"""A table with no master."""

import pytest

from tachiai import OrderError
from tachiai.core.events import MASTER
from tachiai.table import agreement
from tachiai.table.errors import NotAllowedError, NotNowError
from tests.table.sitting import Sitting

pytestmark = pytest.mark.rule("table-9")
WOUND = {"b.life": 1}


def test_a_correction_needs_every_players_consent():
    sitting = Sitting(setup="melee")
    sitting.correct("a", changes=WOUND)
    for seat in "abcd":
        sitting.consent(seat)
        sitting.restart()
        assert (sitting.life()["b"], sitting.view().phase) == (3, "disputed")
    sitting.consent("s")
    assert (sitting.life()["b"], sitting.events("corrected")[0]["decided_by"]) == (1, list("abcds"))


def test_one_refusal_ends_a_proposal(game):
    sitting = Sitting(game)
    sitting.correct("a", back_to=sitting.turn())
    sitting.consent("b", agree=False)
    assert (sitting.view().phase, sitting.events("corrected")) == ("playing", [])


def test_bots_always_consent():
    sitting = Sitting(bots="b")
    sitting.correct("a", changes=WOUND)
    assert sitting.life()["b"] == 1


def test_any_other_player_can_reject_an_objection(game):
    sitting = Sitting(game)
    sitting.command("b", "reject", objection=sitting.object("a", sitting.turn()), reason="It was right.")
    assert sitting.view().phase == "playing"


def test_the_players_settle_things_until_the_master_has_sat_down():
    sitting = Sitting(master=True, seated=False)
    for seat in "ab":
        sitting.do(agreement.take_seat, seat)
    sitting.correct("a", changes=WOUND)
    sitting.consent("b")
    sitting.correct("a", changes={"b.life": 2})
    sitting.do(agreement.take_seat, MASTER)
    assert (sitting.life()["b"], sitting.view().motion, len(sitting.events("proposal_lapsed"))) == (1, None, 1)


def test_a_proposal_lapses_with_the_objection_that_it_would_uphold(game):
    sitting = Sitting(game)
    step = sitting.turn()
    objection = sitting.object("a", step)
    sitting.correct("a", back_to=step, objection=objection)
    sitting.command("a", "withdraw", objection=objection)
    assert sitting.view().phase == "playing"


def test_somebody_who_takes_a_seat_during_a_proposal_is_asked_too():
    sitting = Sitting()
    sitting.act("a", {"admit": "e"})
    sitting.correct("a", changes=WOUND)
    sitting.do(agreement.take_seat, "e")
    sitting.consent("b")
    assert (sitting.life()["b"], sitting.view().motion.awaited) == (3, ["e"])
    sitting.consent("e")
    assert sitting.life()["b"] == WOUND["b.life"]


def test_a_late_seat_is_shown_the_proposal_that_would_take_it_out():
    sitting = Sitting()
    sitting.act("a", {"admit": "e"})
    step = sitting.view().last_ruling
    sitting.do(agreement.take_seat, "e")
    assert "e" not in sitting.preview("e", back_to=step, keep_orders=False).after["life"]


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "pause"},
        {"kind": "extend", "seconds": 60},
        {"kind": "hand_to_bot", "seat": "b"},
        {"kind": "set_roll", "modifier": 1},
        {"kind": "reveal_secret_seeds"},
        {"kind": "correct", "reason": "Luck.", "overrides": [{"values": [6, 6]}]},
    ],
)
def test_a_player_has_none_of_the_masters_powers(command):
    with pytest.raises(NotAllowedError):
        Sitting(deadline=60).command("a", **command)


def test_to_a_player_a_secret_value_is_like_one_that_does_not_exist():
    sitting = Sitting()
    for attempt in (sitting.correct, sitting.preview):
        with pytest.raises(OrderError) as refused:
            attempt("a", changes={"moon.omen": 1})
        assert str(refused.value) == "moon.omen cannot be amended. These can: a.life, b.life."


def test_only_one_proposal_waits_at_a_time():
    sitting = Sitting()
    sitting.correct("a", changes=WOUND)
    with pytest.raises(NotNowError, match="Another proposal"):
        sitting.correct("b", changes={"a.life": 1})
    assert sitting.view().motion.seat == "a"
