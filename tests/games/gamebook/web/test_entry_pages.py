"""An entry on the shelf, and the marks on a book that looks mistyped."""

import html
import json
import re

import msgspec
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.entry.model import entry_as_file
from tachiai.server.credentials import new_code
from tests.games.gamebook.entry.printed import with_cells
from tests.games.gamebook.entry.test_steps import KNIGHT, all_confirmed
from tests.proof.world import JSON
from tests.server.hosting import ok

OWNER = new_code()


def call(host, method, path, body=None):
    return host.call(method, path, body, player=OWNER, headers=JSON)


def shelve(host, content):
    return ok(host.call("POST", "/api/shelf?filename=a.json", player=OWNER, content=content, headers=JSON), 201)["id"]


def shelve_book(host, book):
    return shelve(host, msgspec.json.encode(book_as_data(book)))


def test_an_entry_outlives_its_start_and_is_no_book_until_it_is_confirmed(host):
    start = shelve_book(host, replace(KNIGHT, name="<b>Old</b>"))
    item = ok(call(host, "POST", "/enter", {"start": start}), 201)
    ok(call(host, "DELETE", f"/api/shelf/{start}"))
    path = f"/shelf/{item['id']}/entry"
    assert "&lt;b&gt;Old" in call(host, "GET", f"{path}?step=row-2").text
    assert "0 of 97 steps" in call(host, "GET", f"/shelf/{item['id']}").text
    assert "not confirmed yet" in call(host, "POST", path).text
    assert "even numbers" in call(host, "GET", f"{path}?step=move-7").text
    assert [each["kind"] for each in ok(call(host, "GET", "/api/shelf"))] == ["gamebook-entry/1"]


def test_a_confirmed_page_can_be_changed(host):
    item = shelve(host, entry_as_file(all_confirmed(KNIGHT)))
    shown = call(host, "GET", f"/shelf/{item}/entry?step=page-7").text
    answer = json.loads(html.unescape(re.search('data-answer="(.*?)"', shown)[1]))
    assert 'data-step="end"' in call(host, "PUT", f"/shelf/{item}/entry", answer | {"texts": {"score": "9"}}).text
    assert ok(call(host, "GET", f"/api/shelf/{item}/content"))["pages"]["7"]["score"] == 9


def test_a_start_with_mistakes_is_refused(host):
    start = shelve_book(host, replace(KNIGHT, matrix={}))
    assert "has mistakes" in call(host, "POST", "/enter", {"start": start}).text


def test_finishing_twice_makes_one_book_and_a_late_tab_is_told(host):
    path = f"/shelf/{shelve(host, entry_as_file(all_confirmed(KNIGHT)))}/entry"
    item = ok(call(host, "POST", path))
    assert ok(call(host, "GET", "/api/shelf")) == [item] == [ok(call(host, "POST", path))]
    assert (item["kind"], item["name"], item["draft"], len(item["versions"])) == ("gamebook/1", "Mine", None, 1)
    assert "is finished" in call(host, "PUT", path, {"step": "facts"}).text


def test_one_with_errors_goes_to_the_editor_as_a_draft(host):
    entry = all_confirmed(with_cells(KNIGHT, lambda row, column, page: 0 if (row, column) == (2, 4) else page))
    item = ok(call(host, "POST", f"/shelf/{shelve(host, entry_as_file(entry))}/entry"))
    assert item["versions"] == []
    assert "has no cell in row 2" in call(host, "GET", f"/shelf/{item['id']}/edit").text


def test_the_editor_and_the_books_page_mark_a_slip(host):
    item = shelve_book(host, with_cells(KNIGHT, lambda row, column, page: 31 if (row, column) == (2, 10) else page))
    reason = "Similar books have 13 here, which is easily typed as 31."
    assert reason in call(host, "GET", f"/shelf/{item}").text
    assert f'data-severity="warning" title="{reason}"' in call(host, "GET", f"/shelf/{item}/edit?tab=matrix").text
