from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.server.mocks import FORUM, Discord
from tests.serving import Server

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_the_page_tells_how_the_test_message_fared_with_no_reload(visit, tmp_path):
    with closing(Discord()) as discord, Server(tmp_path, "--webhook-host", discord.host) as server:
        player = visit(server.url)
        player.page.goto("/me")
        discord.replies = [(400, {}, '{"code": 160005}')]
        player.fill("Webhook URL", discord.url("locked"))
        player.press("Save, and send a test")
        expect(player("main")).to_contain_text("Messages are not getting through")
        expect(player("main .badge")).to_have_count(0)

        player.fill("Webhook URL", discord.url(FORUM))
        player.press("Save, and send a test")
        expect(player("main .badge")).to_have_text("On")
        assert len(discord.threads) == 1
