"""Opening the next evening, and what becomes of a campaign when its rooms go."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tachiai.games.dream.web.campaigns import next_evening
from tachiai.server.credentials import new_code
from tachiai.server.deletion.expiry import KEPT_UNJOINED, expire_unjoined
from tests.games.dream.web.campaigns.group import CHARACTERS, GM, Group
from tests.games.dream.web.rooms import act
from tests.server.hosting import ok, refusal
from tests.store.places import on_both

pytestmark = pytest.mark.long


def rooms_of(group, name="GM"):
    return {each["id"] for each in ok(group.call(name, "GET", "/api/player/matches"))}


@on_both
def test_the_next_room_is_made_once_however_many_tabs_press(group):
    with ThreadPoolExecutor(4) as tabs:
        made = {ok(each, 201)["id"] for each in tabs.map(lambda _: group.press_next(), range(4))}
    made.add(ok(group.press_next(), 201)["id"])
    assert len(made) == 1
    assert rooms_of(group) == {group.room.id, *made}
    late = group.press_next(scenario="last-train")
    assert "this scenario was not added" in ok(late, 409)["error"]["message"]
    assert refusal(group.press_next(number=4)) == (409, "stale")


@pytest.mark.parametrize(("rival", "rooms"), [("another scenario", 2), ("a removal", 1)])
def test_a_room_is_not_stored_if_the_campaign_changed_while_it_was_being_made(group, monkeypatch, rival, rooms):
    seat_members, kei = next_evening.seat_members, group.member("Kei")

    def overtaken(*arguments):
        monkeypatch.undo()
        assert (group.press_next() if rival == "another scenario" else group.call("GM", "DELETE", kei)).is_success
        return seat_members(*arguments)

    monkeypatch.setattr(next_evening, "seat_members", overtaken)
    assert refusal(group.press_next(scenario="last-train")) == (409, "stale")
    assert len(rooms_of(group)) == rooms


def test_a_second_press_starts_no_second_campaign(group):
    again = group.call("GM", "POST", f"/m/{group.room.id}/dream/campaign", {"name": "Other"})
    assert f"/campaigns/{ok(again, 201)['id']}" == group.path
    assert group.call("Ann", "GET", f"/m/{group.room.id}/dream/campaign").url.path == group.path
    assert group.call("GM", "PUT", group.path, {"name": "　"}).status_code == 422


@pytest.mark.rule("table-4")
def test_a_correction_counts_until_the_next_evening_opens_and_is_refused_after(group):
    first = group.room
    act(first, GM, "end")
    ok(first.go_back())
    act(first, GM, "set", character=CHARACTERS["Ann"], stat="clovers", value=3)
    group.next_evening()
    assert group.character_of("Ann")["sheet"]["clovers"] == 3
    assert first.go_back().status_code == 409


def test_a_scenario_that_is_refused_leaves_the_last_room_open(group):
    broken = {"scenes": [{"name": "Lair", "npcs": [{"npc": "nobody"}]}]}
    assert group.press_next(file=broken).status_code == 422
    assert group.room.table(GM)["phase"] == "playing"


@pytest.mark.rule("table-4")
def test_a_paused_room_by_mail_is_closed_and_its_terms_go_on(host):
    group = Group(host, pace="mail", deadline=86_400, real_dice=True)
    first = group.room
    ok(first.command(GM, "pause", paused=True))
    second = group.next_evening()
    assert [room.table(GM)["phase"] for room in (first, second)] == ["closed", "playing"]
    assert second.table(GM)["options"] == first.table(GM)["options"]


def test_an_open_objection_is_decided_first(group):
    act(group.room, GM, "set", character=CHARACTERS["Ann"], stat="clovers", value=3)
    group.room.object("p2")
    assert "Decide the open objections first." in ok(group.press_next(), 409)["error"]["message"]
    assert group.room.state(GM)["result"] is None


@on_both
def test_deleting_an_old_room_loses_only_its_log(group):
    first = group.room
    group.next_evening()
    assert "keeps its characters and library" in group.read("GM", f"/m/{first.id}/delete")
    group.delete(first)
    group.next_evening()
    assert group.cast() == CHARACTERS
    assert ['id="evening-1"' in (page := group.read("Ann")), 'id="evening-3"' in page] == [False, True]


def test_deleting_the_latest_room_goes_back_an_evening_and_keeps_its_newcomer(group):
    second = group.next_evening()
    act(second, GM, "add_seat")
    group.invite("Dee", "p4")
    assert "goes back to the characters and library of evening 1" in group.read("GM", f"/m/{second.id}/delete")
    group.delete(second)
    group.number = 1
    group.next_evening()
    assert group.cast() == CHARACTERS | {"Dee": None}


def test_a_campaign_goes_with_its_only_room_but_its_rooms_do_not_go_with_it(group):
    start = f"/m/{group.room.id}/dream/campaign"
    ok(group.call("GM", "DELETE", group.path))
    assert group.cast() == CHARACTERS
    ok(group.call("GM", "POST", start, {"name": "Again"}), 201)
    assert "the campaign is deleted too" in group.read("GM", f"/m/{group.room.id}/delete")
    group.delete(group.room)
    assert "Again" not in group.read("GM", "/")


def test_an_evening_that_nobody_has_joined_does_not_expire(host):
    gm = new_code()
    kept, other = (host.create("dream", player=gm, master=True) for _ in range(2))
    ok(kept.join(GM, player=gm))
    ok(host.call("POST", f"/m/{kept.id}/dream/campaign", {"name": "Slow to start"}, player=gm), 201)
    host.wait(KEPT_UNJOINED + 1)
    expire_unjoined(host.site)
    assert [room.call("GET", "").status_code for room in (kept, other)] == [200, 404]


def test_a_campaign_goes_on_from_a_copy_of_its_site(group, open_host):
    group.next_evening()
    group.host = open_host("restored", copy_of=group.host)
    group.next_evening()
    assert group.cast() == CHARACTERS
