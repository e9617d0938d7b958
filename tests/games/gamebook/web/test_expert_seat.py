"""The expert's seat says what its move rests on."""

import os
import re

import pytest
from msgspec.structs import replace

from tachiai.games.gamebook.solver import archive, cache
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import solve
from tachiai.games.gamebook.solver.omissions import Omission
from tests.games.gamebook.rules.arena import WAIT, setup_of
from tests.games.gamebook.solver.toys import hunt, pairing_of
from tests.server.bots.held_pool import hold
from tests.server.hosting import RESIGN, ok

EXPERT = {"b": "expert"}


def seat_of(match, seat="a", language="en"):
    """The label in the seat's row, whether the page will ask again, and the sentence by the orders."""
    html = match.host.call("GET", f"/m/{match.id}?lang={language}", player=match.players.get(seat)).text
    assert not re.search(r"\bpip\b|numba", html)
    label = re.search(r'class="expert-method" ?(data-recheck)?>([^<]*)', html)
    sentence = re.search(r'id="expert-basis">([^<]*)', html)
    return label and (label[2], bool(label[1]), sentence and sentence[1])


def test_bundled_books_are_exact_for_players_and_spectators_until_the_duel_ends(host):
    duel = host.seated("gamebook", bots=EXPERT, spectators=True)
    host.wait()
    assert seat_of(duel) == ("Exact solution", False, "The expert plays by the exact solution for these fighters.")
    assert seat_of(duel, None, "ja")[0] == "厳密解"
    ok(duel.act("a", RESIGN))
    assert seat_of(duel) is None
    assert seat_of(host.seated("gamebook", bots={"b": "steady"})) is None


def test_a_fight_of_several_and_a_site_without_numba_promise_no_solution(host, monkeypatch):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: False)
    hold(host, "long")
    label, asks_again, sentence = seat_of(host.seated("gamebook", "three-way", bots=EXPERT))
    assert (label, asks_again) == ("Searching ahead", False)
    assert sentence.startswith("A fight of several has no solution.")
    label, asks_again, sentence = seat_of(host.seated("gamebook", setup_of(*hunt()), bots=EXPERT))
    assert (label, asks_again) == ("Searching ahead", False)
    assert sentence.endswith("with no solution for these fighters.")


def test_a_position_that_a_correction_made_is_searched(host):
    duel = host.seated("gamebook", "witch-ogre", bots=EXPERT, master=True)
    correction = {"kind": "correct", "reason": "a note", "changes": {"a.gear.weapon": 0}}
    ok(duel.call("POST", "/commands", "master", {"command": correction}))
    host.wait()
    assert seat_of(duel)[2].startswith("The solution does not hold this position")


@pytest.mark.rule("duel-28")
def test_a_raise_begins_a_solve_at_once_and_changes_the_seat_from_the_next_move(host, monkeypatch):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: True)
    veteran = {"book": "knight", "career": {"name": "Aoi", "edition": "old", "growth": {"experience": 40}}}
    setup = {"edition": "old", "fighters": {"a": veteran, "b": {"book": "ogre"}}}
    long, duel = hold(host, "long"), host.seated("gamebook", setup, bots=EXPERT)
    host.wait()
    ok(duel.act("a", {"raise": 24}))
    assert (seat_of(duel)[0], len(long.jobs)) == ("Exact solution", 1)
    ok(duel.order("a", {"move": WAIT}))
    host.wait()
    assert seat_of(duel)[:2] == ("Searching ahead", True)


@pytest.mark.long
def test_a_solution_counts_from_the_first_move_that_is_sealed_after_it_lands(host):
    pytest.importorskip("numba")
    long, duel = hold(host, "long"), host.seated("gamebook", setup_of(*hunt(3)), bots=EXPERT)
    host.wait()
    assert seat_of(duel)[:2] == ("Searching ahead", True)
    long.finish()
    file = cache.file_named(key_of(pairing_of(*hunt(3))).name)
    os.utime(file, (host.now + 5, host.now + 5))
    host.restart(down_for=10)
    label, asks_again, sentence = seat_of(duel)
    assert (label, asks_again) == ("Searching ahead", False)
    assert "A solution is now ready for its next." in sentence
    ok(duel.order("a", {"move": WAIT}))
    host.wait()
    assert seat_of(duel)[0] == "Exact solution"


@pytest.mark.long
def test_a_simpler_game_is_named_with_what_it_lacks(host):
    pytest.importorskip("numba")
    pairing = pairing_of(*hunt(2))
    key = key_of(pairing)
    solution = solve(pairing.swapped() if key.is_swapped else pairing)
    cache.keep(key.name, archive.as_bytes(replace(solution, left_out=(Omission.CRITICALS,))))
    os.utime(cache.file_named(key.name), (host.now - 60, host.now - 60))
    duel = host.seated("gamebook", setup_of(*hunt(2)), bots=EXPERT)
    label, _, sentence = seat_of(duel)
    assert (label, "without criticals" in sentence) == ("Solution of a simpler game", True)
    host.wait()
    ok(duel.order("a", {"move": WAIT}))
    ok(duel.act("a", RESIGN))
    review = host.call("GET", f"/m/{duel.id}/coach", player=duel.players["a"]).text
    assert "without criticals. The coach uses that solution, so its figures are estimates." in review
