"""The guided start in words, with its working."""

from collections.abc import Sequence
from itertools import groupby

from tachiai.core.events import Data
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.guided.choices import StartOrder
from tachiai.games.mecha.guided.final_setup import hangar, player_name
from tachiai.games.mecha.guided.referee import BEFORE_TURN_1
from tachiai.games.mecha.narration.words import LANDSCAPES, figure
from tachiai.text import Message, signed

FACES = {
    "forest": Message("face::forest"),
    "town": Message("face::town"),
    "city": Message("face::city"),
    "sea": Message("face::sea"),
}
ROLLS = {
    "home": Message("{name} rolls for home: {values}"),
    "black": Message("{name} rolls the black die: {values}"),
    "white": Message("{name} rolls the white die: {values}"),
    "asteroids": Message("{name} rolls for asteroids: {values}"),
    "number": Message("{name} rolls for the number of asteroids: {values}"),
    "ground": Message("{name} rolls for the ground: {values}"),
    "layout": Message("The referee draws the lie of the land: map {values}."),
}
PLAIN = {
    "rolls_tied": Message("Both show {roll}, so they are rolled again."),
    "asteroids_counted": Message("Asteroids to place in turn, home first: {count}."),
    "asteroid_placed": Message("{name} places asteroid {number} of {count} in {hex}."),
    "deployed": Message("{name} deploys in {hex}, facing {facing}."),
}


def narrate(setup: Setup, event: Data) -> Message | None:
    """None for an event of the battle itself, and for a roll that somebody entered or changed."""
    names = {entrant.id: entrant.name or player_name(entrant) for entrant in setup.scenario.machines}
    values = event | {"name": names.get(event.get("machine") or event.get("actor") or "")}
    match event:
        case {"kind": "rolled", "source": "seed", "modifier": 0} if event["turn"] == BEFORE_TURN_1:
            return Message(ROLLS[event["purpose"]].template, **values)
        case {"kind": "home_decided", "rolls": [home, away]}:
            text = Message("{name} is home, by {home} to {away}. {visitor} is the visitor.")
            return Message(text.template, name=values["name"], home=home, away=away, visitor=names[event["visitor"]])
        case {"kind": "home_decided"}:
            text = Message("{name} is home without a roll, as the last winner or by agreement.")
            return Message(text.template, **values)
        case {"kind": "unit_picked"}:
            return Message("{name} picks the {unit}.", name=values["name"], unit=unit_name(setup, event["unit"]))
        case {"kind": "modifier_declared"}:
            return Message("{name} declares {modifier}.", name=values["name"], modifier=signed(event["modifier"]))
        case {"kind": "faces_declared"}:
            return Message("{name} declares {faces}.", name=values["name"], faces=faces_in_words(event["faces"]))
        case {"kind": kind} if kind in PLAIN:
            return Message(PLAIN[kind].template, **values)
    return _outcome(event)


def _outcome(event: Data) -> Message | None:
    match event:
        case {"kind": "realm_decided", "black": black, "white": white} if black > white:
            return Message("Black {black} beats white {white}: the battle is in space.", black=black, white=white)
        case {"kind": "realm_decided", "black": black, "white": white}:
            return Message("White {white} beats black {black}: the battle is on the ground.", black=black, white=white)
        case {"kind": "asteroids_decided", "roll": roll, "modifier": modifier, "dice": dice}:
            working = {"roll": roll, "modifier": signed(modifier), "total": figure(roll + modifier), "dice": dice}
            if dice:
                return Message("{roll} {modifier} = {total}, which is 4 or more: {dice}D6 asteroids.", **working)
            return Message("{roll} {modifier} = {total}, which is less than 4: no asteroids.", **working)
        case {"kind": "ground_decided", "roll": roll, "landscape": landscape}:
            return Message("Face {roll} makes the battlefield {kind}.", roll=roll, kind=LANDSCAPES[landscape])
    return None


def unit_name(setup: Setup, unit: str) -> object:
    """The name is in the terms, so anyone may read it."""
    return setup.units[unit].name if unit in setup.units else unit


def faces_in_words(faces: Sequence[str]) -> list[Message]:
    """Such as "1–2 forest, 3 sea"."""
    runs = [(face, [pips for pips, _ in run]) for face, run in groupby(enumerate(faces, 1), key=lambda each: each[1])]
    spans = [(face, f"{run[0]}–{run[-1]}" if run[1:] else run[0]) for face, run in runs]
    return [Message("face::{pips} {face}", pips=pips, face=FACES[face]) for face, pips in spans]


def choice_in_words(setup: Setup, choice: StartOrder) -> Message:
    if choice.unit:
        return Message("Pick the {unit}", unit=unit_name(setup, choice.unit))
    if choice.asteroids:
        return Message("Asteroids in {hexes}", hexes=choice.asteroids)
    if choice.faces:
        return Message("Faces: {faces}", faces=faces_in_words(choice.faces))
    if choice.deploy:
        return Message("Deploy in {hex}, facing {facing}", hex=choice.deploy.at, facing=choice.deploy.facing or "–")
    return Message("Asteroid modifier {modifier}", modifier=signed(choice.modifier or 0))


def terms_in_words(setup: Setup) -> list[Message]:
    names = [setup.units[unit].name for unit in hangar(setup)]
    homes = [each.name or player_name(each) for each in setup.scenario.machines if each.id == setup.scenario.home]
    return [
        Message("The players choose their machines and the field as the match starts. Hangar: {names}", names=names),
        *(Message("Home: {name}", name=name) for name in homes),
    ]
