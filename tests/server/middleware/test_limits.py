import json
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from tachiai.cli.serve.limits import limits_from
from tachiai.server.credentials import new_code
from tachiai.server.errors import TooManyError
from tachiai.server.middleware import bodies, quotas, rate_limit
from tachiai.server.middleware.limits import LIFTED, Limits
from tachiai.server.middleware.rate_limit import RateLimit
from tachiai.text import Message
from tests.server.hosting import GUARD, RESIGN, Match, next_of, ok, refusal
from tests.server.middleware.visiting import CLUB, STRANGER, visitor

TOO_MANY = (429, "too_many")
BOTS = {"game": "tiny", "bots": {"a": None, "b": None}}


def statuses(client, times, method="GET", path="/healthz", body=None, **options):
    return [client.call(method, path, body, **options).status_code for _ in range(times)]


def test_an_allowance_comes_back_evenly_and_a_refusal_costs_nothing():
    now = 0.0
    rate = RateLimit(2, 60, Message("Slow down."), lambda: now)
    rate.spend(CLUB)
    rate.spend(CLUB)
    for now, wait in ((0.0, 30), (15.0, 15)):  # noqa: B007 (the clock reads it)
        with pytest.raises(TooManyError) as refused:
            rate.spend(CLUB)
        assert refused.value.retry_after == wait
    now = 30.0
    rate.spend(CLUB)
    now = 10_000.0
    rate.spend(CLUB)
    rate.spend(CLUB)
    with pytest.raises(TooManyError):
        rate.spend(CLUB)


def test_only_so_many_clients_are_remembered(monkeypatch):
    monkeypatch.setattr(rate_limit, "CLIENTS_REMEMBERED", 2)
    rate = RateLimit(1, 60, Message("Slow down."), lambda: 0.0)
    for client in "abca":
        rate.spend(client)
    with pytest.raises(TooManyError):
        rate.spend("c")


def test_one_address_is_refused_in_its_own_language_and_another_goes_on(open_host):
    host = open_host(limits=Limits(requests=2))
    club = visitor(host, CLUB)
    assert statuses(club, 3) == [200, 200, 429]
    response = club.call("GET", "/api/me/matches", headers={"Accept-Language": "ja"})
    assert refusal(response) == TOO_MANY
    assert "アクセスが多すぎます" in response.json()["error"]["message"]
    assert 0 < int(response.headers["Retry-After"]) == response.json()["error"]["retry_after"] <= 30
    page = club.call("GET", "/", headers={"Accept": "text/html"})
    assert (page.status_code, "<html" in page.text, "Too many requests" in page.text) == (429, True, True)
    assert statuses(visitor(host, STRANGER), 1) == [200]


def test_a_home_cannot_multiply_its_share_by_its_ipv6_addresses(open_host):
    host = open_host(limits=Limits(requests=1))
    addresses = ("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1")
    assert [statuses(visitor(host, address), 1) for address in addresses] == [[200], [429], [200]]


def test_a_program_on_this_computer_is_not_limited_unless_it_may_be_a_proxy(open_host):
    direct, proxied = (open_host(limits=Limits(requests=1), behind_proxy=each) for each in (False, True))
    assert statuses(visitor(direct, "127.0.0.1"), 2) == [200, 200]
    assert statuses(visitor(direct, "127.0.0.1", x_forwarded_for="127.0.0.1"), 2) == [200, 429]
    assert statuses(visitor(proxied, "127.0.0.1"), 2) == [200, 429]


@pytest.mark.parametrize(("peer", "expected"), [("127.0.0.1", 200), ("10.0.0.7", 200), ("10.0.1.7", 429)])
def test_only_a_trusted_proxy_can_say_whom_it_speaks_for(open_host, peer, expected):
    host = open_host(limits=Limits(requests=1), trusted_proxies=("10.0.0.0/24",))
    assert statuses(visitor(host, peer, x_forwarded_for=CLUB), 1) == [200]
    assert statuses(visitor(host, peer, x_forwarded_for=f"{STRANGER}, {CLUB}"), 1) == [429]
    assert statuses(visitor(host, peer, x_forwarded_for=STRANGER), 1) == [expected]


def test_new_matches_are_limited_and_those_between_bots_more_so(open_host):
    club = visitor(open_host(limits=Limits(matches=3, bot_matches=1)), CLUB)
    assert statuses(club, 2, "POST", "/api/matches", {"game": "chess"}) == [422, 422]
    assert statuses(club, 1, "POST", "/api/matches", BOTS) == [201]
    assert statuses(club, 1, "POST", "/api/matches", BOTS | {"table": {"master": True}}) == [429]
    assert statuses(club, 3, "POST", "/api/matches", {"game": "tiny", "bots": {"b": None}}) == [201, 201, 429]


def test_a_battle_by_post_is_no_match_between_bots(open_host):
    club = visitor(open_host(limits=Limits(matches=3, bot_matches=1)), CLUB)
    assert statuses(club, 4, "POST", "/mail/matches", {}) == [201, 201, 201, 429]


def test_a_rematch_counts_as_a_new_match_but_following_one_does_not(open_host):
    host = open_host(limits=Limits(matches=1))
    match = visitor(host, CLUB).seated()
    ok(match.act("a", RESIGN))
    assert refusal(match.call("POST", "/rematch", "a", {})) == TOO_MANY
    again = match.through(visitor(host, STRANGER)).rematch("b")
    assert match.rematch("a")["id"] == again["id"]


def test_a_seat_that_floods_the_chat_can_still_move_and_silences_nobody(open_host):
    match = open_host(limits=Limits(chat=1)).seated()
    ok(match.say("a", "One"), 201)
    assert refusal(match.say("a", "Two")) == TOO_MANY
    ok(match.say("b", "Three"), 201)
    ok(match.order("a", GUARD))
    assert [line["text"] for line in match.get("/chat", "b")] == ["One", "Three"]


def test_sockets_are_limited_for_an_address_and_for_the_site(open_host):
    host = open_host(limits=Limits(sockets=1, all_sockets=2))
    created = host.create().created
    club, stranger, third = (Match(visitor(host, each), created) for each in (CLUB, STRANGER, "203.0.113.3"))

    def first_frame(match):
        with match.socket() as socket:
            return socket.receive_json()

    with club.socket() as open_one:
        open_one.receive_json()
        refused = first_frame(club)
        assert (refused["status"], "Close some tabs" in refused["error"]["message"]) == (429, True)
        with stranger.socket() as open_two:
            open_two.receive_json()
            assert "full" in first_frame(third)["error"]["message"]
    assert first_frame(club)["type"] == "state"


def test_a_frame_past_the_limit_is_refused_by_its_key_and_not_applied(open_host):
    host = open_host(limits=Limits(requests=20))
    match = visitor(host, STRANGER).seated()
    club = visitor(host, CLUB)
    with match.through(club).socket("a") as socket:
        request = socket.receive_json()["request"]["id"]
        assert 429 in statuses(club, 25)
        socket.send_json({"request": request, "order": GUARD, "key": "late"})
        frame = next_of(socket, "error", "ack")
    assert (frame["status"], frame["key"]) == (429, "late")
    assert match.state("a")["sealed"] is None


def test_uploads_have_a_rate_of_their_own(open_host):
    club = visitor(open_host(limits=Limits(uploads=1)), CLUB)
    assert statuses(club, 2, "POST", "/api/books/check", content=b"?") == [422, 429]
    assert statuses(club, 1) == [200]


@pytest.mark.parametrize(("path", "size"), [("/api/matches", 2_000_001), ("/api/records/verify", 20_000_001)])
def test_a_body_past_its_size_is_refused_with_the_limit(host, path, size):
    response = host.call("POST", path, content=b" " * size)
    assert refusal(response) == (413, "too_large")
    assert format(size - 1, ",") in response.text


def test_bodies_in_memory_are_limited_but_an_order_always_fits(open_host, monkeypatch):
    monkeypatch.setattr(quotas, "BODY_BYTES_IN_ALL", 3 * bodies.UNCOUNTED_BYTES)
    host = open_host()
    match, padded = host.seated(), json.dumps({"game": "tiny"}).encode() + b" " * 2 * bodies.UNCOUNTED_BYTES
    assert statuses(host, 2, "POST", "/api/matches", content=padded) == [201, 201]
    host.site.quotas.body_bytes.take(STRANGER, 3 * bodies.UNCOUNTED_BYTES)
    assert statuses(host, 1, "POST", "/api/matches", content=padded) == [429]
    ok(match.order("a", GUARD))


def zip_bomb():
    with zipfile.ZipFile(workbook := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 6_000_000)
    return workbook.getvalue()


OVERSIZED = {
    "book.xlsx": (zip_bomb, "once unpacked"),
    "book.toml": (lambda: b"#" * 1_000_001, "1,000,000 bytes"),
    "book.csv": (lambda: b"format,gamebook/1\n" + b"1,2\n" * 25_001, "50,000"),
}


@pytest.mark.parametrize("path", ["/api/books/check", "/api/shelf"])
@pytest.mark.parametrize("name", OVERSIZED)
def test_a_file_past_a_size_gives_413_and_names_the_size(host, path, name):
    make, reason = OVERSIZED[name]
    options = {"player": new_code(), "content": make(), "headers": {"Content-Type": "application/json"}}
    response = host.call("POST", f"{path}?filename={name}", **options)
    assert refusal(response) == (413, "too_large")
    assert reason in response.text


def test_a_small_picture_that_unpacks_to_a_huge_one_is_refused(host):
    Image.new("1", (8000, 8000)).save(picture := BytesIO(), "PNG")
    options = {"player": new_code(), "content": picture.getvalue(), "headers": {"Content-Type": "application/json"}}
    assert refusal(host.call("POST", "/api/pictures", **options)) == (413, "too_large")


def test_limits_are_changed_in_the_order_given():
    assert limits_from(["bot-matches=5", " ＣＨＡＴ ＝ ０"]) == Limits(bot_matches=5, chat=0)
    assert limits_from(["chat=5", "none"]) == LIFTED
