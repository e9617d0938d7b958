"""A call goes out at once, on every channel that its player has."""

from contextlib import closing

import pytest

from tests.server import test_discord, test_mail
from tests.server.hosting import ok
from tests.server.mocks import Discord, Mailbox


@pytest.mark.rule("table-14")
@pytest.mark.parametrize("called", ["b", "master"])
def test_a_call_reaches_discord_and_mail_and_says_how_long_there_is(open_host, called):
    with closing(Discord()) as discord, Mailbox().running() as mailbox:
        host = open_host(webhook_hosts=(discord.host,), smtp=mailbox.settings)
        match = host.seated(master=True, pace="mail")
        if called == "master":
            ok(match.command("master", "pause"))
        player = match.players[called]
        ok(test_discord.register(host, discord.url(), player))
        ok(test_mail.register(host, player=player))
        ok(test_mail.confirm(host, player, test_mail.code_sent(host, mailbox)))
        discord.received()
        ok(match.command("a", "call", seat=called))
        host.wait()
        [post], [(_, mail)] = discord.received(), mailbox.mails
        assert "You are being called" in post["content"]
        assert mail["Subject"] == "You are being called: A vs B"
        assert all("within 3 days" in text for text in (post["content"], mail.get_content()))
