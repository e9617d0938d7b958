import re

import pytest

from tachiai.server.credentials import new_code
from tachiai.server.notices import greetings
from tachiai.table.moments import DAY, HOUR
from tests.server.hosting import RESIGN, ok, refusal
from tests.server.mocks import Mailbox, duel_with_a_fighter_named

ADDRESS = "player@home.example"


@pytest.fixture
def mailbox():
    with Mailbox().running() as mock:
        yield mock


@pytest.fixture
def host(open_host, mailbox):
    return open_host(smtp=mailbox.settings)


def register(host, address=ADDRESS, player=None, **options):
    return host.call("PUT", "/api/player/notices/email", {"address": address}, player=player or new_code(), **options)


def confirm(host, player, code):
    return host.call("POST", "/api/player/notices/email/confirm", {"code": code}, player=player)


def code_sent(host, mailbox):
    host.wait()
    return re.search("[0-9A-Z]{4}-[0-9A-Z]{4}", mailbox.mails.pop()[1].get_content())[0]


def test_nothing_but_the_code_is_sent_until_its_own_player_confirms_the_address(host, mailbox):
    match, later = host.seated(), host.create()
    player = match.players["a"]
    ok(register(host, player=player))
    code = code_sent(host, mailbox)
    assert refusal(confirm(host, player, "AAAA-AAAA")) == refusal(confirm(host, new_code(), code)) == (403, "bad_code")
    ok(match.act("b", RESIGN))
    host.wait(HOUR)
    assert mailbox.mails == []
    ok(confirm(host, player, code.lower()))
    ok(later.join("a", player=player))
    ok(later.join("b"))
    host.wait(60)
    [(recipients, mail)] = mailbox.mails
    assert (recipients, mail["Subject"], mail["From"]) == ([ADDRESS], "Your turn: A vs B", mailbox.settings.sender)
    assert f"/m/{later.id}" in mail.get_content()


@pytest.mark.parametrize("name", ["騎士\nBcc: x@other.example", "=?utf-8?q?x=0ABcc:_x@other.example?=", "<b>"])
def test_a_fighters_name_stays_text_in_a_mail(host, mailbox, name):
    match = host.seated("gamebook", duel_with_a_fighter_named(name))
    ok(register(host, player=match.players["a"], headers={"Accept-Language": "ja"}))
    ok(confirm(host, match.players["a"], code_sent(host, mailbox)))
    ok(match.act("b", RESIGN))
    host.wait()
    [(recipients, mail)] = mailbox.mails
    assert (recipients, mail["Bcc"], mail.get_content_type()) == ([ADDRESS], None, "text/plain")
    assert re.fullmatch("結果.*", mail["Subject"])
    assert name in mail.get_content().replace("\r\n", "\n")


def test_one_mailbox_gets_three_confirmations_a_day_whoever_asks_and_however_it_is_spelt(host, mailbox):
    player = new_code()
    ok(register(host, player=player))
    assert refusal(register(host, player=player)) == (429, "too_soon")
    for spelling in ("PLAYER@home.example", "play.er+1@home.example"):
        ok(register(host, spelling))
    host.wait(DAY - 1)
    host.restart()
    assert refusal(register(host)) == (429, "too_soon")
    assert len(mailbox.mails) == 3
    ok(register(host, "another@home.example"))
    host.wait(1)
    ok(register(host))


def test_a_site_sends_only_so_many_confirmations_an_hour(host, monkeypatch):
    monkeypatch.setattr(greetings, "MOST_AN_HOUR_IN_ALL", 2)
    assert [register(host, f"{name}@home.example").status_code for name in "abc"] == [200, 200, 429]
    host.wait(HOUR)
    ok(register(host))


@pytest.mark.parametrize(("reply", "delivered"), [("451 Try later", 1), ("550 No such user", 0)])
def test_a_passing_refusal_is_retried_and_a_final_one_is_not(host, mailbox, reply, delivered):
    mailbox.replies = [reply]
    ok(register(host))
    host.wait()
    host.wait(30)
    assert len(mailbox.mails) == delivered


def test_mail_waits_for_a_server_that_is_down(open_host):
    mailbox = Mailbox()
    host = open_host(smtp=mailbox.settings)
    ok(register(host))
    host.wait()
    with mailbox.running():
        host.wait(30)
    assert len(mailbox.mails) == 1


def test_a_bad_address_and_a_site_without_mail_are_refused(host, open_host):
    for address in ("", "player", "a@b.example, c@d.example", "a@b.example\nBcc: c@d.example"):
        assert refusal(register(host, address)) == (422, "bad_address")
    assert refusal(register(open_host("plain"))) == (409, "turned_off")
