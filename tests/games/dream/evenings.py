"""Evenings in one room, in each of which the GM adds content and plays it. They differ only in their names."""

from tachiai.core.events import MASTER
from tests.games.dream.rules.room import action, effect, sheet
from tests.table.sitting import Sitting

SETUP = {
    "options": {"waive_creation": True},
    "players": [sheet(name, persona=f"{name} dreams. " * 20) for name in ("Ann", "Bo")],
}


def text_of(name):
    """A text that is nowhere else, so that its copies can be counted."""
    return f"[{name}] " + "It goes on and on. " * 20


def acts_of_evening(evening, scenes):
    """Each seat and its act, or None where everyone who is asked gives the harmless order."""
    for number in range(scenes):
        name = f"{evening:02}-{number:02}"
        skill = action(f"Skill {name}", effect("heal", add=1), text=text_of(f"skill {name}"))
        npc = sheet(f"Ogre {name}", skill["name"], persona=text_of(f"ogre {name}"))
        scene = {"name": f"Scene {name}", "notes": text_of(f"scene {name}"), "npcs": [{"npc": npc["name"]}]}
        yield MASTER, {"do": "add_content", "content": {"skills": [skill], "npcs": [npc], "scenes": [scene]}}
        yield MASTER, {"do": "open_scene", "scene": scene["name"]}
        yield MASTER, {"do": "add_npc", "sheet": sheet(f"Imp {name}", persona=text_of(f"imp {name}")), "count": 2}
        yield MASTER, {"do": "show", "handout": {"name": f"Letter {name}", "text": text_of(f"letter {name}")}}
        yield "p1", {"do": "edit", "character": "Ann", "notes": text_of(f"notes {name}")}
        yield "p2", {"do": "chat", "text": "2D6"}
        yield MASTER, {"do": "start_battle"}
        yield from [None] * 3
        yield MASTER, {"do": "end_battle"}


def new_room():
    return Sitting("dream", SETUP, master=True)


def play_evening(sitting, evening, scenes=2):
    for given in acts_of_evening(evening, scenes):
        if given:
            sitting.act(*given)
        else:
            for seat in sitting.match.waiting():
                sitting.order(seat, sitting.match.rules.harmless_order(sitting.match.state, seat))
