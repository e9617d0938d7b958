"""What each stage asks, and which answers it takes."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.core.errors import FaultyOrderError, Problem
from tachiai.core.events import Data
from tachiai.core.requests import Ask
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.content.spellings import meant
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.guided.choices import MODIFIERS, RULES, USUAL_FACES, Choices, Deployment, StartOrder
from tachiai.games.mecha.guided.edges import edge, inward, open_space
from tachiai.games.mecha.guided.final_setup import hangar
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.text import Message, Technical


def machine_of(field: Battlefield, seat: str) -> str:
    return next(machine for machine in field.entrants if field.seat(machine) == seat)


def asks(field: Battlefield, choices: Choices) -> dict[str, Ask]:
    listed: dict[str, tuple[Data, ...]] = {
        "unit": tuple({"unit": name} for name in hangar(field.setup)),
        "modifier": tuple({"modifier": modifier} for modifier in MODIFIERS),
    }
    return {
        field.seat(machine): Ask(choices.stage, listed.get(choices.stage), {"machines": [machine]})
        for machine in choices.asked
    }


def harmless(field: Battlefield, choices: Choices, machine: str) -> Data:
    """The answer of an absent player: the scenario's unit, plain dice, remote asteroids, the middle of the edge."""
    match choices.stage:
        case "unit":
            return {"unit": field.entrants[machine].unit}
        case "modifier":
            return {"modifier": 0}
        case "asteroids":
            return {"asteroids": open_space(field.board)[: -choices.share_left - 1 : -1]}
        case "faces":
            return {"faces": list(USUAL_FACES)}
    places = edge(field.board, machine == choices.home)
    return {"deploy": {"at": places[len(places) // 2]}}


def checked(field: Battlefield, choices: Choices, machine: str, order: object) -> StartOrder:
    choice, stage = typed(order, StartOrder), choices.stage
    faults: list[Message] = []
    if [key for key in StartOrder.__struct_fields__ if getattr(choice, key) is not None] != [stage]:
        faults.append(
            Technical(
                Message("This request is answered with {kind}, and nothing else.", kind=stage),
                Message("That does not answer this request."),
            )
        )
    elif choice.unit:
        units = hangar(field.setup)
        choice = StartOrder(unit=meant(choice.unit, units))
        faults += [] if choice.unit in units else [not_among(str(choice.unit), units)]
    elif choice.asteroids:
        places = tuple(map(hex_meant, choice.asteroids))
        choice = StartOrder(asteroids=places)
        faults += _asteroid_faults(field.board, places, choices.share_left)
    elif deploy := choice.deploy:
        is_home = machine == choices.home
        deploy = Deployment(hex_meant(deploy.at), deploy.facing or inward(is_home))
        choice = replace(choice, deploy=deploy)
        faults += [] if deploy.at in edge(field.board, is_home) else [own_edge(field.board, is_home)]
    if faults:
        raise FaultyOrderError([Problem(fault, (stage,), rule=RULES[stage]) for fault in faults])
    return choice


def own_edge(board: Board, is_home: bool) -> Message:
    first, *_, last = edge(board, is_home)
    if is_home:
        return Message("Home deploys on the bottom edge, from {first} to {last}.", first=first, last=last)
    return Message("The visitor deploys on the top edge, from {first} to {last}.", first=first, last=last)


def _asteroid_faults(board: Board, places: tuple[Hex, ...], most: int) -> Iterator[Message]:
    if len(places) > most:
        yield Message("That is too many. Asteroids that you have left to place: {count}", count=most)
    edges = {*edge(board, is_home=True), *edge(board, is_home=False)}
    for index, place in enumerate(places):
        if not board.has(place):
            yield not_on_the_map(place)
        elif place in board.asteroids or place in places[:index]:
            yield Message("There is an asteroid in {hex}.", hex=place)
        elif place in edges:
            yield Message("{hex} is on an edge where a machine deploys, so it stays clear.", hex=place)
