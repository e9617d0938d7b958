"""Real dice, and rolls that a master sets, on the battle page."""

import pytest

from tests.games.mecha.web.test_battle_pages import battle, machine
from tests.web.replays import whole_replay

pytestmark = pytest.mark.rule("table-13")

SHOOTING = {"spot": 1, "fire": {"weapon": "beam_rifle", "shots": [{}]}, "standing": {"target": "nearest"}}
IN_RANGE = [machine("a", "blue", "1020", 1), machine("b", "red", "1017", 4)]


def shoot(seats):
    seats["a"].order({"plans": {"a": SHOOTING}})
    seats["b"].order({"plans": {}})


def set_roll(master, **fields):
    return master.post(f"{master.api}/commands", command={"kind": "set_roll", **fields})


@pytest.mark.parametrize(
    ("language", "asked", "told"),
    [("en", "Roll 2D6 for hitting,", "2D6 for hitting: 3, 4"), ("ja", "命中の 2D6 を振り", "の命中、2D6: 3、4")],
)
def test_a_real_roll_is_asked_for_and_told_in_the_readers_language(new_browser, language, asked, told):
    seats = battle(new_browser, IN_RANGE, master=True, real_dice=True, language=language)
    set_roll(seats["master"], purpose="spot", values=[1, 1]).raise_for_status()
    shoot(seats)
    assert asked in seats["a"].board()
    seats["a"].order({"dice": [3, 4]})
    assert told in whole_replay(seats["a"].client.get, seats["a"].page)


def test_the_master_picks_a_kind_of_roll_and_only_that_one_is_set(new_browser):
    seats = battle(new_browser, IN_RANGE, master=True)
    master = seats["master"]
    assert '<option value="hit">hitting</option>' in master.board()
    set_roll(master, purpose="hit", values=[5, 6]).raise_for_status()
    set_roll(master, purpose="spot", values=[1, 1]).raise_for_status()
    shoot(seats)
    events = master.client.get(f"{master.api}/events", headers=master.headers).json()
    chosen = [event for event in events if event["kind"] == "rolled" and event["source"] == "master"]
    assert [(roll["purpose"].split()[0], roll["values"]) for roll in chosen] == [("spot", [1, 1]), ("hit", [5, 6])]


def test_a_roll_that_the_game_never_makes_is_refused_with_the_list(new_browser):
    refusal = set_roll(battle(new_browser, IN_RANGE, master=True)["master"], purpose="hitting", modifier=1)
    assert refusal.status_code == 422
    assert "Nothing is rolled for hitting. Choose from: spot, hit," in refusal.text
