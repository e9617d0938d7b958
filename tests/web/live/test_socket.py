"""What a match page is sent, and when it is sent nothing."""

import re
from contextlib import ExitStack

import pytest

from tachiai.server.relay import Relay
from tachiai.web.live import page_view
from tests.server.hosting import GUARD, STRIKE, ok
from tests.web.live.pushed_page import page_of


def duel(host, **table):
    return host.seated("gamebook", {"fighters": {"a": {"book": "knight"}, "b": {"book": "ogre"}}}, **table)


def save_draft(match, seat, order):
    ok(match.call("PUT", "/draft", seat, {"request": match.request(seat), "order": order}))


def test_the_first_response_has_the_board_and_the_socket_does_not_send_it_again(match):
    html = match.host.call("GET", f"/m/{match.id}", player=match.players["a"]).text
    assert re.search(r'id="status">\s*<strong role="status">Your move', html)
    watched = match.host.call("GET", f"/m/{match.id}").text
    digest = re.search(r'data-digest="(\w+)"', watched)[1]
    with page_of(match, digest=digest) as page:
        assert page.first_frames == []
    match.turn()
    with page_of(match, digest=digest) as page:
        (whole,) = page.first_frames
        assert "data-stub" not in whole


def test_a_match_that_is_closed_to_spectators_shows_them_no_board(host):
    match = host.seated(spectators=False)
    assert 'id="board"' not in host.call("GET", f"/m/{match.id}").text
    with host.http.websocket_connect(f"/m/{match.id}/live") as socket:
        socket.send_json({})
        assert socket.receive_json()["error"]["code"] == "no_spectators"


def test_a_line_of_chat_is_pushed_without_the_lines_before_it_or_the_game(host):
    match = duel(host)
    ok(match.say("a", "The first line"), 201)
    with page_of(match, "b") as page:
        ok(match.say("a", "The second line"), 201)
        frame = page.pushed()
        assert "The second line" in frame
        assert not any(part in frame for part in ("The first line", "<svg", "Your sheet"))
        assert "The first line" in page.html


@pytest.mark.rule("table-8")
def test_what_a_viewer_may_not_know_sends_their_page_nothing(host):
    match = host.seated(master=True, deadline=600)
    ok(match.order("a", GUARD))
    with page_of(match, "b") as opponent, page_of(match) as spectator, page_of(match, "master") as master:
        host.wait(7)
        ok(match.order("a", STRIKE))
        save_draft(match, "a", GUARD)
        line = ok(match.say("a", "Between us", channel="master"), 201)
        assert "Between us" in "".join(master.check())
        ok(match.call("DELETE", f"/chat/{line['id']}", "a"))
        assert opponent.check() == spectator.check() == opponent.check(afresh=True) == []


def test_a_draft_is_drawn_for_the_tab_that_saves_it_and_not_for_another(host):
    match = duel(host)
    move = match.state("a")["request"]["choices"][0]
    with page_of(match, "a") as saving, page_of(match, "a") as other:
        saving.socket.send_json({"type": "drafting"})
        save_draft(match, "a", move)
        assert " checked" in saving.pushed()
        ok(match.say("b", "Hello"), 201)
        assert " checked" not in other.pushed()


def test_news_that_has_been_overtaken_does_not_take_a_page_back(match):
    site, relay = match.host.site, Relay()
    earlier = site.matches.current(match.id)
    match.turn()
    with page_of(match, "a") as page:
        site.hub.show(earlier, relay)
        relay.send()
        page.socket.send_json({"type": "ping"})
        assert page.frames_until("pong") == page.check() == []


def test_spectators_share_one_drawing(match, monkeypatch):
    drawn, draw = [], page_view.draw
    monkeypatch.setattr(page_view, "draw", lambda *arguments: drawn.append(1) or draw(*arguments))
    with ExitStack() as pages:
        crowd = [pages.enter_context(page_of(match)) for _ in range(5)]
        drawn.clear()
        ok(match.say("a", "Hello"), 201)
        assert all("Hello" in page.pushed() for page in crowd)
        assert len(drawn) == 1


def test_a_closed_drawer_is_sent_once_it_is_opened(host):
    match = host.seated(master=True)
    match.turn()
    with page_of(match, "master", "ja") as page:
        assert 'id="amend-' not in page.html
        assert 'id="amend-' in "".join(page.open("corrections"))


def test_the_page_of_a_seat_that_changes_hands_is_refused_and_the_others_go_on(host):
    match = host.seated(master=True)
    with page_of(match, "a") as leaving, page_of(match, "b") as staying:
        ok(match.invite("master", "a"))
        assert leaving.frames_until("error") == []
        assert "Empty seat" in staying.pushed()


def test_a_page_hears_of_what_another_process_has_stored(open_host):
    match, other = open_host().seated(), open_host()
    with page_of(match) as page:
        ok(match.through(other).say("a", "From afar"), 201)
        match.host.site.hub.poll()
        assert "From afar" in page.pushed()


@pytest.mark.parametrize(
    "frame",
    [{"type": "order"}, [], {"type": "check", "number": 1, "opened": {"chat": 201}}],
    ids=["an order", "a list", "too many pages"],
)
def test_a_frame_that_no_page_sends_is_refused(match, frame):
    with page_of(match) as page:
        page.socket.send_json(frame)
        assert page.frames_until("error") == []
