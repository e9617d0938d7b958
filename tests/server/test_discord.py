import re
from contextlib import closing

import pytest

from tachiai.server.credentials import new_code
from tachiai.server.notices import discord as webhooks
from tachiai.server.notices.delivery import NoticeText
from tachiai.server.settings import Settings
from tachiai.store.contacts import Contact
from tachiai.table.time import HOUR
from tests.server.hosting import GUARD, RESIGN, STRIKE, ok, refusal
from tests.server.mocks import FORUM, HANGING, Discord, duel_with_a_fighter_named, is_shown_as_on

USER = "123456789012345678"


@pytest.fixture
def discord():
    with closing(Discord()) as mock:
        yield mock


@pytest.fixture
def host(open_host, discord):
    return open_host(webhook_hosts=(discord.host,), public_url="https://duel.example")


def register(host, url, player=None, user_id="", **options):
    body = {"url": url, "user_id": user_id}
    return host.call("PUT", "/api/player/notices/discord", body, player=player or new_code(), **options)


def followed_by_a(host, discord, *arguments, **table):
    """A match that has just begun, whose seat a has been greeted."""
    match, player = host.create(*arguments, **table), new_code()
    ok(register(host, discord.url(), player, USER))
    host.wait()
    assert len(discord.received()) == 1
    ok(match.join("b"))
    ok(match.join("a", player=player))
    return match


def assert_next_post_in(host, discord, seconds):
    host.wait(seconds - 0.5)
    assert discord.received() == []
    host.wait(0.5)
    assert discord.received()


def test_turn_deadline_and_result_are_each_told_once_with_the_match_and_no_secret(host, discord):
    match = followed_by_a(host, discord, pace="mail", deadline=4 * HOUR)
    ok(match.order("b", STRIKE))
    host.restart()
    host.wait(10)
    link = f"https://duel.example/m/{match.id}?openExternalBrowser=1"
    assert discord.received() == [
        {
            "content": f"<@{USER}> Your turn: A vs B\n{link}",
            "allowed_mentions": {"parse": [], "users": [USER]},
            "flags": 4,
            "path": "/api/webhooks/1/token?wait=true",
        }
    ]
    host.wait(3 * HOUR - 11)
    assert discord.received() == []
    host.wait(1)
    assert discord.headlines() == [f"<@{USER}> Deadline near"]
    ok(match.act("b", RESIGN))
    host.wait(HOUR)
    assert [post["content"] for post in discord.received()] == [f"<@{USER}> Result: A vs B\nWinners: a\n{link}"]


def test_nothing_is_sent_to_a_player_who_has_moved_lost_the_seat_or_stopped_notices(host, discord):
    moved, handed_over, stopped = (followed_by_a(host, discord, master=True) for _ in range(3))
    ok(moved.order("a", GUARD))
    ok(handed_over.join("master"))
    ok(handed_over.join("a", ok(handed_over.invite("master", "a"))["invite"]))
    ok(host.call("DELETE", "/api/player/notices/discord", player=stopped.players["a"]))
    host.wait(HOUR)
    assert discord.received() == []


def test_a_notice_is_in_the_language_of_the_page_that_asked_for_it(host, discord):
    ok(register(host, discord.url(), headers={"Accept-Language": "ja"}))
    host.wait()
    [post] = discord.received()
    assert (post["content"].isascii(), post["allowed_mentions"]) == (False, {"parse": [], "users": []})


def test_a_failure_is_retried_ever_later_through_a_restart_and_the_log_lacks_the_address(host, discord, caplog):
    discord.replies = [(500, {}, "")] * 3
    ok(register(host, discord.url("s3cret")))
    host.wait()
    discord.received()
    for seconds in (30, 60, 120):
        host.restart()
        assert_next_post_in(host, discord, seconds)
    host.wait(9 * HOUR)
    assert discord.received() == []
    assert "HTTP 500" in caplog.text
    assert "s3cret" not in caplog.text


def test_a_notice_is_given_up_after_16_attempts(host, discord):
    discord.replies = [(502, {}, "")] * 20
    ok(register(host, discord.url()))
    for _ in range(18):
        host.wait(2 * HOUR)
    assert len(discord.received()) == 16


@pytest.mark.parametrize(
    "reply",
    [
        (429, {"Retry-After": "90"}, '{"retry_after": 99.5}'),
        (429, {"Retry-After": "99.5"}, "<html>"),
        (200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "99.5"}, "{}"),
    ],
)
def test_a_rate_limit_holds_back_even_later_notices_to_that_webhook_and_no_other(host, discord, reply):
    discord.replies = [reply]
    for name in ("shared", "shared", "other"):
        ok(register(host, discord.url(name)))
        host.wait()
    assert [post["path"].split("/")[-1] for post in discord.received()] == ["shared?wait=true", "other?wait=true"]
    assert_next_post_in(host, discord, 99.5)


def test_a_global_rate_limit_holds_back_every_webhook(host, discord):
    discord.replies = [(429, {"X-RateLimit-Global": "true"}, '{"retry_after": 50, "global": true}')]
    for name in ("one", "other"):
        ok(register(host, discord.url(name)))
        host.wait()
    assert len(discord.received()) == 1
    assert_next_post_in(host, discord, 50)


def test_a_deleted_webhook_is_never_called_again(host, discord):
    match = followed_by_a(host, discord)
    discord.replies = [(404, {}, '{"message": "Unknown Webhook", "code": 10015}')]
    host.wait(60)
    ok(match.act("b", RESIGN))
    host.wait(HOUR)
    assert len(discord.received()) == 1


def test_a_forum_gets_one_thread_for_all_notices_until_that_is_deleted(host, discord):
    match, player = host.create(), new_code()
    ok(register(host, discord.url(FORUM), player))
    host.wait()
    assert discord.threads == {"700"}
    discord.received()
    host.restart()
    ok(match.join("a", player=player))
    ok(match.join("b"))
    host.wait(60)
    assert [post["path"] for post in discord.received()] == ["/api/webhooks/1/forum?thread_id=700&wait=true"]
    assert is_shown_as_on(host, player)
    discord.threads.clear()
    ok(match.act("b", RESIGN))
    host.wait()
    assert "Enter the address again" in host.call("GET", "/me", player=player).text


@pytest.mark.logs_error("this site cannot send by discord")
@pytest.mark.parametrize("reply", [(400, {}, '{"code": 160005}'), (500, {}, ""), (403, {}, "<html>"), (307, {}, "")])
def test_the_page_says_on_only_while_messages_get_through(host, discord, reply):
    match, player = host.create(), new_code()
    discord.replies = [reply]
    ok(register(host, discord.url(), player))
    assert not is_shown_as_on(host, player)
    host.wait()
    assert not is_shown_as_on(host, player)
    ok(match.join("a", player=player))
    ok(match.join("b"))
    host.wait(60)
    assert is_shown_as_on(host, player)
    discord.replies = [reply]
    ok(match.act("b", RESIGN))
    host.wait()
    assert not is_shown_as_on(host, player)


def test_the_page_does_not_say_on_for_a_host_that_the_operator_no_longer_allows(host, discord, open_host):
    ok(register(host, discord.url(), player := new_code()))
    host.wait()
    assert is_shown_as_on(host, player)
    assert not is_shown_as_on(open_host(webhook_hosts=("chat.example",)), player)


def test_a_redirect_is_not_followed(host, discord):
    discord.replies = [(307, {"Location": discord.url("elsewhere")}, "")]
    ok(register(host, discord.url()))
    host.wait()
    host.wait(HOUR)
    assert len(discord.received()) == 1


@pytest.mark.parametrize("name", ["@everyone", "<img src=x onerror=alert(1)>", "One\n# Two", "[x](https://x.example)"])
def test_a_fighters_name_stays_text_and_mentions_nobody(host, discord, name):
    match = followed_by_a(host, discord, "gamebook", duel_with_a_fighter_named(name))
    ok(match.act("b", RESIGN))
    host.wait()
    [post] = discord.received()
    headline, detail, _ = post["content"].removeprefix(f"<@{USER}> ").split("\n")
    for line in (headline, detail):
        assert " ".join(name.split()) in re.sub(r"\\(.)|\u200b", r"\1", line)
        assert not re.search(r"@\w|(?<!\\)[<\[#]|://", line)
    assert post["allowed_mentions"] == {"parse": [], "users": [USER]}


def test_a_long_notice_is_cut_to_2000_characters_and_keeps_its_link(host, discord):
    contact = Contact(player="", channel="discord", address=discord.url(), language="en", status="active", set_at=0)
    webhooks.send(host.settings, contact, NoticeText("*" * 1500, "剣" * 1500, "https://duel.example/m/x"))
    [post] = discord.received()
    assert (len(post["content"]), post["content"].split("\n")[-1]) == (2000, "https://duel.example/m/x")


@pytest.mark.long
def test_a_hanging_webhook_delays_no_order_and_nobody_elses_notice(open_host, discord):
    host = open_host(webhook_hosts=(discord.host,), background=True)
    match = host.seated()
    for player in (match.players["a"], *(new_code() for _ in range(9))):
        ok(register(host, discord.url(HANGING), player))
    assert HANGING in discord.posts.get(timeout=30)["path"]
    ok(register(host, discord.url("prompt")))
    match.turn()
    # Less than the time-out that would free a lone sender.
    assert "prompt" in discord.posts.get(timeout=8)["path"]
    discord.ended.set()


def test_a_webhook_is_refused_unless_the_operator_allows_its_host(host, discord, open_host):
    assert refusal(register(open_host("plain"), discord.url())) == (409, "turned_off")
    assert refusal(register(host, "https://other.example/api/webhooks/1/t")) == (422, "bad_webhook")
    assert refusal(register(host, discord.url(), user_id="everyone")) == (422, "bad_user_id")


def test_a_host_that_the_operator_no_longer_allows_is_not_called(host, discord, open_host):
    ok(register(host, discord.url()))
    open_host(webhook_hosts=()).wait()
    assert discord.received() == []


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://chat.example/api/webhooks/1/a-b_c", True),
        ("https://chat.example/api/v10/webhooks/1/t?thread_id=2", True),
        ("http://chat.example/api/webhooks/1/t", False),
        ("https://chat.example:8443/api/webhooks/1/t", False),
        ("https://chat.example.other.example/api/webhooks/1/t", False),
        ("https://chat.example@other.example/api/webhooks/1/t", False),
        ("https://other.example\\@chat.example/api/webhooks/1/t", False),
        ("https://chat.example/api/webhooks/1/../../users", False),
        ("https://chat.example/api/webhooks/1/t\n", False),
    ],
)
def test_which_addresses_are_allowed(url, allowed):
    assert webhooks.is_allowed(url, Settings(database="", webhook_hosts=("chat.example",))) is allowed
