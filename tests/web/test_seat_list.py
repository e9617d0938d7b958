"""The list of a player's seats, on "My seats" and on the front page."""

import html
import re
from contextlib import closing

import pytest

from tachiai.server.credentials import new_code
from tachiai.server.matches import cache
from tachiai.table.time import MINUTE
from tachiai.web import seat_list
from tests.released.samples import SEEN, unpacked
from tests.server.conftest import backend, cluster, host, open_host, session_cluster, tiny_game
from tests.server.hosting import GUARD, RESIGN, Host, ok
from tests.store.places import on_both

__all__ = ["backend", "cluster", "host", "open_host", "session_cluster", "tiny_game"]


def items(host, player, path="/me"):
    """Each listed match's HTML."""
    response = host.call("GET", path, player=player)
    assert response.status_code == 200
    listed = re.search(r'<ul class="seat-list">(.*?)\n</ul>', response.text, re.DOTALL)
    return listed[1].split('<p class="heading">')[1:] if listed else []


def words(item):
    return " ".join(html.unescape(re.sub(r"<time.*?</time>|<[^>]*>", " ", item)).split())


def links(item):
    return re.findall(r'href="([^"]*)"', item)


def duel(host):
    match = host.create("gamebook")
    ok(match.join("a", name="Aoi"))
    ok(match.join("b", name="<b>Beni</b>"))
    return match


def listed_for(match, seat, path="/me"):
    [item] = items(match.host, match.players[seat], path)
    return words(item)


def test_a_seat_is_listed_with_its_name_the_others_whose_turn_it_is_and_the_result(host):
    match = duel(host)
    own, other = (seat["name"]["en"] for seat in match.state()["view"]["fighters"].values())
    assert listed_for(match, "a") == f"{own} vs {other} Your seat: {own} Your turn {other}: <b>Beni</b>"
    ok(match.order("a", match.state("a")["request"]["choices"][0]))
    assert f"Your seat: {own} Waiting for {other}" in listed_for(match, "a")
    ok(match.act("b", RESIGN))
    assert f"Your seat: {own} Won" in listed_for(match, "a")
    assert listed_for(match, "b").endswith(f"Your seat: {other} Lost {own}: Aoi Won")
    assert listed_for(match, "b", "/") == listed_for(match, "b")
    assert "負け" in listed_for(match, "b", "/me?lang=ja")


def test_a_draw_and_a_match_that_is_called_off_are_told_apart(host):
    drawn, off = duel(host), duel(host)
    for seat in "ab":
        ok(drawn.act(seat, {"draw": True}))
    ok(off.command("a", "call", seat="b"))
    host.wait(10 * MINUTE)
    ok(off.command("a", "call_off"))
    assert "Drawn" in listed_for(drawn, "a")
    assert "Called off" in listed_for(off, "a")


def test_each_of_several_seats_has_its_link_and_the_title_leads_to_the_one_that_is_waited_for(host):
    player, match = new_code(), host.create()
    for seat in "ab":
        ok(match.join(seat, player=player))
    ok(match.order("a", GUARD))
    [item] = items(host, player)
    assert links(item) == [f"/m/{match.id}?seat={seat}" for seat in "bab"]


def test_a_seat_that_is_asked_in_secret_is_not_named_to_others(host):
    match = host.seated(setup="melee")
    before = listed_for(match, "b")
    ok(match.act("a", {"dream": 5}))
    assert "Your turn" in listed_for(match, "s")
    assert listed_for(match, "b") == before


@on_both
def test_every_match_is_on_one_page_and_none_is_opened(host, monkeypatch):
    player = new_code()
    made = {host.create(player=player).id for _ in range(seat_list.MATCHES_ON_A_PAGE + 1)}
    host.restart()
    monkeypatch.setattr(cache, "load", None)
    pages = [items(host, player, f"/me?page={number}") for number in (1, 2, 3)]
    assert [len(page) for page in pages] == [20, 1, 0]
    assert {links(item)[0] for page in pages for item in page} == {f"/m/{each}" for each in made}
    assert 'href="/me?page=2"' in host.call("GET", "/me", player=player).text
    assert list(map(links, items(host, player, "/"))) == list(map(links, pages[0][:5]))


@pytest.mark.parametrize("number", ["0", "x", "9" * 30])
def test_a_page_that_cannot_be_is_refused(host, number):
    assert host.call("GET", f"/me?page={number}", player=new_code()).status_code == 422


def test_the_master_of_a_battle_by_mail_is_led_to_the_desk(host):
    player = new_code()
    created = ok(host.call("POST", "/mail/matches", {"sit": {"seat": "master"}}, player=player), 201)
    [item] = items(host, player)
    assert set(links(item)) == {f"/m/{created['id']}/mail?seat=master"}
    assert host.call("GET", links(item)[0], player=player).status_code == 200


def test_matches_of_the_first_release_are_opened_once_to_be_listed(tmp_path, monkeypatch):
    (tmp_path / "site.sqlite3").write_bytes(unpacked("site.db"))
    with closing(Host(tmp_path / "site.sqlite3", now=SEEN["now"])) as site:
        listed = items(site, SEEN["player"])
        assert listed
        assert all("Your seat" in item or "desk" in item for item in listed)
        site.restart()
        monkeypatch.setattr(cache, "load", None)
        assert items(site, SEEN["player"]) == listed
