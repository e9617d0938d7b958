import re

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.hosting import Match, ok, refusal
from tests.server.middleware.visiting import CLUB, visitor

PUBLIC = "https://duel.example/games"
NEW = {"game": "tiny"}


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("https://duel.example", 201),
        ("https://other.example", 403),
        ("https://duel.example.other.example", 403),
        ("https://duel.example:8443", 403),
        ("http://duel.example", 403),
        ("null", 403),
    ],
)
def test_only_the_sites_own_pages_may_change_anything(open_host, origin, status):
    browser = visitor(open_host(public_url="https://duel.example"), CLUB, "http://duel.example", origin=origin)
    assert browser.call("POST", "/api/matches", NEW).status_code == status
    assert browser.call("GET", "/healthz").status_code == 200


def test_another_sites_page_cannot_open_a_socket(host, match):
    with match.through(visitor(host, CLUB, origin="http://testserver")).socket() as socket:
        assert socket.receive_json()["type"] == "state"
    with pytest.raises(WebSocketDisconnect), match.through(visitor(host, CLUB, origin="http://other.example")).socket():
        pass


@pytest.mark.parametrize("name", ["localhost:8000", "192.168.0.5", "[::1]:8000", "laptop.local", "Club.example."])
def test_it_answers_to_addresses_local_names_and_those_it_was_given(open_host, name):
    ok(open_host(allowed_hosts=("club.example",)).call("GET", "/healthz", headers={"Host": name}))


@pytest.mark.parametrize("name", ["other.example", "localhost.other.example", "a/b", "[", "localhost:x", ""])
def test_it_does_not_answer_to_a_name_that_a_stranger_pointed_here(host, name):
    assert refusal(host.call("GET", "/healthz", headers={"Host": name})) == (400, "bad_host")
    assert host.call("GET", "/", headers={"Host": name, "Accept": "text/html"}).status_code == 400


@pytest.mark.parametrize("path", ["/", "/healthz", "/static/icon.svg", "/nowhere", "/api/matches/none"])
def test_every_answer_has_the_strict_policy(host, path):
    headers = host.call("GET", path).headers
    policy = dict(part.strip().split(" ", 1) for part in headers["Content-Security-Policy"].split(";"))
    assert (policy["default-src"], policy["frame-ancestors"], policy["base-uri"]) == ("'self'", "'none'", "'none'")
    assert "unsafe" not in str(policy)
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_behind_a_tls_proxy_cookies_are_secure_and_invites_use_https(host):
    proxied = visitor(host, "127.0.0.1", "http://duel.example", x_forwarded_proto="https")
    assert "Secure" in proxied.call("GET", "/").headers["Set-Cookie"]
    assert proxied.create().created["links"]["a"].startswith("https://duel.example/m/")
    assert "Secure" not in visitor(host, CLUB, x_forwarded_proto="https").call("GET", "/").headers["Set-Cookie"]


@pytest.mark.parametrize("passed_on", ["/games", ""])
def test_under_a_prefix_it_works_whether_or_not_the_proxy_takes_it_off(open_host, passed_on):
    browser = visitor(open_host(public_url=PUBLIC), "127.0.0.1", "http://duel.example")
    front = browser.call("GET", f"{passed_on}/")
    links = re.findall(r'(?:href|src)="(/[^"]*)', front.text)
    assert links
    for link in links:
        assert link.startswith("/games/")
        assert browser.call("GET", passed_on + link.removeprefix("/games")).status_code == 200, link
    assert "Path=/games;" in front.headers["Set-Cookie"]
    assert ok(browser.call("GET", f"{passed_on}/openapi.json"))["servers"] == [{"url": "/games"}]
    assert refusal(browser.call("GET", f"{passed_on}/api/nothing")) == (404, "not_found")
    moved = browser.call("GET", f"{passed_on}/me/", follow_redirects=False)
    assert moved.headers["Location"] == f"{PUBLIC}/me"

    match = Match(browser, ok(browser.call("POST", f"{passed_on}/api/matches", NEW), 201))
    assert match.created["links"]["a"].startswith(f"{PUBLIC}/m/{match.id}?")
    match.path = passed_on + match.path
    with match.socket() as socket:
        assert socket.receive_json()["type"] == "state"
