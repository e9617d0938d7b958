"""Skills that a group might invent from the vocabulary, and acts that a table might try at any moment."""

from tachiai.files import conform
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skill_validation import skill_problems
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.unusable_skills import never_offered
from tests.games.dream.rules.room import GM

ON_A_CHECK = ["achievement", "dice", "critical", "difficulty"]
ANSWERS = [*ON_A_CHECK, "reroll", "cancel", "damage", "cover"]
ON_A_CHARACTER = ["heal", "hp", "move", "push", "clover", "condition", "cure", "counter", "act", "summon"]
STANDING = [
    *ON_A_CHECK,
    "damage",
    "damage_taken",
    "range",
    "speed",
    "max_hp",
    "suppress",
    "stun",
    "root",
    "immune",
    "hp",
]
BARE = ["reroll", "cancel", "cover", "cure", "suppress", "stun", "root", "immune", "act"]
TRIGGERS = ["declared", "rolled", "damage", "hurt", "round_start", "round_end"]
WHOSE = ["self", "ally", "other", "enemy", "anyone"]
KINDS = ["attack", "action", "support", "dodge", "check"]
AIMS = ["self", "ally", "enemy", "anyone", "fallen", "allies", "enemies", "everyone", "subject", "attacker"]
NAMES = {"counter": ["MP"], "summon": ["Imp", "Nobody"], "immune": ["X"]}
STYLES = [["melee"], ["shooting", "area"]]
# A formula that read HP would rightly show it in its result, and the rooms that are compared differ in that.
FORMULAS = ["1D3", "speed", "{MP}+1", "target.depth-distance", "damage/2", "max(round,enemies)", "target.{MP}"]
NEEDS = [
    {"who": "target", "value": "hp", "at_most": 12},
    {"value": "{MP}", "at_least": 1},
    {"value": "1D6", "at_least": 4},
    {"value": "damage", "at_least": 2},
    {"who": "target", "has": "X", "unless": True},
    {"happened": "hurt", "during": "earlier"},
    {"happened": "moved", "during": "round"},
]
JUNK = [None, True, -1, 10**30, 1.5, float("nan"), "", "\ud800", "x" * 5000, "a\nb", [], [[]], {}, {"do": 1}, {1: 2}]


def some_of(chance, share, **options):
    return {key: chance.choice(values) for key, values in options.items() if chance.random() < share}


def any_effect(chance, verbs):
    verb = chance.choice(verbs)
    if verb == "condition":
        lasting = some_of(chance, 0.7, lasts=[1, 2], unit=["rounds", "phases", "checks"])
        return {
            "do": verb,
            "condition": {"name": chance.choice("XY"), "effects": [any_effect(chance, STANDING)], **lasting},
        }
    number = chance.choice([{"add": -7}, {"add": -1}, {"add": 2}, {"to": 0}, {"to": 12}, {"roll": "-1D6"}])
    number = chance.choice([number, number, {"percent": 50}, {chance.choice(["add", "to"]): chance.choice(FORMULAS)}])
    name = {"name": chance.choice(NAMES[verb])} if verb in NAMES else {}
    rarer = some_of(chance, 0.15, on=["self"], needs=[[need] for need in NEEDS])
    return {"do": verb, **name, **({} if verb in BARE else {"add": 1} if verb == "summon" else number), **rarer}


def any_skill(chance, name, timings=("action", "support", "support", "support", "passive", "unstated"), **fixed):
    timing = chance.choice(timings)
    verbs = {"passive": STANDING, "support": ANSWERS + ON_A_CHARACTER}.get(timing, ON_A_CHARACTER)
    while True:
        when = some_of(
            chance, 0.15, whose=WHOSE, against=WHOSE, of=KINDS, outcome=["failing", "succeeding"], hp_at_most=[8]
        )
        when |= some_of(chance, 0.05, style=STYLES)
        skill = {
            "name": name,
            "timing": timing,
            "trigger": chance.sample(TRIGGERS, chance.randrange(4)) if timing == "support" else [],
            "when": when,
            "effects": [any_effect(chance, verbs) for _ in range(chance.randrange(3))],
            **some_of(
                chance, 0.3, power=[0, 2, *FORMULAS], range=[0, 1], target=AIMS, mode=["always", "once"], uses=[1]
            ),
            **some_of(chance, 0.15, check=[True, False], dodgeable=[False], ruling=[True], per=["round"], dice=["3D4"]),
            **some_of(chance, 0.2, needs=[[need] for need in NEEDS], style=STYLES),
            **some_of(chance, 0.1, costs=[[{"pay": "MP"}], [{"pay": "HP"}]], strikes=[2, "1D3"], not_self=[True]),
            **some_of(chance, 0.1, min_range=[1], spread=[1], at_depth=["1D3", "depth"], random=[1]),
            **fixed,
        }
        if is_accepted(conform(skill, Skill)):
            return skill


def is_accepted(skill):
    return not any(skill_problems(skill, ())) and not any(never_offered(Shelf(skills=(skill,)), RoomOptions(), ()))


def any_act(chance, view):
    """A seat and its act, which may well be refused."""
    figure = chance.choice(view["characters"])
    who, whom = figure["id"], chance.choice(view["characters"])["id"]
    skill = chance.choice(figure["sheet"]["skills"])["skill"]["id"]
    player, place = chance.choice(list(view["seats"])), chance.randrange(len(view["stack"]) + 1)
    sheet = {"name": chance.choice([who, "Cy"]), "skills": [any_skill(chance, skill), any_skill(chance, "New")]}
    stat = chance.choice(["hp", "hp", "max_hp", "speed", "depth", "clovers", "checked"])
    options = some_of(chance, 0.3, knockout=[True, False], deepest=[1, 6], clovers=[True, False], boosts=[True, False])
    anyones = [
        {"do": "use", "character": who, "skill": skill, **some_of(chance, 0.4, target=[whom], boost=[whom])},
        {"do": "prefer", "character": who, "skill": skill, "mode": chance.choice(["ask", "once", "always", "pass"])},
        {"do": "passing", "on": chance.random() < 0.5},
        {"do": "bond", "character": who, "to": whom, "remove": chance.random() < 0.3},
        {"do": "chat", "character": who, "text": chance.choice([":HP=0", ":HP+1D6", ":clovers=0", ":clovers+1"])},
    ]
    masters = [
        {"do": "set", "character": who, "stat": stat, "value": chance.choice([0, 1, 5])},
        {"do": "set", "character": who, "stat": chance.choice(["power", "range", "used"]), "value": 1, "skill": skill},
        {"do": "force", "result": chance.choice(["success", "failure", "void"]), "place": place},
        {"do": "force", "result": chance.choice(["success", "failure"]), "character": who},
        {"do": "apply", "effects": [any_effect(chance, ANSWERS + ON_A_CHARACTER)], "characters": [who], "place": place},
        {"do": "rules", "options": options},
        {"do": "reorder", "of": chance.choice(["turns", "skills"]), "characters": [who, whom]},
        {"do": "prevail", "character": who},
        {"do": "pass_for", "seat": player},
        {"do": "call", "characters": [who, whom], "check": {"failure": [any_effect(chance, ON_A_CHARACTER)]}},
        {"do": "dismiss", "character": who},
        {"do": "add_npc", "sheet": sheet, "depth": 1, "hidden": chance.random() < 0.5},
        {"do": "character", "seat": player, "sheet": sheet},
        {"do": "add_content", "content": {"npcs": [{**sheet, "name": "Imp"}]}},
        {"do": "start_battle"},
        {"do": "take_skill", "character": who, "skill": skill},
        {"do": "give_skill", "character": who, "skill": chance.choice(["deep-sleeper", "hard-cover", "wide-awake"])},
        chance.choice([{"do": "end_battle"}, {"do": "add_seat"}, {"do": "open_scene", "scene": "Here"}]),
    ]
    return (figure["seat"], chance.choice(anyones)) if chance.random() < 0.3 else (GM, chance.choice(masters))


def spoilt(chance, value):
    """The same data with junk in one place."""
    if isinstance(value, dict) and value and chance.random() < 0.9:
        key = chance.choice([*value, "extra"])
        return {**value, key: spoilt(chance, value.get(key))}
    if isinstance(value, list) and value and chance.random() < 0.8:
        return [spoilt(chance, value[0]), *value[1:]]
    return chance.choice(JUNK)
