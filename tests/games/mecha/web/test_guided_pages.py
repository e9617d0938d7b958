import pytest

import tachiai
from tachiai.core.requests import Ask, Request
from tests.games.mecha.web.test_battle_pages import Pilot
from tests.web.replays import whole_replay

pytestmark = pytest.mark.long


def seated(new_browser, **table):
    body = {"game": "mecha", "setup": "guided", "table": {"master": True, **table}}
    created = new_browser().post("/api/matches", json=body).raise_for_status().json()
    invites = created["invites"] | {"spectator": None}
    return {seat: Pilot(new_browser(), created["id"], invite) for seat, invite in invites.items()}


def asked(seats):
    return next((seats[name], state["request"]) for name in "ab" if (state := seats[name].state())["request"])


def start_with(seats, *dice):
    """Gives each kind of request that came up."""
    dice, kinds = list(dice), []
    while seats["a"].state()["view"]["start"]:
        player, request = asked(seats)
        if request["kind"] == "dice":
            player.order({"dice": dice.pop(0) if dice else None})
            continue
        for each in (player, seats["master"]):
            assert f'name="order/{request["kind"]}' in each.board()
        assert "Choosing the field" in seats["spectator"].board()
        ask = Ask(request["kind"], request["choices"] and tuple(request["choices"]), request["detail"])
        player.order(tachiai.bot("mecha", "steady", 1).choose(player.state()["view"], Request(request["id"], ask)))
        kinds.append(request["kind"])
    return kinds


@pytest.mark.rule("field-1", "field-4")
def test_each_question_has_its_form_and_the_winner_is_home_in_the_rematch(new_browser):
    seats = seated(new_browser, real_dice=True)
    kinds = start_with(seats, [6], [1], [2], [1], [1])
    assert kinds[:3] == ["unit", "unit", "modifier"]
    assert "Player A is home, by 6 to 1." in whole_replay(seats["b"].client.get, seats["b"].page)
    for name, act in (("a", {"resign": True}), ("b", {"accept_resignation": True})):
        seats[name].post(f"{seats[name].api}/acts", act=act, key=name).raise_for_status()
    for name in ("a", "b", "master"):
        following = seats[name].post(f"{seats[name].api}/rematch").raise_for_status().json()
    view = seats["spectator"].client.get(f"/api/matches/{following['id']}").json()["view"]
    assert (view["start"]["home"], view["start"]["units"]) == ("b", {})


@pytest.mark.rule("field-5")
def test_the_faces_have_a_form_and_the_battle_opens_on_the_ground(new_browser):
    seats = seated(new_browser, real_dice=True)
    assert start_with(seats, [1], [6], [1], [2]) == ["unit", "unit", "faces", "deploy", "deploy"]
    assert 'class="land"' in seats["spectator"].board()
