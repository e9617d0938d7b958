"""What a battle's pages are sent on their sockets, and that what the server keeps between clicks is never stale."""

import json
import random
import re
import zlib
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest

from tachiai.games.mecha.web import known_battle
from tests.games.mecha.web.test_battle_pages import battle, machine
from tests.games.mecha.web.test_battle_specials import FIELD, edits_on

SQUAD = [machine(name, "blue", f"1{n}20", 1, seat="a") for n, name in enumerate("wxyz")]
SQUAD += [machine("b", "red", "1010", 4)]


@contextmanager
def open_page(pilot):
    """Gives a function for the HTML that has been pushed since it was last called."""
    token, numbers = pilot.headers.get("Authorization", "").removeprefix("Bearer ") or None, count(1)
    with pilot.client.websocket_connect(f"ws://127.0.0.1{pilot.page}/live") as socket:

        def pushed(opened=()):
            number, frames = next(numbers), []
            socket.send_json({"type": "check", "number": number, "opened": dict.fromkeys(opened, 1)})
            while True:
                message = socket.receive()
                if message.get("bytes"):
                    frames.append(json.loads(zlib.decompress(message["bytes"]))["html"])
                elif json.loads(message["text"])["number"] == number:
                    return frames

        socket.send_json({"token": token})
        pushed()
        yield pushed


def regions_in(frames):
    return {name for frame in frames for name in re.findall(r'data-region="([^"]*)"', frame)}


@pytest.mark.rule("base-2")
def test_a_draft_and_a_replaced_plan_give_an_enemy_and_a_spectator_no_frame_at_all(new_browser):
    seats = battle(new_browser, master=True)
    with ExitStack() as stack:
        pushed = {seat: stack.enter_context(open_page(seats[seat])) for seat in ("b", "c", "master", "spectator")}

        def told():
            return {seat for seat, frames in pushed.items() if frames()}

        seats["a"].edit("a", {"move": "11"}).raise_for_status()
        assert 'data-course="a" data-ends="1018"' in pushed["c"]()[0]
        assert told() == set()
        seats["a"].seal().raise_for_status()
        assert told() == set(pushed)
        seats["a"].edit("a", {"move": "1"}).raise_for_status()
        assert told() == {"c"}
        seats["a"].seal().raise_for_status()
        assert told() <= {"c", "master"}


def test_a_click_sends_only_the_plan_that_it_changed(new_browser):
    pilot = battle(new_browser, SQUAD)["a"]
    with open_page(pilot) as pushed:
        pilot.edit("x", {"move": "1"}).raise_for_status()
        sent = regions_in(pushed())
    assert {"move/x", "course/x"} <= sent
    assert not sent & {"ground", "cards", "counters/now", "reach/x", "plan/w", "course/w", "plan-tabs", "folds/x"}


def test_a_later_plan_comes_when_it_is_asked_for_and_is_sealed_whether_or_not_it_was(new_browser):
    pilot = battle(new_browser, SQUAD)["a"]
    pilot.edit("z", {"evasion": 9}).raise_for_status()
    page = pilot.board_with(())
    assert re.findall(r'id="plan-(\w)"', page) == ["w", "x"]
    assert "takes 9 thrust, but there is 7" in page
    with open_page(pilot) as pushed:
        assert {"plan/z", "reach/z"} <= regions_in(pushed(re.findall(r'data-asks="([^"]*z)"', page)))
    pilot.edit("z", {"evasion": 2}).raise_for_status()
    pilot.seal().raise_for_status()
    assert pilot.state()["sealed"]["order"]["plans"]["z"]["evasion"] == 2


@pytest.mark.parametrize(("unit", "setup"), [("swift", {"map": FIELD}), ("weaver", {})])
def test_after_any_clicks_the_page_is_what_a_server_that_kept_nothing_would_draw(new_browser, unit, setup):
    machines = [machine("a", "blue", "0409", 1, unit=unit, pilot="ace"), machine("b", "red", "0406", 4)]
    seats, chance = battle(new_browser, machines, **setup), random.Random(1)
    pilot, opened = seats["a"], [f"fold-a-{name}" for name in ("swaps", "kept")]
    page = pilot.board_with(opened)
    for edit in ({"reaction_turns": 1}, {"transform": "before"}, {"start_inertia": "11"}, *[None] * 5):
        pilot.edit("a", edit or chance.choice(edits_on(page))[1]).raise_for_status()
        page = pilot.board_with(opened)
        known_battle._KEPT.clear()
        assert pilot.board_with(opened) == page


def test_the_latest_ruling_is_not_told_again_under_the_report_but_can_be_objected_to(new_browser):
    seats = battle(new_browser, SQUAD)
    seats["a"].seal(), seats["b"].seal()
    [card] = re.findall(r'id="latest">.*?</details>', seats["a"].board_with(()), re.DOTALL)
    assert "Object to this ruling" in card
    assert 'class="told"' not in card
    assert 'id="latest"' not in seats["spectator"].board_with(())
