"""The bundled content, the bots, the manual, and rooms where anything may happen."""

import json
import random
import re
from collections import Counter
from contextlib import suppress

import msgspec
import pytest

import tachiai
from tachiai.cli.app import run
from tachiai.core import dice
from tachiai.core.events import EventReader
from tachiai.games.dream.content.creation import creation_problems
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.narration.events import EVENTS
from tachiai.games.dream.narration.words import VERB_NAMES
from tachiai.games.dream.rules.acts.types import ACTS
from tachiai.games.dream.rules.orders import ORDERS
from tachiai.games.dream.rules.state import Room as State
from tests.games.dream.rules.room import GM, Room, effect
from tests.paths import ROOT

DOCS = ROOT / "docs"
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def played_out(match, names, chance):
    bots = {}
    while match.result is None:
        for place, seat in enumerate(match.seats):
            if seat not in bots:
                bots[seat] = tachiai.bot("dream", names[place % len(names)], seed=chance.getrandbits(64))
            if request := match.request(seat):
                match.submit(seat, bots[seat].choose(match.view(seat), request))
    return match.result


def test_the_starter_set_has_its_lists_in_both_languages_and_legal_characters():
    library = starter()
    lists = Counter("art" if skill.art else skill.faction for skill in library.listed.values())
    assert lists >= Counter({None: 12, "art": 6, "bureau": 5, "envoys": 5, "mercenaries": 5, "living": 5})
    assert all(set(skill.name) == set(skill.text) == {"en", "ja"} for skill in library.skills.values())
    assert [creation_problems(sheet, library, RoomOptions()) for sheet in library.characters.values()] == [[]] * 4


@pytest.mark.parametrize("scenario", ["timing-1", "timing-2", "timing-3"])
def test_bots_finish_the_worked_examples(scenario):
    assert played_out(tachiai.start("dream", scenario, 1), ["steady"], random.Random(1))["winners"]


@pytest.mark.parametrize("seeds", [pytest.param(20, marks=pytest.mark.long), pytest.param(60, marks=pytest.mark.soak)])
def test_the_steady_bot_does_better_than_the_random_one_on_either_side(seeds):
    def wins(players, gm):
        matches = (tachiai.start("dream", "last-train", seed) for seed in range(seeds))
        return sum("p1" in played_out(match, [players] * 3 + [gm], random.Random(1))["winners"] for match in matches)

    assert wins("steady", "steady") > wins("random", "steady") < wins("random", "random")


def test_every_documented_file_can_be_simulated(tmp_path, capsys):
    blocks = re.findall(r"```toml\n(.*?)```", (DOCS / "authors/skills.md").read_text("utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        (path := tmp_path / "scenario.toml").write_text(block, "utf-8")
        assert run(["simulate", "dream", str(path), "--matches", "1", "--bot", "steady", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["matches"] == 1


@pytest.mark.parametrize("manual", ["dream.md", "dream.ja.md"])
def test_the_manual_has_a_heading_for_each_clause(manual):
    headings = re.findall(r"^### dream-(\d+) \S", (DOCS / "rules" / manual).read_text("utf-8"), re.MULTILINE)
    assert headings == [str(number) for number in range(1, 35)]


def test_the_reference_names_every_order_act_effect_and_option():
    reference = "".join((DOCS / page).read_text("utf-8") for page in ("authors/skills.md", "developers/dream-api.md"))
    assert [
        word for word in (*ORDERS, *ACTS, *VERB_NAMES, *RoomOptions.__struct_fields__) if f"`{word}`" not in reference
    ] == []


def any_act(room, chance):
    view = room.view()
    figure, other = (chance.choice(view["characters"]) for _ in range(2))
    who, skill = figure["id"], chance.choice(figure["sheet"]["skills"])["skill"]["id"]
    seat, number = chance.choice(list(view["seats"])), chance.choice([0, 1, 3])
    listed = chance.sample([each["id"] for each in view["library"]["skills"]], 6)
    bonds = [bond["written"] for bond in figure["sheet"]["bonds"]] or ["Nobody"]
    free = {"name": "Wish", "timing": chance.choice(["support", "unstated"]), "text": "Anything."}
    odd = {"name": "Odd", "lasts": 1, "effects": [effect(chance.choice(["stun", "root", "suppress"]))]}
    effects = [effect("reroll"), effect("cancel"), effect("cover"), effect("cure"), effect("condition", condition=odd)]
    effects += [effect(verb, add=2) for verb in ("damage", "dice", "push", "heal", "clover")]
    ward = {"name": "Ward", "effects": [effect("immune", name="Ward")]}
    rarer = [effect("act"), effect("summon", name=chance.choice(["shade", "Nobody"])), effect("heal", add="1D3+speed")]
    rarer += [effect("condition", condition=ward)] * 2
    flurry = {"name": "Flurry", "power": "1D6+4", "strikes": 2, "target": "everyone", "at_depth": "1D2"}
    first = view["characters"][0]["id"]
    counting = [{"counter": {"name": "気力", "max": number}}, {"item": {"name": "気力"}}, {"add": -1}, {"remove": True}]
    stat = chance.choice(["hp", "max_hp", "speed", "depth", "clovers", "checked", "hidden"])
    return chance.choice(
        [
            {
                "do": "character",
                "seat": seat,
                "sheet": {"name": chance.choice("AB"), "skills": [*listed, free, flurry]},
            },
            {"do": "add_npc", "sheet": {"name": "A", "skills": [*listed, flurry], "art": "wide-awake"}, "depth": 1},
            {"do": "add_npc", "sheet": "conductor", "hidden": False, "side": chance.choice(["players", "enemies"])},
            {"do": "bond", "character": who, "to": other["id"], "remove": not number},
            {"do": "bond", "character": who, "to": chance.choice(bonds), "link": other["id"]},
            {"do": "edit", "character": who, "drop": [skill], "add": listed[:number], "persona": "New."},
            {"do": "edit", "character": who, "name": chance.choice("ABC")},
            {"do": "dress", "character": who, "picture": "face"},
            {"do": "prefer", "character": who, "skill": skill, "mode": chance.choice(["once", "always", "pass"])},
            {"do": "passing", "on": bool(number)},
            {"do": "use", "character": who, "skill": skill, "target": chance.choice([None, other["id"]])},
            {"do": "use", "character": who, "skill": "Wish", "target": other["id"]},
            {"do": "chat", "character": who, "text": chance.choice(["2D6", "S2D6", ":HP-1D6", "1D6/(1D6*0)"])},
            {"do": "chat", "character": who, "text": chance.choice([":HP-1 :気力+1D6", "{気力}D6", "Omens"])},
            {"do": "counter", "character": who, "name": chance.choice([None, "気力"]), **chance.choice(counting)},
            {"do": "add_content", "content": {"tables": [{"name": "Omens", "rows": "1-6:An owl."}]}},
            {"do": "memo", "before": view["memo"][:number], "text": who},
            {"do": "suggest", "text": "Hm."},
            {"do": "set", "character": who, "stat": stat, "value": number},
            {"do": "set", "character": who, "skill": skill, "stat": chance.choice(["power", "used"]), "value": number},
            {"do": "force", "result": chance.choice(["success", "failure", "void"]), "place": number},
            {"do": "force", "result": chance.choice(["success", "failure", "void"]), "character": who},
            {"do": "apply", "characters": [who], "effects": chance.sample(effects, 2)},
            {"do": "apply", "characters": [who], "effects": rarer},
            {"do": "use", "character": who, "skill": "Flurry"},
            {
                "do": chance.choice(["give_skill", "take_skill"]),
                "character": who,
                "skill": chance.choice([skill, *listed]),
            },
            {"do": "remove_content", "section": "tables", "id": "Omens"},
            {"do": "set_expression", "character": first, "name": "smile", "picture": "face"},
            {"do": "show_expression", "character": first, "name": "smile"},
            {"do": "music", "track": "tune"},
            {"do": "rules", "options": {"stops": chance.choice(["actions", "all", "held"]), "deepest": number + 1}},
            {"do": "reorder", "of": chance.choice(["turns", "skills"]), "characters": [who][:number]},
            {"do": "prevail", "character": who},
            {"do": "pass_for", "seat": seat},
            {"do": "call", "characters": [who, other["id"]], "secret": not number},
            {"do": chance.choice(["start_battle"] * 4 + ["end_battle", "add_seat"])},
            {"do": "open_scene", "scene": {"name": "Elsewhere"}, "keep_npcs": bool(number)},
            {"do": "dismiss", "character": who},
            {"do": "add_content", "content": {"skills": [{"id": "mend", "name": "M"}], "npcs": [{"name": "Shade"}]}},
            {"do": "show", "handout": "ticket"},
        ]
    )


def play_wildly(seed, moves):
    chance, room = random.Random(seed), Room("last-train")
    match = room.match
    for _ in range(moves):
        if chance.random() < 0.5:
            with suppress(tachiai.OrderError):
                match.act(chance.choice([GM, GM, *match.seats]), any_act(room, chance))
        elif (choices := room.choices(seat := chance.choice(match.waiting(GM)))) != [{"do": "go", "to": "end"}]:
            bot = tachiai.bot("dream", chance.choice(["random", "steady"]), chance.getrandbits(32))
            room.order(seat, bot.choose(match.view(seat), match.request(seat)) if len(choices) > 1 else choices[0])
        assert msgspec.json.decode(msgspec.json.encode(match.state), type=State) == match.state
    room.gm("end")
    assert tachiai.verify(match.record()).status == "reproduced"
    assert not any("Unknown event" in line for line in room.told())
    assert all(JAPANESE.search(line) for line in room.told(GM, "ja"))
    return {event["kind"] for event in match.events(GM)}


@pytest.mark.long
def test_any_mix_of_acts_and_orders_leaves_somebody_to_ask_and_a_record_that_is_worded_and_verifies():
    kinds = set().union(*(play_wildly(seed, 200) for seed in range(5)))
    known = EVENTS.classes.keys() - EventReader(dice).classes.keys()
    assert len(kinds & known) > len(known) * 0.8


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(5, 60))
def test_the_same_holds_in_many_more_rooms(seed):
    play_wildly(seed, 300)
