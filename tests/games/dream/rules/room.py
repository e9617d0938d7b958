"""A room with dice that the test chooses, where Ann (p1) and Bo (p2) face an Ogre."""

from tachiai.core.causes import Correction
from tachiai.core.dice import Override
from tachiai.core.seeds import Seeds
from tachiai.core.setups import rules_for
from tachiai.core.table_match import TableMatch
from tachiai.games.dream.game import GAME
from tachiai.table.narration import narrate

GM = "master"
PASS, ROLL, WAIT = {"do": "pass"}, {"do": "roll"}, {"do": "act"}


def sheet(name, *skills, **fields):
    return {"name": name, "skills": list(skills), **fields}


def support(name, trigger, *effects, **fields):
    return {"name": name, "timing": "support", "trigger": trigger, "effects": list(effects), **fields}


def passive(name, *effects, **fields):
    return {"name": name, "timing": "passive", "effects": list(effects), **fields}


def action(name, *effects, **fields):
    return {"name": name, "effects": list(effects), **fields}


def effect(do, **fields):
    return {"do": do, **fields}


def use(character, skill, **fields):
    return {"do": "use", "character": character, "skill": skill, **fields}


def attack(target="Ogre", skill="melee", **fields):
    return {"do": "act", "skill": skill, "target": target, **fields}


def setup_of(ann=(), bo=(), ogre=(), *, hidden=False, battle=True, depth=1, ogre_fields=None, **options):
    return {
        "options": {"waive_creation": True, **options},
        "players": [sheet("Ann", *ann, bonds=["Bo"]), sheet("Bo", *bo, bonds=["Ann"])],
        "npcs": [sheet("Ogre", *ogre, **(ogre_fields or {}))],
        "scenes": [{"name": "Here", "npcs": [{"npc": "Ogre", "depth": depth, "hidden": hidden}], "battle": battle}],
    }


class Room:
    def __init__(self, setup):
        self.match = TableMatch.begin(GAME, rules_for(GAME, setup), Seeds.seeded(1))
        self.match.hold(False)
        if (request := self.match.request(GM)) and request.choices == [{"do": "go", "to": "battle"}]:
            self.match.submit(GM, request.choices[0])

    def dice(self, *rolls):
        for values in rolls:
            self.match.override_next_roll(Override(values=values))
        return self

    def order(self, seat, order):
        self.match.submit(seat, order)
        return self

    def act(self, seat, do, /, **fields):
        self.match.act(seat, {"do": do, **fields})
        return self

    def gm(self, do, /, **fields):
        return self.act(GM, do, **fields)

    def amend(self, changes):
        self.match.correct(Correction(changes=changes), keep_orders=False)
        return self

    def check(self, dice, character="Ann", /, **check):
        """A called check, rolled plainly."""
        self.dice(dice).gm("call", characters=[character], check=check)
        return self.order(self.figure(character)["seat"], ROLL)

    def wait(self, phases):
        for _ in range(phases):
            self.order(self.match.waiting(GM)[0], WAIT)
        return self

    def asked(self):
        return {seat: self.match.request(seat).kind for seat in self.match.waiting(GM)}

    def choices(self, seat):
        return self.match.request(seat).choices

    def detail(self, seat):
        return self.match.request(seat).as_data()["detail"]

    def view(self, viewer=GM):
        return self.match.view(viewer)

    def figure(self, name, viewer=GM):
        return next(figure for figure in self.view(viewer)["characters"] if figure["id"] == name)

    def sheet(self, name):
        return self.figure(name)["sheet"]

    def hp(self, name):
        return self.sheet(name)["hp"]

    def events(self, kind, viewer=GM):
        return [event for event in self.match.events(viewer) if event["kind"] == kind]

    def judged(self):
        return [(event["name"], event["achievement"], event["success"]) for event in self.events("check_judged")]

    def told(self, viewer=GM, language="en"):
        match = self.match
        return [
            narrate(match.rules, match.state, event, viewer).text.render(language) for event in match.events(viewer)
        ]


def battle(*skills, **options):
    return Room(setup_of(*skills, **options))


def scene(*skills, **options):
    return Room(setup_of(*skills, battle=False, **options))
