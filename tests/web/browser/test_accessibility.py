"""axe-core on every page, in both languages."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tachiai.server.calls import PLAYER_COOKIE
from tachiai.web.app import page_routes
from tests.proof.world import World
from tests.server.hosting import RESIGN, Client, ok
from tests.web.browser.person import DESKTOP, PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
FRAGMENTS = ("/board", "/door", "/replay/frame", "/trays", "/dream/editor", "/room", "/plans/text")
ROUTES = [each.path for routes in page_routes() for each in routes.endpoints if each.method == "GET"]
PAGE_ROUTES = [path for path in ROUTES if "." not in path and not path.endswith(FRAGMENTS)]
# One route draws several quite different pages.
KINDS = {
    "/m/{id}": ["gamebook", "gamebook master", "invited", "mecha", "guided", "dream", "dream master"],
    "/m/{id}/replay": ["finished", "mecha"],
    "/m/{id}/dream/campaign": ["dream master"],
    "/m/{id}/coach": ["finished"],
    "/m/{id}/mail": ["mecha master"],
    "/shelf/{id}/edit": ["book.toml", "unit.toml", "map.toml", "skills.toml"],
    "/m/{id}/dream/content": ["dream master"],
    "/shelf/{id}/entry": ["move-24", "row-2"],
}
CASES = [(path, kind) for path in PAGE_ROUTES for kind in KINDS.get(path, ["gamebook"])]


@pytest.fixture(scope="module")
def world(server):
    return World(Client(server.http))


def address_of(world, path, kind):
    if kind.endswith(".toml"):
        return path.format(id=world.shelve(kind))
    if path.endswith("/entry"):
        return f"{world.address(path)}?step={kind}"
    if not path.startswith("/m/"):
        return world.address(path)
    game = kind.split()[0]
    game, setup = {"guided": ("mecha", "guided"), "finished": ("gamebook", None)}.get(game, (game, None))
    if kind == "invited":
        return "/m/" + world.host.create("gamebook", player=world.player).id
    match = world.host.create(game, setup, master=kind.endswith("master") or game == "dream", player=world.player)
    own = "master" if kind.endswith("master") else next(seat for seat in match.invites if seat != "master")
    for seat in match.invites:
        ok(match.join(seat, player=world.player if seat == own else None))
    if kind == "finished":
        match.turn()
        ok(match.act("b", RESIGN))
    return path.format(id=match.id)


@pytest.mark.parametrize(("path", "kind"), CASES)
def test_axe_finds_nothing_serious(visit, server, world, path, kind):
    person, address, found = visit(server.url), address_of(world, path, kind), []
    person.context.add_cookies([{"name": PLAYER_COOKIE, "value": world.player, "url": server.url}])
    for language, screen in (("en", DESKTOP), ("ja", PHONE)):
        person.page.set_viewport_size(screen)
        assert person.page.goto(f"{address}{'&' if '?' in address else '?'}lang={language}").status == 200
        assert person("html").get_attribute("lang") == language
        if path == "/m/{id}":
            person.status.wait_for()
        for violation in Axe().run(person.page).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found += [
                    (language, violation["id"], each["html"], each["failureSummary"]) for each in violation["nodes"]
                ]
    assert not found, "\n".join(map(str, found[:6]))
