"""What every game must do. A new game is picked up from the registry.

`python -m bench.conformance` runs the tests that take a seed on many more battles.
"""
# ruff: noqa: PT028 (pytest leaves each seed at its default)

import re
from itertools import islice

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.history import History
from tachiai.core.registry import find_game
from tachiai.core.requests import Sealed
from tachiai.core.step import Step
from tachiai.table.narration import narrate
from tests.games.conformance.playing import (
    SCENARIOS,
    SHORT_GAMES,
    each_scenario,
    moments,
    move_on,
    played_out,
    seen_by,
    through_json,
    viewers,
)

EARLY_MOVES = 14
JUNK = [None, 7, "move", [], {}, {"move": None}, {"move": [50]}, {"move": -1}, {"no such key": True}]
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def opening_of(match, seed):
    return islice(moments(match, seed), EARLY_MOVES)


def some_orders(match, seat):
    request = match.request(seat)
    bots = (tachiai.bot(match.game, "random", seed) for seed in range(4))
    orders = request.choices or [bot.choose(match.view(seat), request) for bot in bots]
    # Games list their rarer orders last.
    return orders[:4] + orders[4:][-1:]


@each_scenario
def test_every_bot_plays_to_the_end(game, scenario, seed=1):
    for name in find_game(game).bots:
        match, bot = tachiai.start(game, scenario, seed), tachiai.bot(game, name, seed)
        while waiting := match.waiting(MASTER):
            match.submit(waiting[0], bot.choose(match.view(waiting[0]), match.request(waiting[0])))
        assert set(match.result["winners"]) <= set(match.seats)


@each_scenario
def test_one_seed_gives_one_record(game, scenario, seed=1):
    assert played_out(game, scenario, seed).record() == played_out(game, scenario, seed).record()


@each_scenario
def test_the_replay_is_equal_and_the_record_is_reproduced_in_any_order_of_keys(game, scenario, seed=1):
    match = played_out(game, scenario, seed)
    for record in (through_json(match.record()), through_json(match.record(), sort_keys=True)):
        replayed = tachiai.replay(record)
        assert replayed == match
        assert [seen_by(replayed, each) for each in viewers(match)] == [seen_by(match, each) for each in viewers(match)]
        assert tachiai.verify(record, match.head).status == "reproduced"


def resumes_everywhere(game, scenario, seed, moves):
    match, resumed = tachiai.start(game, scenario, seed), tachiai.start(game, scenario, seed)
    for number in islice(moments(match, seed), moves):
        resumed = tachiai.replay(through_json(resumed.record()))
        assert resumed == match
        assert [seen_by(resumed, seat) for seat in match.seats] == [seen_by(match, seat) for seat in match.seats]
        move_on(resumed, number)


@each_scenario
def test_saving_and_resuming_at_any_request_changes_nothing(game, scenario, seed=1):
    resumes_everywhere(game, scenario, seed + 1, moves=2 * EARLY_MOVES)


@pytest.mark.long
@pytest.mark.parametrize(("game", "scenario"), [each for each in SCENARIOS if each[0] in SHORT_GAMES])
def test_saving_and_resuming_changes_nothing_in_many_whole_matches(game, scenario):
    for seed in range(8):
        resumes_everywhere(game, scenario, seed, moves=None)


@pytest.mark.long
@pytest.mark.parametrize(("game", "scenario"), [each for each in SCENARIOS if each[0] not in SHORT_GAMES])
def test_a_long_match_that_is_resumed_from_its_checkpoint_at_every_request_has_the_same_record(game, scenario):
    """As a server resumes it. Exporting the whole record at each request would take the square of the time."""
    match, resumed = tachiai.start(game, scenario, 3), tachiai.start(game, scenario, 3)
    for number in moments(match, 3):
        history = History(find_game(game), resumed._history.seeds, resumed._history.entries)
        sealed = {seat: Sealed(**order) for seat in resumed.seats if (order := resumed.sealed(seat))}
        resumed = tachiai.Match._resume(history, sealed)
        move_on(resumed, number)
    assert resumed == match


@each_scenario
def test_nothing_that_others_see_depends_on_a_sealed_order(game, scenario, seed=1):
    match, compared = tachiai.start(game, scenario, seed), 0
    for number, _ in enumerate(moments(match, seed)):
        # A game of turns may take a while to ask two seats at once.
        if compared and number >= EARLY_MOVES:
            break
        record, seat = match.record(), match.waiting(MASTER)[0]
        others = [viewer for viewer in viewers(match) if viewer not in (seat, MASTER)]
        copy, seen = tachiai.replay(record), []
        for order in some_orders(match, seat):
            copy.submit(seat, order)
            if copy.sealed(seat) is None:
                break
            seen.append([seen_by(copy, viewer) for viewer in others])
            assert copy.head == match.head
        assert all(each == seen[0] for each in seen)
        compared += len(seen) > 1
    assert compared


@each_scenario
def test_amending_a_secret_value_shows_a_spectator_nothing(game, scenario, seed=1):
    match = played_out(game, scenario, seed)
    rules, state = match._rules, match._position.state
    for key, adjustable in rules.adjustables(state).items():
        assert adjustable.allows(adjustable.value) or not adjustable.secret
        for value in (adjustable.choices or adjustable.bounds) if adjustable.secret else ():
            amended = rules.amend(state, {key: value}, Step(None, match._history.seeds))
            assert rules.view(amended, None) == rules.view(state, None)


@each_scenario
def test_a_refused_order_or_act_changes_nothing(game, scenario, seed=1):
    match = tachiai.start(game, scenario, seed)
    for _ in opening_of(match, seed):
        before = match.record()
        for seat in (*match.seats, MASTER, "nobody", None):
            for junk in JUNK:
                with pytest.raises(tachiai.OrderError):
                    match.submit(seat, junk)
                with pytest.raises(tachiai.OrderError):
                    match.act(seat, junk)
        for seat in match.waiting(MASTER):
            with pytest.raises(tachiai.StaleRequestError):
                match.submit(seat, some_orders(match, seat)[0], request="another")
        assert match.record() == before


@each_scenario
def test_a_request_id_is_never_used_again(game, scenario, seed=1):
    match, closed, before = tachiai.start(game, scenario, seed), set(), {}
    for _ in moments(match, seed):
        asked = {seat: match.request(seat) for seat in match.waiting(MASTER)}
        now = {request.id: (seat, request.kind) for seat, request in asked.items()}
        now |= {sealed["request"]: before[sealed["request"]] for sealed in map(match.sealed, match.seats) if sealed}
        assert len(now) >= len(asked)
        assert not closed & set(now)
        assert all(before.get(known, question) == question for known, question in now.items())
        closed |= set(before) - set(now)
        before = now
    assert closed


@each_scenario
def test_every_event_has_a_rule_and_is_worded_in_both_languages_for_every_viewer(game, scenario, seed=1):
    match = played_out(game, scenario, seed)
    stored = [event for entry in match.record()["entries"] for event in entry["events"]]
    assert not any({"seq", "step", "at"} & set(event) for event in stored)
    for viewer in viewers(match):
        events = match.events(viewer)
        assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
        for event in events:
            assert re.fullmatch(r"[a-z]+-\d[\w-]*", event["rule"])
            text = narrate(match._rules, match._position.state, event, viewer).text
            assert "Unknown event" not in text.render("en")
            assert JAPANESE.search(text.render("ja")), text


@each_scenario
def test_harmless_orders_and_every_listed_choice_are_legal(game, scenario, seed=1):
    match = tachiai.start(game, scenario, seed)
    for _ in moments(match, seed):
        rules, state = match._rules, match._position.state
        for seat in match.waiting(MASTER):
            for order in [rules.harmless_order(state, seat), *(match.request(seat).choices or ())]:
                rules.check_order(state, seat, through_json(order))
                assert JAPANESE.search(rules.describe_order(order, seat).render("ja"))


@each_scenario
def test_changing_what_the_api_gave_does_not_change_the_match(game, scenario, seed=1):
    match = played_out(game, scenario, seed)
    before = through_json([match.record(), seen_by(match, MASTER)])
    for given in (match.record(), match.view(MASTER), match.events(MASTER), match.result):
        emptied(given)
    assert [match.record(), seen_by(match, MASTER)] == before


def emptied(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            emptied(item)
        data.clear()
