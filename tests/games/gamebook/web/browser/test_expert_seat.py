import tomllib

import pytest
from playwright.sync_api import expect

from tachiai.games.gamebook.rules.setup_validation import checked_setup
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.library import solve
from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, book_text
from tests.server.hosting import Client
from tests.serving import Server
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.mark.rule("duel-22")
def test_the_open_page_changes_when_a_grown_fighters_solution_lands(visit, tmp_path, monkeypatch):
    """The server's own solve never ends, so the test decides when the solution lands."""
    pytest.importorskip("numba")
    (tmp_path / "numba.py").write_text("import time; time.sleep(600)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    book, career = tomllib.loads(book_text("Aoi")), {"name": "Aoi", "edition": "new", "growth": {"body": 1}}
    setup = {"fighters": {"a": {"book": book, "career": career}, "b": {"book": book}}}
    with Server(tmp_path) as server:
        match = Client(server.http).seated("gamebook", setup, bots={"b": "expert"})
        person = visit(server.url, PHONE).sit(match, "a")
        expect(person("#seat-b")).to_contain_text("Searching ahead")
        expect(person("#expert-basis")).to_contain_text("while these fighters are being solved")
        person.choose(WAIT)
        solve(BookPair.of(checked_setup(setup, None)))
        expect(person("[data-recheck]")).to_have_count(0)
        expect(person(".sheet input:checked")).to_have_value(f'{{"move":{WAIT}}}')
        person.seal(STRIKE)
        expect(person("#seat-b")).to_contain_text("Exact solution")
