import pytest

import tachiai
from tachiai.games.mecha.hexes import coordinates
from tests.games.contests import contest, play_out
from tests.games.mecha.bots.positions import card
from tests.games.mecha.rules.battles import brawl, menagerie


def face_off(own, other="kestrel", gap=4, more=(), **options):
    """Both stand still, facing each other down one column."""
    machines = [
        {"id": "a", "unit": own, "at": "1220", "facing": 1, "pilot": "ace"},
        {"id": "b", "unit": other, "at": f"12{20 - gap:02}", "facing": 4},
        *more,
    ]
    return tachiai.start("mecha", {"machines": machines, "fixed_inertia": True, **options}, 1)


def order_of(match, name="expert", seat="a", **limit):
    return tachiai.bot("mecha", name, 1, **limit).choose(match.view(seat), match.request(seat))


def own_events(match, kind):
    return [event for event in match.events("a") if event["kind"] == kind and event["machine"] == "a"]


def test_with_no_time_it_gives_the_plan_of_steady():
    match = face_off("kestrel")
    assert order_of(match, seconds=0) == order_of(match, "steady") != order_of(match)


def test_it_cannot_answer_a_plan_that_is_sealed():
    match = face_off("kestrel")
    before = order_of(match)
    match.submit("b", {"plans": {"b": {"move": "444"}}})
    assert order_of(match) == before


def test_it_does_not_coast_off_the_map():
    runaway = {"id": "c", "seat": "a", "unit": "kestrel", "at": "1203", "facing": 4, "inertia": "111"}
    match = face_off("kestrel", more=[runaway])
    match.submit("a", order_of(match))
    match.submit("b", {"plans": {}})
    assert match.view("a")["machines"]["c"]["state"].get("status", "active") == "active"


@pytest.mark.parametrize(("unit", "weapon"), [("weaver", "funnel"), ("scorpion", "hidden_arm")])
def test_it_uses_a_special_weapon(unit, weapon):
    match = face_off(unit, limit=4)
    play_out(match, {"a": "expert", "b": "steady"})
    assert weapon in {event["weapon"] for event in own_events(match, "attacked")}


def test_it_fights_a_gunfight_from_the_cover_of_a_wood():
    rows = ["f..." * 6, "..f." * 6] * 16
    gunner = card("kestrel", melee=[], hands={"right_arm": "beam_rifle"})
    match = face_off("gunner", "gunner", gap=12, map={"kind": "ground", "picture": rows}, units={"gunner": gunner})
    match.submit("a", order_of(match))
    match.submit("b", {"plans": {}})
    column, row = coordinates(match.view("a")["machines"]["a"]["state"]["hex"])
    assert rows[row - 1][column - 1] == "f"


def test_it_plays_through_a_guided_start():
    match = tachiai.start("mecha", {"scenario": "guided", "limit": 1}, 1)
    play_out(match, dict.fromkeys(match.seats, "expert"))
    assert match.result["turn"] == 1


@pytest.mark.long
@pytest.mark.parametrize(
    "setup",
    [
        menagerie("space", limit=3),
        menagerie("city", limit=2),
        brawl(limit=3, off=["mecha-5-2a", "mecha-11-4", "mecha-12-1"]),
    ],
)
def test_its_plans_are_legal_for_every_machine_at_close_quarters(setup):
    match = tachiai.start("mecha", setup, 1)
    play_out(match, dict.fromkeys(match.seats, "expert"))
    assert any(event["kind"] == "damaged" for event in match.events(None))


@pytest.mark.long
def test_it_beats_steady_with_the_same_machine():
    assert contest("mecha", "expert", "steady", 10, ["duel"]).wins >= 8
