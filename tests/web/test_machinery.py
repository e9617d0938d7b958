"""The table's machinery stays folded away: its hashes and links, objections against bots, and offers as rulings."""

import re

import pytest

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT
from tests.web.test_match_pages import Sitter, everyone

FOLDED = re.compile(r'<(li|p|span)\b[^>]*class="[^"]*machinery".*?</\1>', re.DOTALL)
MACHINERY = re.compile(r"\b[0-9a-f]{64}\b|\btable-(?:1|12)\b")


def text_of(page):
    return " ".join(re.sub(r"<style.*?</style>|<[^>]+>", " ", page, flags=re.DOTALL).split())


def seated(new_browser, game, bots=(), **table):
    body = {"game": game, "bots": dict.fromkeys(bots, "steady"), "table": table}
    created = new_browser().post("/api/matches", json=body).json()
    return [Sitter(new_browser(), created["id"], invite) for invite in created["invites"].values()]


def act(sitter, **act):
    sitter.client.post(f"{sitter.api}/acts", json={"act": act}, headers=sitter.headers).raise_for_status()


@pytest.mark.rule("table-12")
@pytest.mark.parametrize("game", ["gamebook", "mecha", "dream"])
def test_hashes_and_routine_links_are_only_in_what_is_folded(new_browser, game):
    player, *_ = seated(new_browser, game)
    replays = [player.client.get(f"{player.page}/{name}").text for name in ("replay", "replay.html")]
    logs = [player.client.get(f"{player.page}/{name}").raise_for_status().text for name in ("log.txt", "log.html")]
    for page in (player.board(), *replays, *logs):
        assert not MACHINERY.findall(text_of(FOLDED.sub("", page)))
    for page in replays:
        assert 'id="unfolder"' in page
        assert "table-1" in text_of(page)
        assert ("The hash of the seed" in page) == (game != "gamebook")


@pytest.mark.rule("table-9")
@pytest.mark.parametrize(("master", "is_alone"), [(False, True), (True, False)])
def test_one_who_is_alone_with_a_bot_is_told_of_no_objection(new_browser, master, is_alone):
    player, *_ = seated(new_browser, "gamebook", bots="b", master=master)
    act(player, resign=True)
    text = text_of(player.board())
    assert ["Object to this ruling" in text, "open to objection" in text] == [not is_alone] * 2
    assert "Accept the result" not in text
    assert ("Correct a ruling" in text) == is_alone


@pytest.mark.rule("duel-21")
def test_a_draw_offer_is_in_the_status_and_the_title_and_leaves_the_last_blow_on_show(new_browser):
    aoi, beni, spectator = everyone(new_browser)
    aoi.seal(STRIKE)
    beni.seal(WAIT)
    act(beni, draw=True)
    board = aoi.board()
    assert 'data-headline="Beni offers a draw."' in board
    assert "Beni offers a draw. Accept it, or play on" in board
    assert text_of(board).index("Accept the draw") < text_of(board).index("Beni takes 5 damage")
    assert "Take back the offer" in beni.board()
    assert "Accept the draw" not in spectator.board()
    act(aoi, draw=False)
    latest = aoi.board().partition('id="latest"')[2].partition('id="history"')[0]
    assert "Beni takes 5 damage" in latest


@pytest.mark.rule("match-7")
def test_an_offer_to_resign_is_in_the_enemys_status_and_title(new_browser):
    kestrel, hornet = seated(new_browser, "mecha")
    act(kestrel, resign=True)
    assert 'data-headline="Kestrel offers to resign."' in hornet.board()
    assert "Accept the resignation" in hornet.board()
    assert "Accept the resignation" not in kestrel.board()
