import json
from contextlib import suppress
from random import Random

import pytest

import tachiai
from tachiai import OrderError
from tachiai.games.gamebook.rules.notes.changes import Change
from tachiai.games.gamebook.rules.notes.on_show import agreed_last_time, applied_just_now, notes_on_show
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    CLOSE_MOVES,
    KICK,
    ON_GUARD,
    SMASH,
    STANCE,
    SWING,
    WAIT,
    fighter,
    kicked_to,
    target,
)
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.rules.telling import told

pytestmark = pytest.mark.rule("duel-36")
PAGE = {"seat": "a", "page": 19}


def noted(other=None, **more):
    """Bob's kick has sent Ann to a page with a note."""
    book = kicked_to({"note": "Sand in the eyes"}, attributes={"darts": 3}, **more)
    return HostedDuel(book, other or target()).close_in().play(BLOCK, KICK)


def on_show(duel):
    return notes_on_show(duel.match.rules.as_it_stands(duel.match.state), duel.match.state)


def test_a_note_changes_body_gear_points_and_page():
    ann = {"body": -3, "lose": ["shield"], "points": {"darts": -1}, "pages": {"b": STANCE}}
    duel = noted().apply_note(PAGE, a=ann, b={"pages": {"a": STANCE}})
    assert (duel.both("body"), duel.both("lost"), duel.range) == ((9, 12), (["shield"], []), "extended")
    assert duel.both("attributes")[0] == {"darts": 2}


def test_healing_and_points_stop_at_the_books_numbers():
    duel = noted().apply_note(PAGE, a={"body": -1, "points": {"darts": -9}})
    assert duel.both("attributes")[0] == {"darts": 0}
    duel.apply_note(PAGE, a={"body": 5, "points": {"darts": 9}})
    assert (duel.both("body")[0], duel.both("attributes")[0]) == (12, {"darts": 3})


@pytest.mark.rule("duel-37")
def test_an_agreed_modifier_is_for_its_moves_and_piles_up_when_it_is_for_good():
    weaker = {"effect": {"modifier": -1, "on": ["orange"]}}
    duel = noted().apply_note(PAGE, a=weaker).play(BLOCK, KICK).apply_note(PAGE, a=weaker)
    duel.play(SMASH, BLOCK).play(SWING, BLOCK)
    assert [blow["damage"] for blow in duel.events("blow_landed")] == [4 + 3 - 2, 4]


@pytest.mark.rule("duel-39", "duel-40")
def test_an_agreed_restriction_and_poison_hold_for_their_exchanges():
    duel = noted().apply_note(PAGE, b={"effect": {"only": ["block"], "damage": 1, "lasts": 2}})
    for body in (11, 10):
        assert duel.moves("b") == {BLOCK}
        assert duel.play(BLOCK, BLOCK).both("body") == (12, body)
    assert duel.moves("b") == CLOSE_MOVES
    assert duel.match.state.fighters["b"].damage_by == {"a": 2}


def test_a_note_ends_an_effect():
    duel = noted().apply_note(PAGE, a={"effect": {"damage": 1}})
    [lasting] = duel.both("effects")[0]
    assert duel.apply_note(PAGE, a={"end": [lasting["effect"]]}).play(BLOCK, BLOCK).both("body") == (12, 12)


@pytest.mark.rule("table-3")
def test_a_correction_ends_shortens_and_unpiles_effects():
    duel = noted()
    for effect in ({"damage": 1}, {"modifier": -1}, {"modifier": -1}):
        duel.apply_note(PAGE, a={"effect": effect})
    duel.amend({"a.effect.0": 0, "a.effect.1": 1, "a.effect.1.count": 1}).play(SMASH, BLOCK)
    assert (duel.both("body"), duel.both("effects")) == ((12, 12 - (4 + 3 - 1)), ([], []))


@pytest.mark.rule("duel-15", "table-4")
def test_a_note_can_fell_a_fighter_and_save_one_who_has_just_fallen():
    duel = noted().apply_note(PAGE, b={"body": -12})
    assert (duel.winners, duel.experience) == (["a"], (12, 0))
    assert duel.apply_note(PAGE, b={"body": 1}).match.result is None


def test_a_moves_note_is_on_show_after_it_is_played_and_no_longer():
    duel = HostedDuel(fighter(moves={CHARGE: {"note": "Roar"}}))
    assert on_show(duel) == []
    duel.close_in().apply_note({"seat": "a", "move": CHARGE}, b={"body": -1}).play(BLOCK, BLOCK)
    with pytest.raises(OrderError, match="no longer on show"):
        duel.apply_note({"seat": "a", "move": CHARGE}, b={"body": -1})


def test_the_same_words_in_the_other_book_offer_the_same_change_the_other_way_round():
    duel = noted(kicked_to({"note": "Sand in the eyes"}, 21)).apply_note(PAGE, b={"body": -2})
    assert applied_just_now(duel.match.state, *on_show(duel)) == {"b": Change(body=-2)}
    [note] = on_show(duel.play(KICK, BLOCK))
    assert applied_just_now(duel.match.state, note) is None
    assert agreed_last_time(duel.match.state, note) == {"a": Change(body=-2)}


@pytest.mark.rule("duel-1")
def test_the_log_quotes_an_uploaded_note_to_the_players_alone():
    duel = noted().apply_note(PAGE, b={"body": -2})
    player, spectator = (" ".join(text for _, text in told(duel, "en", viewer)) for viewer in ("b", None))
    assert "is applied. Note: Sand in the eyes Bob: takes 2 damage." in player
    assert "is applied. Bob: takes 2 damage." in spectator
    assert "Sand" not in str(duel.match.record_for(None))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Choose what"),
        ({"a": {"body": 1}}, "would change nothing"),
        ({"c": {"body": -1}}, "only those who were"),
        ({"a": {"lose": ["hat"]}}, "no such thing: hat"),
        ({"b": {"points": {"darts": -1}}}, "no such thing: darts"),
        ({"a": {"lose": ["shield"], "regain": ["shield"]}}, "cannot both"),
        ({"a": {"pages": {"b": 99}}}, "no page 99"),
        ({"a": {"pages": {"a": STANCE}}}, "not facing"),
        ({"a": {"effect": {"no": ["bleu"]}}}, "no such thing: bleu"),
        ({"a": {"effect": {"lasts": 2}}}, "Say what the effect on Ann does"),
        ({"a": {"effect": {"on": ["red"], "damage": 1}}}, "adds to the moves"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_with_its_cause(changes, words):
    with pytest.raises(OrderError) as refused:
        noted().apply_note(PAGE, **changes)
    assert words in refused.value.render("en")


@pytest.mark.rule("duel-16")
def test_nobody_escapes_from_an_opponent_whom_a_note_has_turned_away_from_page_57():
    duel = HostedDuel(fighter(moves={WAIT: {"note": "Leaps in"}})).play(WAIT, WAIT)
    assert duel.both("may_escape") == (True, True)
    duel.apply_note({"seat": "a", "move": WAIT}, a={"pages": {"b": ON_GUARD}})
    assert duel.both("may_escape") == (True, False)


@pytest.mark.rule("duel-35")
def test_a_note_cannot_give_back_what_a_critical_took_since_the_next_exchange_would_take_it_again():
    maimed = kicked_to({"note": "Grope for it", "score": 1, "critical": {"at": 1, "lose": ["shield"]}})
    duel = HostedDuel(maimed).close_in().play(BLOCK, KICK)
    with pytest.raises(OrderError, match="A critical has taken"):
        duel.apply_note(PAGE, a={"regain": ["shield"]})


def test_notes_add_no_new_effect_to_a_fighter_who_has_30():
    duel = noted()
    for modifier in range(1, 31):
        duel.apply_note(PAGE, a={"effect": {"modifier": modifier}})
    with pytest.raises(OrderError, match="Ann has 30 effects"):
        duel.apply_note(PAGE, a={"effect": {"damage": 1}})
    first = duel.both("effects")[0][0]["effect"]
    duel.apply_note(PAGE, a={"effect": {"modifier": 2}}).apply_note(PAGE, a={"effect": {"damage": 1}, "end": [first]})
    assert len(duel.both("effects")[0]) == 30


def test_the_record_is_reproduced_whichever_seats_change_its_json_lists_first():
    record = noted().apply_note(PAGE, b={"body": -1}, a={"body": -2}).match.record()
    assert tachiai.verify(json.loads(json.dumps(record, sort_keys=True))).status == "reproduced"


def any_change(chance, opponent):
    terms = ["red", "green", "jump", "kick", "24", "white"]
    effect = {key: chance.sample(terms, chance.randint(0, 2)) for key in ("on", "only", "no")}
    effect |= {"modifier": chance.randint(-2, 2), "damage": chance.randint(0, 1), "lasts": chance.choice([None, 1, 3])}
    keys = {
        "body": chance.randint(-4, 6),
        "points": {"darts": chance.randint(-4, 4)},
        chance.choice(["lose", "regain"]): [chance.choice(["weapon", "shield"])],
        "pages": {opponent: chance.choice([7, 17, STANCE])},
        "effect": effect,
    }
    return dict(chance.sample(list(keys.items()), chance.randint(1, 3)))


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_agreed_the_duel_can_be_played_told_and_verified(seed):
    chance, book = Random(seed), target(1, body=30, attributes={"darts": 3})
    book["moves"] = [move | {"note": "Anything"} for move in book["moves"]]
    duel = HostedDuel(book, book, limit=12)
    while duel.match.result is None:
        moves = [chance.choice(sorted(duel.moves(seat))) for seat in "ab"]
        duel.play(*moves)
        with suppress(OrderError):
            duel.apply_note({"seat": "a", "move": moves[0]}, a=any_change(chance, "b"), b=any_change(chance, "a"))
        assert max(duel.both("body")) <= 30
        assert all(0 <= points["darts"] <= 3 for points in duel.both("attributes"))
    assert sum(event["kind"] == "change_agreed" for event, _ in told(duel, "ja")) >= 4
    assert tachiai.verify(duel.match.record()).status == "reproduced"
