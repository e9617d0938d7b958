"""The pages of fights of several and of printed books, for those whom the browser tests do not play."""

import tomllib

from tests.server.hosting import ok

PRINTED = {"printed": {"name": "Ann", "body": 12, "height": 4}}


def board(match, seat):
    response = match.host.call("GET", f"/m/{match.id}/board", token=match.tokens.get(seat))
    assert response.status_code == 200
    return response.text


def test_a_spectator_the_master_and_one_who_has_left_each_see_all_three_fighters(host):
    match = host.seated("gamebook", "three-way", master=True)
    match.turn()
    ok(match.act("c", {"resign": True}))
    for seat in (None, "master", "c"):
        page = board(match, seat)
        assert [f'data-seat="{each}"' in page for each in "abc"] == [True] * 3
        assert "Seal it" not in page
    assert "Witch resigns" in host.call("GET", f"/m/{match.id}/replay?step=last").text


def test_a_draft_of_any_shape_leaves_the_sheet_usable(host):
    match = host.seated("gamebook", "two-against-one")
    for draft in ({"targets": 5}, {"targets": [{}]}, [1]):
        ok(match.call("PUT", "/draft", "a", {"request": match.request("a"), "order": draft}))
        assert "Seal it" in board(match, "a")


def test_a_printed_book_goes_only_to_the_players_and_comes_back_as_a_partial_book(host):
    match = host.seated("gamebook", {"fighters": {"a": PRINTED, "b": {"book": "knight"}}})
    match.turn(a={"move": 52}, b={"move": 52})
    ok(match.order("a", {"cells": [61]}))
    ok(match.order("a", {"pages": {"a": {"61": {"note": "SECRET"}}}}))
    assert ("SECRET" in board(match, "b"), "SECRET" in board(match, None)) == (True, False)
    address = f"/m/{match.id}/book.toml?of=a"
    assert host.call("GET", address).status_code == 403
    file = host.call("GET", address, token=match.tokens["b"]).content
    assert ok(host.call("POST", "/new/paper/book", content=file))["book"] == tomllib.loads(file.decode())
