"""A dream room as it ages, with pages for the GM, two players and two spectators."""

import json
import subprocess
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from itertools import count, product
from random import Random

from bench.pages import crowd
from bench.pages.crowd import Crowd
from bench.pages.evening import GM, new_room, play_evening, prose
from bench.pages.figures import Figures, Sizes
from bench.pages.match import Match
from bench.pages.meter import Cost
from bench.pages.page import Page
from bench.pages.rig import SPECTATORS, Rig
from bench.pages.versions import TACHIAI

CHAT, ROLL, REPLAY = "a line of chat", "a roll", "a room's replay"
START, ONE, TEN, CROWDED = "the start", "one evening", "ten evenings", "200 spectators"
TYPED = {CHAT: "{}", ROLL: "2D6+1>=7 {}"}
LIGHT_SPECTATORS = 200 - len(SPECTATORS)
# A real page also sends longer headers, and pings at other moments.
MOST_UNLIKE = 0.1
_line_numbers = count()


def cost_of_typing(rig: Rig, work: str, pages: Mapping[str, Page], others: Iterable[Crowd] = ()) -> Cost:
    """A player types a line, until everyone sees it."""
    number = next(_line_numbers)
    mark, box = f"No.{number:04}", pages["p1"]("#chat-text")
    box.fill(TYPED[work].format(f"{prose(Random(number), 10)} {mark}"))

    def send() -> None:
        box.press("Enter")
        for page in pages.values():
            page.shows("#chat li", mark)
        for light in others:
            light.shows(mark)

    return rig.meter.cost_of(send)


def measure_lines(rig: Rig, figures: Figures, rooms: Mapping[str, Match], repeats: range) -> None:
    """The rooms take turns, so that whatever else the machine is doing slows them alike."""
    with ExitStack() as open_pages:
        pages = {age: open_pages.enter_context(rig.watching(room)) for age, room in rooms.items()}
        for work, _, age in product(TYPED, repeats, rooms):
            figures.costs[work, age].append(cost_of_typing(rig, work, pages[age]))


def measure_crowd(rig: Rig, figures: Figures, room: Match) -> None:
    with rig.watching(room) as pages, crowd.crowd_like(pages[SPECTATORS[0]], LIGHT_SPECTATORS) as light:
        rig.meter.wait_for_quiet()
        before = rig.proxy.bytes_by_visitor.copy()
        for work, _ in product(TYPED, rig.version.repeats(5, 1)):
            figures.costs[work, CROWDED].append(cost_of_typing(rig, work, pages, [light]))
        sent = rig.proxy.bytes_by_visitor - before
    each_light, real = sent[crowd.VISITOR] / LIGHT_SPECTATORS, sent[SPECTATORS[0]]
    comparison = (
        f"{LIGHT_SPECTATORS} spectators had no browser. Each had {each_light:,.0f} bytes, and a real one {real:,}."
    )
    if abs(each_light / real - 1) > MOST_UNLIKE:
        raise SystemExit(f"{comparison} They no longer do what a page does.")
    figures.notes.append(comparison)


def measure_replays(rig: Rig, figures: Figures, rooms: Mapping[str, Match]) -> None:
    for _, (age, room) in product(rig.version.repeats(7, 1), rooms.items()):
        figures.costs[REPLAY, age].append(rig.cost_of_replay(room))
        # The next is then of a match that has moved on.
        room.act(GM, do="chat", text="2D6")


def whole_record(room: Match) -> bytes:
    """Only a room that has closed, and revealed its seeds, gives all of it."""
    room.act(GM, do="end")
    for kind in ("close", "reveal_secret_seeds"):
        room.call(GM, "POST", "/commands", {"command": {"kind": kind}})
    record = room.call(GM, "GET", "/record").content
    if not json.loads(record)["complete"]:
        raise SystemExit("The record is only an excerpt.")
    return record


def aged_room(rig: Rig, evenings: int) -> tuple[Match, int]:
    """A room after so many evenings, and the bytes that it has added to the database."""
    before, room = rig.server.database_bytes(), new_room(rig.server)
    for evening in range(evenings):
        play_evening(room, evening)
    return room, rig.server.database_bytes() - before


def verdict_on_record(rig: Rig, record: bytes) -> str:
    (rig.server.folder / "record.json").write_bytes(record)
    command = [*TACHIAI, "verify", "record.json", "--json", "--lang", "en"]
    said = subprocess.run(
        command, cwd=rig.server.folder, env=rig.version.environment, capture_output=True, encoding="utf-8", check=False
    )
    return json.loads(said.stdout)["status"] if said.returncode == 0 else " ".join((said.stdout + said.stderr).split())


def measure(rig: Rig, figures: Figures, rows: Collection[str]) -> None:
    warm_up = new_room(rig.server)
    measure_lines(rig, Figures(), {START: warm_up}, range(1))
    rig.cost_of_replay(warm_up)
    if "chat" in rows or "spectators" in rows:
        room, _ = aged_room(rig, 1)
        measure_lines(rig, figures, {ONE: room}, rig.version.repeats(20, 3))
        if "spectators" in rows:
            measure_crowd(rig, figures, room)
    if "length" in rows or "size" in rows:
        measure_ageing(rig, figures, rows)


def measure_ageing(rig: Rig, figures: Figures, rows: Collection[str]) -> None:
    old, old_database = aged_room(rig, 10)
    if "length" in rows:
        rooms = {START: new_room(rig.server), TEN: old}
        measure_replays(rig, figures, rooms)
        measure_lines(rig, figures, rooms, rig.version.repeats(7, 1))
    if "size" in rows:
        (young, young_database), record = aged_room(rig, 1), whole_record(old)
        figures.sizes = {1: Sizes(len(whole_record(young)), young_database), 10: Sizes(len(record), old_database)}
        figures.verdict = verdict_on_record(rig, record)
