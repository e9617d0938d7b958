import re

import pytest

from tachiai.server.credentials import new_code
from tachiai.server.notices import first_message
from tachiai.table.time import DAY, HOUR
from tests.server.hosting import RESIGN, ok, refusal
from tests.server.mocks import Mailbox, duel_with_a_fighter_named, is_shown_as_on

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
    monkeypatch.setattr(first_message, "MOST_AN_HOUR_IN_ALL", 2)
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


def subscribed_to_a_result(host, mailbox):
    match = host.seated()
    ok(register(host, player=match.players["a"]))
    ok(confirm(host, match.players["a"], code_sent(host, mailbox)))
    ok(match.act("b", RESIGN))
    return match.players["a"]


@pytest.mark.long
@pytest.mark.logs_error("this site cannot send by email")
@pytest.mark.parametrize(
    "reply",
    [
        "530 5.7.0 Authentication required",
        "530 Must issue a STARTTLS command first",
        f"554 5.7.1 <{ADDRESS}>: Relay access denied",
        f"454 4.7.1 <{ADDRESS}>: Relay access denied",
        "550 5.7.64 TenantAttribution",
        "550 relay not permitted",
        "553 sorry, that domain isn't in my list of allowed rcpthosts (#5.7.1)",
        "550 Administrative prohibition",
        "553 5.1.8 Domain of that address does not exist",
        "550 5.1.0 <referee@site.example>: Sender address rejected: User unknown",
    ],
)
def test_the_operators_fault_is_told_to_the_operator_and_costs_the_player_nothing(host, mailbox, caplog, reply):
    player = subscribed_to_a_result(host, mailbox)
    mailbox.replies = [reply] * 18
    for _ in range(18):
        host.wait(2 * HOUR)
    assert (mailbox.replies, is_shown_as_on(host, player)) == ([], False)
    host.wait(240)
    assert [mail["Subject"] for _, mail in mailbox.mails] == ["Result: A vs B"]
    assert is_shown_as_on(host, player)
    told = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert "--smtp" in told[0]
    assert reply.split()[-1] in told[0]
    assert ADDRESS not in caplog.text


@pytest.mark.parametrize(
    ("reply", "is_final"),
    [
        (f"550 5.1.1 <{ADDRESS}>: Recipient address rejected: User unknown in relay recipient table", True),
        ("550 <sender@home.example> is not known here", True),
        ("550 No such user here, says 10.5.7.1", True),
        ("552 5.2.2 Mailbox full", False),
    ],
)
def test_only_a_mailbox_that_is_gone_unsubscribes_its_player(host, mailbox, reply, is_final):
    player = subscribed_to_a_result(host, mailbox)
    mailbox.replies = [reply]
    host.wait()
    host.wait(30)
    assert ("Enter the address again" in host.call("GET", "/me", player=player).text) is is_final
    assert len(mailbox.mails) == (0 if is_final else 1)


@pytest.mark.logs_error("this site cannot send by email")
def test_a_code_that_cannot_be_sent_is_said_so_holds_up_nobody_and_is_given_up_after_three_days(host, mailbox):
    mailbox.replies = ["554 5.7.1 Not to that domain"]
    ok(register(host, "someone@barred.example", player := new_code()))
    ok(register(host))
    host.wait()
    assert len(mailbox.mails) == 1
    mailbox.replies = ["554 5.7.1 Not to that domain"]
    host.wait(30)
    assert "not getting through" in host.call("GET", "/me", player=player).text
    host.wait(3 * DAY)
    assert "Enter the address again" in host.call("GET", "/me", player=player).text


@pytest.mark.logs_error("this site cannot send by email")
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
