"""An evening in a dream room, played through the API. Whatever the dice say, each evening is the same work."""

from random import Random

from bench.pages.match import Data, Match
from bench.pages.server import Server

GM = "master"
CHARACTERS = {"p1": "mio", "p2": "kei"}
SCENES = 4
BATTLES = 2
ORDERS_IN_A_BATTLE = 30
LINES_IN_A_SCENE = 75
LINES_TO_A_ROLL = 5
NEW_SKILLS, NEW_NPCS = 16, 8
WORDS = """
    the a of and in under behind toward I we you she it that door stair lantern river platform mirror clock letter
    shadow dream sleeper ticket window rain bell garden key voice opens listens follows remembers hides runs waits
    falls whispers turns cold quiet broken distant silver empty slowly again never perhaps 夢 扉 影 鍵 そっと 調べます
""".split()  # noqa: SIM905


def prose(chance: Random, words: int) -> str:
    return " ".join(chance.choices(WORDS, k=words)).capitalize() + "."


def new_room(server: Server) -> Match:
    """A GM and two players, in their first scene."""
    room = Match(server, "dream", {"format": "dream/1", "players": list(CHARACTERS.values())}, {"master": True})
    room.act(GM, do="open_scene", scene={"name": "Falling asleep", "text": prose(Random(0), 40)})
    return room


def play_evening(room: Match, evening: int) -> None:
    chance = Random(evening)
    room.act(GM, do="add_content", content=_prepared(evening, chance))
    characters = [each["id"] for each in room.state(GM)["view"]["characters"] if each["seat"] in CHARACTERS]
    for scene in range(SCENES):
        room.act(GM, do="open_scene", scene=f"scene-{evening}-{scene}")
        room.act(GM, do="show", handout=f"handout-{evening}-{scene}")
        _talk(room, chance)
        room.act(GM, do="call", check={"label": prose(chance, 3), "difficulty": 6})
        _answer_requests(room, chance, ORDERS_IN_A_BATTLE)
        if scene >= SCENES - BATTLES:
            _fight(room, chance, f"npc-{evening}-{scene}", characters)
        for character in characters:
            room.act(GM, do="set", character=character, stat="hp", value=chance.randint(10, 15), note=prose(chance, 6))


def _prepared(evening: int, chance: Random) -> Data:
    def items(kind: str, count: int, **keys: object) -> list[Data]:
        names = (f"{kind}-{evening}-{number}" for number in range(count))
        return [{"id": name, "name": name.replace("-", " ").title(), **keys} for name in names]

    skills = [each | {"text": prose(chance, 25)} for each in items("skill", NEW_SKILLS, power=1, range=6)]
    npcs = items("npc", NEW_NPCS, hp=99, speed=3)
    return {
        "skills": skills,
        "npcs": [each | {"notes": prose(chance, 25), "skills": [chance.choice(skills)["id"]]} for each in npcs],
        "scenes": [each | {"text": prose(chance, 50), "notes": prose(chance, 25)} for each in items("scene", SCENES)],
        "handouts": [each | {"text": prose(chance, 60)} for each in items("handout", SCENES)],
    }


def _talk(room: Match, chance: Random) -> None:
    for line in range(1, LINES_IN_A_SCENE + 1):
        seat = chance.choice(room.seats)
        topic = "aside" if chance.random() < 0.2 else "main"
        room.call(seat, "POST", "/chat", {"text": prose(chance, chance.randint(3, 20)), "topic": topic})
        if line % LINES_TO_A_ROLL == 0:
            room.act(seat, do="chat", text=f"2D6+1>=7 {prose(chance, 3)}")


def _fight(room: Match, chance: Random, npc: str, characters: list[str]) -> None:
    """The GM ends it after so many orders. Nobody has fallen by then."""
    for character in characters:
        room.act(GM, do="set", character=character, stat="max_hp", value=60)
        room.act(GM, do="set", character=character, stat="hp", value=60)
    room.act(GM, do="add_npc", sheet=npc, count=2, depth=1)
    room.act(GM, do="start_battle")
    _answer_requests(room, chance, ORDERS_IN_A_BATTLE)
    room.act(GM, do="end_battle", victor="players")


def _answer_requests(room: Match, chance: Random, most: int) -> None:
    """Until only the GM's cue is left. Whoever can use a skill in their phase does."""
    for _ in range(most):
        state = room.state(GM)
        seat = state["table"]["waiting"][0]
        request = (state if seat == GM else room.state(seat))["request"]
        if request["kind"] == "cue":
            return
        with_skills = [order for order in request["choices"] if order["do"] == "act" and order.get("skill")]
        room.order(seat, request, chance.choice(with_skills) if with_skills else request["choices"][0])
