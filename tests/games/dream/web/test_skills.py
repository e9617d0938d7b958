"""Skills on a room's pages: read back, offered with the new kinds of target, barred with a reason, and tried."""

import html
import json
import re

import pytest

from tachiai.games.dream.web.cast import anchor
from tests.games.dream.rules.room import action, effect, setup_of, support
from tests.games.dream.web.rooms import GM, act
from tests.server.hosting import ok

pytestmark = pytest.mark.rule("dream-22")
BOLT = action("Bolt", power=6, range=2, style=["shooting"], costs=[{"pay": "気力", "amount": 2}])
FINISHER = action("Finisher", power=8, range=0, needs=[{"who": "target", "value": "hp", "at_most": 8}])
JINX = support("Jinx", "declared", effect("achievement", add=-3), when={"whose": "enemy"})


def battle(host, *skills, content=None, **options):
    room = host.seated("dream", setup_of(*skills, **options) | (content or {}), master=True)
    act(room, GM, "start_battle")
    return room


def board(room, seat, opened=""):
    return room.host.call("GET", f"/m/{room.id}/board?opened={opened}", None, room.tokens[seat]).raise_for_status().text


def words_of(page):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())


def buttons(room, seat, skill):
    """The orders beside a skill, while no depth is chosen."""
    offer = re.search(f'data-skill="{skill}".*?class="buttons">(.*?)</div>', board(room, seat), re.DOTALL)
    return [json.loads(html.unescape(each))["order"] for each in re.findall('value="([^"]*)"', offer[1])]


def give(room, seat, order):
    body = {"request": room.state(seat)["request"]["id"], "order": order}
    ok(room.host.call("POST", f"/m/{room.id}/dream/orders", body, room.tokens[seat]))


@pytest.mark.rule("dream-30")
def test_a_span_is_reached_by_a_step_back_and_a_set_needs_no_target(host):
    shot, wave = action("Shot", power=5, min_range=2, range=4), action("Wave", power=1, target="everyone", range=0)
    room = battle(host, [shot, wave], depth=2)
    assert buttons(room, "p1", "Shot") == [{"do": "act", "move": -1, "skill": "Shot", "target": "Ogre"}]
    assert buttons(room, "p1", "Wave") == [{"do": "act", "skill": "Wave"}]
    prompt = words_of(board(room, "p1"))
    assert "Shot Range 2–4 Power 5" in prompt
    assert ("attack of power 5" in prompt, "on every character at range 0" in prompt) == (False, True)


@pytest.mark.rule("dream-31", "dream-33")
def test_another_phase_and_a_summoned_npc_have_their_prompts(host):
    call = action("Call", effect("summon", name="hound"), effect("act"))
    room = battle(host, ["Call"], content={"skills": [call]}, ogre_fields={"speed": 0})
    assert "Summon “Night Hound” to your side" in words_of(board(room, "p1"))
    give(room, "p1", buttons(room, "p1", "Call")[0])
    for seat, name in (("p1", "Ann"), ("p2", "Bo"), (GM, "Ogre")):
        assert f"{name}'s action" in words_of(board(room, seat))
        give(room, seat, {"do": "act"})
    assert buttons(room, GM, "lunge") == [{"do": "act", "skill": "lunge", "target": "Ogre"}]


def test_a_players_own_skill_does_not_tell_what_an_npc_is_called(host):
    npcs = {"npcs": [{"name": "Ogre"}, {"id": "boss", "name": "The Butler"}]}
    room = battle(host, [action("Guess", effect("summon", name="boss"))], content=npcs)
    assert "Butler" not in json.dumps(room.state("p1"))


@pytest.mark.rule("dream-32")
def test_a_skill_that_cannot_be_paid_for_says_so_in_the_prompt_and_on_the_sheet(host):
    room = battle(host, [BOLT])
    assert "Bolt shooting Range 2 Power 6 Cost: 2 気力 ✕ Cannot pay 2 気力 (now 0)." in words_of(board(room, "p1"))
    assert "Cannot pay 2 気力 (now 0)." in words_of(board(room, "p2", f"sheet-{b'Ann'.hex()}"))
    act(room, GM, "apply", characters=["Ann"], effects=[effect("counter", name="気力", add=2)])
    assert "Cannot pay" not in board(room, "p1")
    assert buttons(room, "p1", "Bolt")


@pytest.mark.rule("dream-23", "dream-29")
def test_a_prompt_tells_a_targets_hp_only_if_the_sheet_is_open(host):
    def prompt(hp, hidden):
        room = battle(host, [FINISHER], hidden=hidden, ogre_fields={"hp": hp})
        return words_of(re.search('<form class="prompt".*?</form>', board(room, "p1"), re.DOTALL)[0])

    assert prompt(8, hidden=True) == prompt(9, hidden=True) == prompt(8, hidden=False)
    assert "a requirement is not met" in prompt(9, hidden=False)


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("hidden", [False, True])
def test_the_stack_reads_a_skill_to_those_who_may_read_its_users_sheet(host, hidden):
    room = battle(host, [JINX], ogre=[action("Maul", power=77)], hidden=hidden, ogre_fields={"speed": 9})
    give(room, GM, {"do": "act", "skill": "Maul", "target": "Ann"})
    assert "Make an attack of power 77" in words_of(board(room, GM))
    assert ("attack of power 77" in words_of(board(room, "p1"))) is not hidden


def test_trying_a_skill_leaves_the_room_as_it_was(host):
    room = battle(host, content={"npcs": [{"name": "Ogre"}, {"name": "Imp"}]})
    before = room.state(GM)

    def tried(skill, seat=GM):
        return room.host.call("POST", f"/m/{room.id}/dream/dummy", {"skill": skill}, room.tokens[seat])

    assert "Imp appears." in tried(action("Call", effect("summon", name="Imp"), check=True)).text
    assert "once what is marked is corrected" in tried(action("Odd", power="1D6+")).json()["error"]["message"]
    assert tried(BOLT, "p1").status_code == 403
    assert room.state(GM) == before


def test_a_sheet_gives_a_bundled_rule_once_and_keeps_a_groups_own_text(host):
    room = battle(host, ["mend", "rewrite", action("Own", power=1, text="A flash of green.")])
    sheet = words_of(board(room, "p1", opened="sheet-" + anchor("Ann")))
    assert "An ally heals 4 HP." not in sheet
    assert "Change one thing about the dream's scenery." in sheet
    assert "A flash of green." in sheet


def test_a_japanese_sheet_has_a_japanese_example_of_a_counter(host):
    sheet = board(battle(host, []), "p1", opened="sheet-" + anchor("Ann") + "&lang=ja")
    assert ":気力-2" in sheet
