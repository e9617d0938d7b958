"""Stored events are read back into their classes to be worded, whichever release wrote them."""

import json

import pytest

import tachiai
from tachiai.core.events import MASTER, EventReader
from tachiai.table import agreement, events, notices
from tachiai.table.narration import narrate
from tachiai.table.time import DAY, HOUR, MINUTE, duration
from tests.released.samples import unpacked
from tests.table.sitting import Sitting, finished

GAMES = ["gamebook", "dream", "mecha"]


def released(game):
    return tachiai.replay(json.loads(unpacked(f"record-{game}.json")))


def line_of(match, event):
    state = match._position.state
    return narrate(match._rules.during(state), state, event, "master")


def test_a_reader_gives_back_the_event_that_was_stored():
    stored = {"kind": "win_claimed", "seat": "a", "absent": ["b"], "rule": "table-14", "audience": None, "seq": 7}
    assert EventReader(events).read(stored) == events.WinClaimed("a", ("b",))


@pytest.mark.parametrize("kind", ["rolled", "event", "seat_event", "options"])
def test_a_reader_knows_only_the_kinds_of_its_modules(kind):
    assert EventReader(events).read({"kind": kind, "seat": "a"}) is None


@pytest.mark.parametrize("game", GAMES)
def test_every_event_of_a_released_record_is_worded(game):
    match = released(game)
    texts = [line_of(match, event).text.render("en") for event in match.events("master")]
    assert [text for text in texts if "Unknown event" in text] == []


def test_an_ending_that_was_stored_without_a_tally_is_worded_by_its_losses():
    ending = {"kind": "battle_ended", "winners": [], "reason": "damage", "losses": {}, "rule": "match-8"}
    assert line_of(released("mecha"), ending).text.render("en") == "A draw: less damage taken at the turn limit."


@pytest.mark.parametrize("game", GAMES)
def test_an_event_with_a_field_of_the_wrong_type_is_unknown_and_no_part_of_play(game):
    match = released(game)
    for event in {event["kind"]: event for event in match.events("master")}.values():
        for field in event.keys() - {"kind", "seq", "step", "at"}:
            line = line_of(match, event | {field: [[1.5]]})
            assert (line.text.render("en"), line.of_play) == (f"Unknown event: {event['kind']}", False), field


KNIGHT_AND_OGRE = {"fighters": {"a": {"book": "knight"}, "b": {"book": "ogre"}}}


def check_told(sitting, *lines):
    """These are in the log, in this order, and each has its Japanese."""
    told = [pair for pair in zip(sitting.told(), sitting.told("ja"), strict=True) if pair[0] in lines]
    assert [english for english, _ in told] == list(lines)
    assert all(japanese != english for english, japanese in told)


@pytest.mark.rule("table-1")
def test_the_log_tells_each_of_the_terms_and_who_sits_where():
    sitting = Sitting("gamebook", KNIGHT_AND_OGRE, seated=False, bots=["b"], master=True, spectators=False)
    sitting.do(agreement.take_seat, MASTER, "Mio")
    sitting.command(MASTER, "propose", table={"pace": "mail"})
    sitting.do(agreement.take_seat, "a", "Ann")
    check_told(sitting, "A bot takes the seat of Ogre.", "Mio becomes the master.", "Ann takes the seat of Knight.")
    first, second = (line for line in sitting.told() if "terms: " in line)
    assert first.startswith("The terms: Live: played in one sitting / No deadlines / ")
    assert second.startswith("The master proposes other terms: By mail: played over days / No deadlines / ")
    assert ("in 10 minutes" in first, "in 3 days" in second, second.endswith("No spectators")) == (True, True, True)


@pytest.mark.rule("dream-1")
def test_the_log_tells_when_the_gm_is_a_bot():
    check_told(Sitting("dream", seated=False, bots=[MASTER]), "A bot becomes the master.")


@pytest.mark.rule("table-10", "table-11")
def test_the_log_tells_who_asked_for_a_correction_who_decided_and_what_changed():
    sitting = Sitting("gamebook", KNIGHT_AND_OGRE, master=True, deadline=HOUR)
    body = sitting.match.view(None)["fighters"]["a"]["body"]
    sitting.object("b", sitting.turn())
    sitting.correct(back_to=sitting.view().last_ruling, keep_orders=False, changes={"a.body": 1})
    sitting.command(MASTER, "extend", seat="a", seconds=2 * HOUR)
    check_told(
        sitting,
        "Ogre objects to the ruling: That looks wrong.",
        "Correction, asked by Ogre and decided by the master: It was wrong.",
        "The master gives Knight 2 hours more.",
    )
    assert any(line.endswith(f": {body} → 1") for line in sitting.told())


@pytest.mark.rule("table-14")
def test_the_log_tells_of_a_call_an_absence_and_what_was_done_about_it():
    sitting = Sitting("gamebook", KNIGHT_AND_OGRE)
    sitting.command("a", "call", seat="b")
    sitting.wait(10 * MINUTE)
    sitting.command("a", "reissue", seat="b")
    sitting.command("a", "hand_to_bot", seat="b", bot="random")
    check_told(
        sitting,
        "Knight calls Ogre, who has 10 minutes to answer.",
        "Ogre has not answered the call, and is absent.",
        "Knight proposes a new invite to the seat of Ogre.",
        "Knight proposes a bot for the seat of Ogre.",
    )
    assert sitting.view().seats["b"].bot == "random"


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (DAY, "1 day"),
        (3 * DAY, "3 days"),
        (HOUR, "1 hour"),
        (36 * HOUR, "36 hours"),
        (MINUTE, "1 minute"),
        (90, "90 seconds"),
    ],
)
def test_a_time_is_given_in_the_largest_whole_unit(seconds, words):
    assert duration(seconds).render("en") == words


@pytest.mark.rule("table-14")
def test_a_notice_says_how_long_a_call_gives_or_who_has_won():
    called, (over, _) = Sitting("gamebook", pace="mail"), finished("gamebook", setup=KNIGHT_AND_OGRE)
    called.command("a", "call", seat="b")
    assert "within 3 days" in notices.detail_of(called.table, notices.Notice("b", "call", "")).render("en")
    assert "the duel goes to Knight" in notices.detail_of(over.table, notices.Notice("b", "result", "")).render("en")
