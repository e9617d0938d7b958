"""An episode's picture. It is for everyone, so it is drawn from a spectator's view and events alone."""

import math
from collections import Counter
from itertools import pairwise

from tachiai.core.events import is_visible
from tachiai.games.mecha.hex_layout import ACROSS, CORNERS, DOWN
from tachiai.games.mecha.hexes import STEPS, Hex
from tachiai.games.mecha.mail.episodes import Episode
from tachiai.games.mecha.mail.machine_status import ABSENCES
from tachiai.games.mecha.mail.picture.canvas import Canvas, Point, centre, turned
from tachiai.games.mecha.mail.picture.fonts import Fonts
from tachiai.games.mecha.mail.picture.scenery import STYLES, draw_hex, draw_scenery, kinds_on
from tachiai.games.mecha.mail.reports import title_of
from tachiai.games.mecha.view import view_of
from tachiai.text import Language, Message, render

BACKGROUND, INK, WRECK, FIRE = "#0e1628", "#e6edfa", "#8b8f99", "#ff3b30"
GOAL = "#ffb800"
COLOURS = ("#58c4ff", "#ff8a5c", "#8be27f", "#dba2ff")
CIRCLE = tuple((11 * math.sin(step * math.pi / 12), 11 * math.cos(step * math.pi / 12)) for step in range(24))
# A side shows in its counters' shape as well as in their colour.
BASES = (
    CIRCLE,
    ((-10, -10), (10, -10), (10, 10), (-10, 10)),
    ((0, -13), (13, 0), (0, 13), (-13, 0)),
    ((0, -14), (13, 10), (-13, 10)),
)
ARROW = ((0, -28), (6, -16), (2, -17), (2, 0), (-2, 0), (-2, -17), (-6, -16))
DART = ((0, -8), (6, 6), (0, 3), (-6, 6))
NARROWEST, KEY_WIDTH, KEY_HEIGHT, LONGEST_NAME = 560, 245, 42, 16


class EpisodeMap:
    def __init__(self, episode: Episode, language: Language) -> None:
        self.episode, self.language, self.fonts = episode, language, Fonts()
        field = episode.rules.field
        self.board, self.view = field.board, view_of(field, episode.battle, None)
        self.sides = list(dict.fromkeys(field.sides.values()))
        self.kinds = kinds_on(field.during(episode.battle))
        self.terrains = [kind for kind in STYLES if kind != "space" and kind in self.kinds.values()]
        self.width, self.foot = max(NARROWEST, self.board.columns * ACROSS + 45), self.board.rows * DOWN + 100
        self.tags = self._tags()
        self.goals = [place for goal in self.view.scenario.goals for place in goal.hexes]
        self.across = (self.width - 20) // KEY_WIDTH
        self.keys = len(self.view.machines) + len(self.terrains) + 3 + bool(self.goals)
        rows = math.ceil(self.keys / self.across)
        self.canvas = Canvas(self.width, self.foot + rows * KEY_HEIGHT, BACKGROUND, self.fonts)

    def words(self, text: object, otherwise: object = "") -> str:
        forms = (render(each, language) for each in (text, otherwise) for language in (self.language, "en"))
        lines = (" ".join(form.split()) for form in forms)
        return next((line for line in lines if line and self.fonts.can_draw(line)), "")

    def colour(self, machine: str) -> str:
        return COLOURS[self.sides.index(self.view.machines[machine].side) % len(COLOURS)]

    def _tags(self) -> dict[str, str]:
        """Each counter's label: the start of its id if those differ and can be drawn, and otherwise a number."""
        tags = {name: name[:2].capitalize() for name in self.view.machines}
        if len(set(tags.values())) == len(tags) and all(map(self.fonts.can_draw, tags.values())):
            return tags
        return {name: str(number) for number, name in enumerate(tags, 1)}

    def as_png(self) -> bytes:
        title = self.words(title_of(self.episode), Message("report::Turn {turn}", turn=self.episode.turn))
        self.canvas.text((15, 24), title, 20, INK, "lm")
        draw_scenery(self.canvas, self.board, self.kinds)
        for place in self.goals:
            self.canvas.shape(centre(place), CORNERS, None, GOAL, 2.5)
        self.draw_tracks()
        if not self.view.start:
            self.draw_machines()
        self.draw_key()
        return self.canvas.as_png()

    def draw_tracks(self) -> None:
        for event in self.episode.events:
            if not is_visible(event, None) or event.get("machine") not in self.view.machines:
                continue
            match event:
                case {"kind": "moved", "start": start, "path": [first, *_] as path}:
                    steps = [start or first, *(path if self.board.on_ground else [event["hex"]])]
                    for here, there in pairwise(steps):
                        self.track(here, there, self.colour(event["machine"]))
                case {"kind": "attacked", "in_reach": True}:
                    self.canvas.dashes(centre(event["hex"]), centre(event["target_hex"]), FIRE, 2)

    def track(self, start: Hex, end: Hex, colour: str) -> None:
        if self.board.has(start) or self.board.has(end):
            self.canvas.line(centre(start), centre(end), BACKGROUND, 4)
            self.canvas.line(centre(start), centre(end), colour, 2.5)

    def draw_machines(self) -> None:
        machines = self.view.machines
        drones = [(name, drone) for name, machine in machines.items() for drone in machine.state.remotes.values()]
        for (name, drone), (x, y) in zip(drones, _side_by_side([drone.hex for _, drone in drones]), strict=True):
            self.canvas.shape((x, y + 3), turned(DART, drone.facing), self.colour(name), BACKGROUND, 1)
        present = [name for name, each in machines.items() if each.state.status in ("active", "destroyed")]
        shown = [name for name in present if self.board.has(machines[name].state.hex)]
        places = dict(zip(shown, _side_by_side([machines[name].state.hex for name in shown]), strict=True))
        # Arrows reach into the next hex, so they go under all the counters.
        for name, at in places.items():
            if machines[name].state.active:
                self.canvas.shape(at, turned(ARROW, machines[name].state.facing), "#ffffff", BACKGROUND, 1)
        for name, at in places.items():
            self.counter(at, name)

    def counter(self, at: Point, name: str) -> None:
        machine = self.view.machines[name]
        state, colour = machine.state, self.colour(name) if machine.state.active else WRECK
        self.canvas.shape(at, BASES[self.sides.index(machine.side) % len(BASES)], colour, BACKGROUND, 1.2)
        self.canvas.text(at, self.tags[name], 13, BACKGROUND)
        if state.status == "destroyed":
            self.canvas.line((at[0] - 12, at[1] + 12), (at[0] + 12, at[1] - 12), FIRE, 1.5)
        elif state.active and state.altitude:
            self.canvas.text((at[0] + 14, at[1] + 12), f"+{state.altitude}", 10, INK, halo=BACKGROUND)

    def draw_key(self) -> None:
        places = (
            (32 + index % self.across * KEY_WIDTH, self.foot + index // self.across * KEY_HEIGHT)
            for index in range(self.keys)
        )
        for (name, machine), at in zip(self.view.machines.items(), places, strict=False):
            state = machine.state
            where = Message("key::{hex}, facing {facing}", hex=state.hex, facing=state.facing)
            self.counter(at, name)
            self.caption((at[0], at[1] - 7), self.words(machine.name, name)[:LONGEST_NAME], 13)
            self.caption((at[0], at[1] + 9), self.words(where if state.active else ABSENCES[state.status]), 11)
        for kind, at in zip(self.terrains, places, strict=False):
            draw_hex(self.canvas, at, kind)
            self.caption(at, self.words(STYLES[kind].name))
        if self.goals:
            at = next(places)
            self.canvas.shape(at, CORNERS, None, GOAL, 2.5)
            self.caption(at, self.words(Message("key::goal")))
        self.draw_signs(*places)

    def draw_signs(self, move: Point, attack: Point, compass: Point) -> None:
        self.canvas.line((move[0] - 16, move[1]), (move[0] + 16, move[1]), INK, 2.5)
        self.caption(move, self.words(Message("key::move")))
        self.canvas.dashes((attack[0] - 16, attack[1]), (attack[0] + 16, attack[1]), FIRE, 2)
        self.caption(attack, self.words(Message("key::attack")))
        for direction in STEPS:
            [(x, y)] = turned([(0, -13)], direction)
            self.canvas.text((compass[0] + x, compass[1] + y), str(direction), 11, INK)
        self.caption(compass, self.words(Message("key::directions")))

    def caption(self, at: Point, text: str, size: int = 12) -> None:
        self.canvas.text((at[0] + 28, at[1]), text, size, INK, "lm")


def _side_by_side(places: list[Hex]) -> list[Point]:
    """Where to draw things that are in these hexes. Those in one hex share its width."""
    counts, points = Counter(places), []
    for index, place in enumerate(places):
        (x, y), crowd = centre(place), counts[place]
        points.append((x + (places[:index].count(place) - (crowd - 1) / 2) * min(18, 36 / crowd), y))
    return points


def map_picture(episode: Episode, language: Language) -> bytes:
    return EpisodeMap(episode, language).as_png()
