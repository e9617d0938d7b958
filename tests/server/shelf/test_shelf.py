import html
import re

import pytest

from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.server.credentials import new_code
from tachiai.server.shelf import storage
from tests.games.gamebook.content.books.test_spreadsheets import MEANT, TYPED
from tests.paths import ROOT
from tests.server.hosting import ok, refusal

FAULTY, SECOND = TYPED.replace("body,12", "body,twelve"), TYPED.replace("body,12", "body,13")


class Shelver:
    def __init__(self, host):
        self.host, self.player = host, new_code()

    def __call__(self, method, path, body=None, text=None, **query):
        options = {"content": text and text.encode(), "params": {"filename": "槍兵.csv", **query}}
        return self.host.call(
            method, path, body, player=self.player, headers={"Content-Type": "application/json"}, **options
        )

    def add(self, text=TYPED, **query):
        return "/shelf/" + ok(self("POST", "/api/shelf", text=text, **query), 201)["id"]

    def body_in(self, item, **query):
        return ok(self("GET", f"/api{item}/content", **query))["body"]

    def items(self):
        return ok(self("GET", "/api/shelf"))


@pytest.fixture
def owner(host):
    return Shelver(host)


def numbers(item):
    return [version["number"] for version in item["versions"]]


def test_a_file_comes_back_as_it_was_uploaded_and_a_retry_adds_nothing(owner):
    item = owner.add(key="once")
    assert owner.add(key="once") == item
    assert [(each["name"], each["kind"], numbers(each)) for each in owner.items()] == [("槍兵", "gamebook/1", [1])]
    assert owner("GET", f"/api{item}/file").text == TYPED


def test_nobody_else_can_read_or_change_an_item(host, owner):
    item, stranger = owner.add(), Shelver(host)
    calls = [("GET", "/file"), ("GET", "/content"), ("PUT", "/draft"), ("POST", "/file"), ("POST", "/versions")]
    calls += [("PUT", "/share"), ("DELETE", "/share"), ("DELETE", "/versions/1"), ("DELETE", "")]
    for method, tail in calls:
        assert stranger(method, f"/api{item}{tail}").status_code == 404
    for tail in ("", "/edit", "/print", "/as.csv"):
        assert (stranger("GET", item + tail).status_code, owner("GET", item + tail).status_code) == (404, 200)
    assert stranger.items() == []


def test_a_file_with_errors_is_a_draft_that_cannot_become_a_version_or_be_shared(owner):
    item = owner.add(FAULTY)
    assert numbers(owner.items()[0]) == []
    assert owner("POST", f"/api{item}/versions").json()["error"]["problems"][0]["cell"] == "B4"
    assert owner("PUT", f"/api{item}/share").status_code == 409
    assert refusal(owner("DELETE", f"/api{item}/versions/0")) == (409, "last_file")


def test_a_file_of_no_known_kind_is_refused(owner):
    assert refusal(owner("POST", "/api/shelf", text="milk,eggs")) == (422, "bad_content")


def test_versions_are_kept_and_an_old_one_can_be_brought_back(owner):
    item = owner.add()
    ok(owner("PUT", f"/api{item}/draft", text=SECOND))
    saved = ok(owner("POST", f"/api{item}/versions"))
    assert (numbers(saved), saved["draft"]) == ([2, 1], None)
    assert numbers(ok(owner("POST", f"/api{item}/versions"))) == [2, 1]
    assert numbers(ok(owner("POST", f"/api{item}/versions", {"version": 1}))) == [3, 2, 1]
    assert [owner.body_in(item, version=number) for number in (1, 2, 3)] == [12, 13, 12]


def test_a_stale_tab_cannot_overwrite_a_draft_but_a_retry_succeeds(owner):
    item, seen = owner.add(), owner.items()[0]["revision"]
    for _ in range(2):
        ok(owner("PUT", f"/api{item}/draft", text=SECOND, revision=seen))
    assert refusal(owner("PUT", f"/api{item}/draft", text=FAULTY, revision=seen)) == (409, "stale")
    assert owner.body_in(item) == 13


def test_a_link_gives_the_newest_version_until_it_is_revoked(host, owner):
    item, friend = owner.add(), Shelver(host)
    ok(owner("PUT", f"/api{item}/draft", text=SECOND))
    _, _, secret = ok(owner("PUT", f"/api{item}/share"))["link"].partition("#")
    copy = ok(friend("POST", "/api/shared", {"secret": secret}), 201)
    assert friend.body_in(f"/shelf/{copy['id']}") == 12
    ok(owner("DELETE", f"/api{item}/share"))
    assert not ok(owner("PUT", f"/api{item}/share"))["link"].endswith(secret)
    assert refusal(friend("POST", "/api/shared", {"secret": secret})) == (404, "not_found")


def test_shelves_merge_with_a_recovery_code(host, owner):
    phone = Shelver(host)
    owner.add(), phone.add(SECOND)
    ok(phone("POST", "/api/player/recover", {"code": owner.player}))
    assert len(owner.items()) == len(phone.items()) == 2


@pytest.mark.parametrize(("limit", "value"), [("MOST_ITEMS", 1), ("MOST_BYTES", len(TYPED) + 50)])
def test_a_full_shelf_takes_nothing_until_something_is_deleted(owner, monkeypatch, limit, value):
    monkeypatch.setattr(storage, limit, value)
    item = owner.add()
    assert refusal(owner("POST", "/api/shelf", text=SECOND)) == (409, "full")
    ok(owner("DELETE", f"/api{item}"))
    owner.add(SECOND)


def test_the_editor_shows_all_that_was_typed_however_wrong(owner):
    item = owner.add(
        FAULTY.replace("modifier", "modifer").replace("7,Dazed,,5", "7,Dazed,,5,stray\n7,Again\n,Unnumbered")
    )
    tabs = re.findall(r'data-tab="([^"]*)"', owner("GET", f"{item}/edit").text)
    page = "".join(html.unescape(owner("GET", f"{item}/edit", tab=tab).text) for tab in tabs)
    assert {"twelve", "Dazed", "00"} <= set(re.findall(r'class="cell[^>]* value="([^"]*)"', page))
    unread = " ".join(re.findall("<pre>(.*?)</pre>", page, re.DOTALL))
    assert all(text in unread for text in ("modifer", "24 | -3", "7 | stray", "7 | Again", "Unnumbered"))


def test_the_text_editors_lines_are_checked_and_kept_only_with_a_revision(owner):
    item = owner.add((ROOT / "examples/style.toml").read_text("utf-8"), filename="style.toml")
    lines = ['format = "gamebook-style/1"', 'name = "Ann"', "height = 4", 'body = "twelve"']
    checked = ok(owner("PUT", f"{item}/edit", {"lines": lines}))
    assert (checked["content"], checked["marks"][0]["line"], owner.items()[0]["draft"]) == (None, 4, None)
    ok(owner("PUT", f"{item}/edit", {"lines": lines, "revision": checked["revision"]}))
    assert "twelve" in owner("GET", f"/api{item}/file").text


def test_a_book_is_downloaded_in_any_form(owner):
    item = owner.add()
    for name in ("as.xlsx", "as.csv", "as.toml", "as.json"):
        assert playable_book(owner("GET", f"{item}/{name}", lang="ja").content, name).book == load_book(MEANT)


def test_a_style_on_the_shelf_is_edited_as_text_and_gives_its_book(owner):
    item = owner.add((ROOT / "examples/style.toml").read_text("utf-8"), filename="style.toml")
    assert "reach = 2" in owner("GET", f"{item}/edit").text
    assert len(ok(owner("GET", f"/api{item}/content"))["matrix"]) == 32


@pytest.mark.rule("duel-5")
def test_a_printed_even_page_leads_from_the_owners_move_to_the_page_of_the_matrix(owner):
    printed = owner("GET", owner.add(TYPED.replace("Dazed", "<img src=x>")) + "/print").text
    table = printed.partition('id="page-50"')[2].partition("</section>")[0]
    assert re.findall(r"<span>(\d+)</span>→<b>(\d+)</b>", table) == [("50", "7")]
    assert "&lt;img src=x&gt;" in printed
