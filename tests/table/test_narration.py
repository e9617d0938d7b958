"""Stored events are read back into their classes to be worded, whichever release wrote them."""

import json

import pytest

import tachiai
from tachiai.core.events import EventReader
from tachiai.table import events
from tachiai.table.narration import narrate
from tests.released.samples import unpacked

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
