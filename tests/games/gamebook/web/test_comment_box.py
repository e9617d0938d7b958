"""The comment's box: its reading, what it starts with when a page is entered again, and the editor's edit."""

import pytest

from tachiai.core.errors import SetupError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.gamebook.web.book_editor import BOOK_EDITOR
from tests.games.gamebook.rules.arena import CHARGE, WAIT, named, target
from tests.games.gamebook.web.test_paper_duels import ON_PAPER
from tests.server.hosting import ok

pytestmark = pytest.mark.rule("duel-34")
BOOK = named(target(), "Ann") | {"pages": {"7": {"title": "Dazed", "score": 4, "no": ["red"]}}, "matrix": {}}


def test_a_reading_shows_what_was_typed_as_text(host):
    html = host.call("POST", "/comments/reading", {"comment": "Only kicks. <b>Sing</b>", "book": BOOK}).text
    assert "Only kick next." in html
    assert "“&lt;b&gt;Sing&lt;/b&gt;” is not applied" in html


def test_a_spectator_cannot_ask_what_a_printed_books_moves_are_called(host):
    match = host.seated("gamebook", ON_PAPER)
    assert host.call("POST", f"/m/{match.id}/comment?of=a", {"comment": "No 24"}).status_code == 403


def test_a_page_that_is_entered_again_has_its_rarer_rules_back_in_the_box(host):
    match = host.seated("gamebook", ON_PAPER, master=True)
    match.turn(a={"move": WAIT}, b={"move": CHARGE})
    ok(match.order("a", {"cells": [35]}))
    ok(match.order("a", {"pages": {"a": {"35": {"comment": "No black. 以後-2"}}}}))
    ok(match.command("master", "correct", reason="Mistyped", changes={"paper.again": 1}))
    ok(match.order("a", {"cells": [35]}))
    html = host.call("GET", f"/m/{match.id}", player=match.players["a"]).text
    assert ">Effect: −2 to every blow, for the rest of the duel.</textarea>" in html
    assert 'name="order/pages/a/35/no/-" value="black" checked' in html


def edited(comment, *targets):
    edit = Edit("comment", ("pages", "7"), (comment,), targets)
    return BOOK_EDITOR.editor.edit(EditorDraft(BOOK), [edit])[0].data["pages"]["7"]


def test_the_editor_replaces_a_pages_rules_and_keeps_a_note_only_when_asked():
    assert edited("Only green. Sing.", "note") == {"title": "Dazed", "score": 4, "only": ["green"], "note": "Sing."}
    with pytest.raises(SetupError):
        edited("Only green. Sing.")


def test_the_wounds_of_an_exchange_that_is_entered_again_leave_the_stage(host):
    match = host.seated("gamebook", ON_PAPER, master=True)
    match.turn(a={"move": WAIT}, b={"move": CHARGE})
    ok(match.order("a", {"cells": [35]}))
    ok(match.order("a", {"pages": {"a": {"35": {"score": 2}}}}))
    assert 'class="splash"' in host.call("GET", f"/m/{match.id}", player=match.players["a"]).text
    ok(match.command("master", "correct", reason="Mistyped", changes={"paper.again": 1}))
    assert 'class="splash"' not in host.call("GET", f"/m/{match.id}", player=match.players["a"]).text
