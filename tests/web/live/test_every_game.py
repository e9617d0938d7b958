"""However a match goes, the frames leave each page showing just what drawing it whole would."""

import random
from contextlib import ExitStack, closing

import pytest

from tests.crossing.players import order_for
from tests.server.hosting import Host, drawers_in, ok
from tests.web.live.pushed_page import as_seen, page_of

TEAMS = {
    seat: {"book": book, "team": team}
    for seat, book, team in zip("abc", ("knight", "ogre", "witch"), "112", strict=True)
}


def give_an_order(match, game, chance):
    asked = {seat: state for seat in match.players if (state := match.state(seat))["request"]}
    if asked:
        seat = chance.choice(sorted(asked))
        order, request = order_for(game, asked[seat], chance.randrange(100)), asked[seat]["request"]["id"]
        ok(match.order(seat, order, request))


def say(match, _game, chance):
    ok(match.say(chance.choice(sorted(match.players)), f"<b>{chance.random()}</b> שלום"), 201)


def unsay(match, _game, chance):
    if lines := match.get("/chat", "master"):
        ok(match.call("DELETE", f"/chat/{chance.choice(lines)['id']}", "master"))


def go_back(match, _game, _chance):
    if (table := match.table("master"))["last_ruling"] in table["open_steps"]:
        ok(match.go_back())


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 20))])
@pytest.mark.parametrize(
    ("game", "setup"),
    [("gamebook", None), ("gamebook", {"fighters": TEAMS}), ("dream", "sparring"), ("mecha", {"scenario": "pairs"})],
    ids=["duel", "teams", "dream", "mecha"],
)
def test_frames_add_up_to_the_whole_board(tmp_path, game, setup, seed):
    chance = random.Random(seed)
    with closing(Host(tmp_path / "site.db")) as host, ExitStack() as sockets:
        match = host.seated(game, setup, master=True)
        viewers = [(None, "en"), ("master", "ja"), (next(iter(match.players)), "ja")]
        pages = [sockets.enter_context(page_of(match, *viewer)) for viewer in viewers]
        for happening in chance.sample([*[give_an_order] * 10, say, say, unsay, go_back], 14):
            happening(match, game, chance)
            page = chance.choice(pages)
            if closed := sorted(drawers_in(page.html) - set(page.opened)):
                page.open(chance.choice(closed))
            for page in pages:
                page.check()
                assert as_seen(page.html) == as_seen(page.drawn_whole())
