"""How bots answer the guided start."""

import random
from typing import get_args

import msgspec

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.bundled import FIGHTERS
from tachiai.games.mecha.guided.choices import USUAL_FACES, Choices, Face
from tachiai.games.mecha.guided.edges import edge, open_space


def _situation(view: Data, request: Request) -> tuple[Choices, Board, str]:
    (machine,) = (request.ask.detail or {})["machines"]
    return msgspec.convert(view["start"], Choices), msgspec.convert(view["scenario"]["map"], Board), machine


def at_random(view: Data, request: Request, chance: random.Random) -> Data:
    choices, board, machine = _situation(view, request)
    match request.kind:
        case "asteroids":
            return {"asteroids": chance.sample(open_space(board), chance.randint(1, choices.share_left))}
        case "faces":
            return {"faces": chance.choices(get_args(Face), k=6)}
        case "deploy":
            place = chance.choice(edge(board, machine == choices.home))
            return {"deploy": {"at": place, "facing": chance.randint(1, 6)}}
    return chance.choice(request.choices or [])


def steadily(view: Data, request: Request, chance: random.Random) -> Data:
    """The steady bot's answer: a plain fighter, central asteroids, the sea if it alone swims, and mid-edge."""
    choices, board, machine = _situation(view, request)
    match request.kind:
        case "unit":
            return {"unit": chance.choice(FIGHTERS)}
        case "asteroids":
            places = open_space(board)
            return {"asteroids": [chance.choice(places[: len(places) // 3 + 1])]}
        case "faces":
            swimmers = [name for name, unit in choices.units.items() if "amphibious" in view["units"][unit]["traits"]]
            return {"faces": ["sea"] * 6 if swimmers == [machine] else list(USUAL_FACES)}
        case "deploy":
            places = edge(board, machine == choices.home)
            return {"deploy": {"at": chance.choice(places[len(places) // 3 : -len(places) // 3])}}
    return at_random(view, request, chance)
