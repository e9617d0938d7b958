"""Nobody gets another's character, and nobody loses their own."""

import pytest

from tachiai.server.credentials import new_code
from tests.games.dream.web.campaigns.group import CHARACTERS, GM, Group
from tests.games.dream.web.rooms import act
from tests.server.hosting import ok, refusal


def test_next_weeks_room_is_on_each_front_page_with_ones_own_character(group):
    room = group.next_evening()
    for name in ("GM", *CHARACTERS):
        front = group.read(name, "/")
        assert "Go to evening 2" in front
        assert f"/m/{room.id}?seat=" in front
        assert group.call(name, "GET", f"{group.path}/room").url.path == f"/m/{room.id}"
    assert group.cast() == CHARACTERS
    assert "Night Line" not in group.read("Dee", "/")
    assert refusal(room.join("p1", group.room.invites.get("p1", "none"))) == (403, "bad_invite")


def test_one_who_misses_a_week_or_is_played_by_a_bot_keeps_character_place_and_log(host):
    group = Group(host, spectators=False)
    group.whisper("p2", "Only for Mio")
    ok(group.room.command(GM, "hand_to_bot", seat="p2"))
    first = group.room
    group.next_evening()
    group.next_evening()
    assert group.cast() == CHARACTERS
    assert "Only for Mio" in group.read("Bob", f"/m/{first.id}/log.txt")
    assert "Only for Mio" not in group.read("Ann", f"/m/{first.id}/log.txt?seat=p2")


def test_a_member_takes_their_seat_back_from_a_bot_and_nobody_elses(group):
    ok(group.room.command(GM, "hand_to_bot", seat="p2"))
    assert "Take my seat back" in group.read("Bob", f"{group.path}/room")
    assert "Take my seat back" not in group.read("Ann")
    assert group.call("Ann", "POST", group.member("Mio") + "/seat", {}).status_code == 403
    for _ in range(2):
        ok(group.call("Bob", "POST", group.member("Mio") + "/seat", {}))
    assert group.cast() == CHARACTERS


@pytest.mark.rule("table-12")
def test_one_who_takes_their_seat_back_adds_randomness_and_is_there_at_once(group):
    ok(group.room.command(GM, "hand_to_bot", seat="p2"))
    assert 'data-needs="entropy"' in group.read("Bob")
    ok(group.call("Bob", "POST", group.member("Mio") + "/seat", {"entropy": "luck of Bob"}))
    added = [event for event in group.room.get("/events", GM) if event["kind"] == "entropy_added"]
    assert added[-1]["seat"] == "p2"
    assert "luck of Bob" in added[-1].values()
    assert not group.room.table(GM)["seats"]["p2"]["away"]


@pytest.mark.rule("table-16")
def test_a_seat_that_is_given_by_a_link_is_kept_until_its_player_opens_the_room(group):
    ok(group.room.command(GM, "hand_to_bot", seat="p2"))
    path, secret = group.link_to("Mio")
    ok(group.call("Dee", "POST", path, {"invite": secret}))
    assert group.room.table(GM)["seats"]["p2"]["away"]
    assert "data-expected" in group.read("Dee", f"/m/{group.room.id}")


def test_a_bot_with_a_seat_of_its_own_comes_along(group):
    act(group.room, GM, "add_seat")
    ok(group.room.command(GM, "hand_to_bot", seat="p4", bot="random"))
    assert group.next_evening().table(GM)["seats"]["p4"]["bot"] == "random"


def test_a_newcomer_by_a_late_seats_link_is_a_member_from_then_on(group):
    first = group.room
    group.whisper("p1", "Before your time")
    group.next_evening()
    act(group.room, GM, "add_seat")
    group.invite("Dee", "p4")
    assert not {each["id"] for each in group.room.state("p4")["view"]["library"]["characters"]} & {"Kei Tachibana"}
    act(group.room, GM, "character", seat="p4", sheet={"name": "Nagi"})
    group.next_evening()
    assert group.cast() == CHARACTERS | {"Dee": "Nagi"}
    assert "A spectator's log" in group.read("Dee")
    assert "Before your time" not in group.read("Dee", f"/m/{first.id}/log.txt?seat=p1")


def test_last_weeks_unused_link_still_leads_to_its_place_and_brings_back_nobody_who_was_removed(group):
    first = group.room
    act(first, GM, "add_seat")
    invite = ok(first.invite(GM, "p4"))["invite"]
    group.next_evening()
    ok(group.call("GM", "DELETE", group.member("Kei")))
    ok(first.join("p4", invite, group.codes["Dee"]))
    assert "Take my seat back" in group.read("Dee")
    group.next_evening()
    assert group.cast() == {"Bob": CHARACTERS["Bob"], "Cy": CHARACTERS["Cy"], "Dee": None}


def test_a_stand_in_has_the_seat_for_one_evening_unless_the_gm_lets_them_keep_it(group):
    group.invite("Dee", "p1")
    assert "Dee has this seat for this evening only." in group.read("GM")
    assert group.call("Dee", "GET", group.path).status_code == 404
    assert group.call("Ann", "POST", group.member("Kei") + "/seat", {}).status_code == 409
    group.next_evening()
    assert group.cast() == CHARACTERS
    group.invite("Dee", "p1")
    ok(group.call("GM", "POST", group.member("Kei") + "/stand-in", {}))
    group.next_evening()
    assert group.cast() == {"Bob": CHARACTERS["Bob"], "Cy": CHARACTERS["Cy"], "Dee": CHARACTERS["Ann"]}


def test_removing_a_member_moves_seats_but_no_character_changes_hands(group):
    first = group.room
    assert group.call("Bob", "DELETE", group.member("Kei")).status_code == 403
    ok(group.call("GM", "DELETE", group.member("Kei")))
    assert first.call("GET", "", "p1").status_code == 401
    assert group.call("Ann", "GET", group.path).status_code == 404
    group.next_evening()
    assert group.cast() == {"Bob": CHARACTERS["Bob"], "Cy": CHARACTERS["Cy"]}
    assert list(group.room.table(GM)["seats"]) == ["p1", "p2", GM]
    assert f"/m/{first.id}/log.txt?seat=p2" in group.read("Bob")


def test_one_who_leaves_after_an_evening_keeps_its_log_and_is_not_seated_again(group):
    first = group.room
    act(first, GM, "end")
    ok(group.call("Cy", "DELETE", group.member("Gan")))
    group.enter("Cy")
    ok(first.command(GM, "hand_to_bot", seat="p1"))
    group.next_evening()
    assert (group.seats_of("Cy"), group.seats_of("Cy", first)) == ([], ["p3"])
    assert "Your campaigns" not in group.read("Cy", "/")


def test_a_link_gives_a_lost_seat_back_with_its_logs_once(group):
    first = group.room
    group.whisper("p1", "Only for Kei")
    group.next_evening()
    group.enter("Ann")
    _, replaced = group.link_to("Kei")
    path, secret = group.link_to("Kei")
    assert secret not in group.read("Bob")
    assert "You are invited to play Kei Tachibana." in group.read("Dee", path)
    assert refusal(group.call("Dee", "POST", path, {"invite": replaced})) == (403, "bad_invite")
    assert group.call("GM", "POST", path, {"invite": secret}).status_code == 403
    for _ in range(2):
        ok(group.call("Dee", "POST", path, {"invite": secret}))
    assert refusal(group.call("Eve", "POST", path, {"invite": secret})) == (403, "bad_invite")
    assert group.room.call("GET", "", "p1").status_code == 401
    assert group.character_of("Dee")["id"] == CHARACTERS["Ann"]
    assert "Only for Kei" in group.read("Dee", f"/m/{first.id}/log.txt")
    assert ok(group.call("Ann", "GET", "/api/player/matches")) == []


def test_a_recovery_code_brings_the_campaign_to_another_device(group):
    for name in ("GM", "Ann"):
        other_device = new_code()
        group.host.create("dream", player=other_device)
        ok(group.call(name, "POST", "/api/player/recover", {"code": other_device}))
        group.codes[name] = other_device
    group.next_evening()
    assert group.cast() == CHARACTERS


def test_only_the_gm_starts_runs_or_sees_inside_a_campaign(group):
    npc = {"name": "Sphinx", "skills": [{"name": "Third Riddle"}]}
    act(group.room, GM, "add_content", content={"npcs": [npc], "scenes": [{"name": "The attic"}]})
    group.next_evening()
    assert all(secret in group.read("GM") for secret in ("Sphinx", "The attic"))
    for path in ("", "/dream/room.json", "/record.json", "/log.txt"):
        seen = group.read("Ann") + group.read("Ann", f"/m/{group.room.id}{path}")
        assert not any(secret in seen for secret in ("Sphinx", "The attic", "Third Riddle"))
    refused = [
        group.press_next("Ann"),
        group.call("Ann", "PUT", group.path, {"name": "Mine"}),
        group.call("Ann", "DELETE", group.path),
        group.call("Ann", "POST", group.member("Mio") + "/link", {}),
        group.call("Ann", "POST", group.member("Mio") + "/stand-in", {}),
        group.call("Ann", "POST", f"/m/{group.room.id}/dream/campaign", {"name": "Mine"}),
    ]
    assert [each.status_code for each in refused] == [403] * 6


def test_the_page_that_deletes_an_evening_names_the_people_who_must_agree(group):
    room = group.next_evening()
    assert "without the agreement of Ann, Bob, Cy." in group.read("GM", f"/m/{room.id}/delete")
