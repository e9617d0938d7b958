"""The guided start in words, with its working."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import asdict

from tachiai.core import dice
from tachiai.core.events import Data, Event, EventReader
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.guided import events
from tachiai.games.mecha.guided.choices import StartOrder
from tachiai.games.mecha.guided.final_setup import hangar, player_name
from tachiai.games.mecha.narration.words import LANDSCAPES
from tachiai.games.mecha.rules.state import BEFORE_TURN_1
from tachiai.text import Message, numeral, signed

EVENTS = EventReader(events, dice)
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


def narrate(setup: Setup, stored: Data) -> Message | None:
    """None for an event of the battle itself, and for a roll that somebody entered or changed."""
    names = {entrant.id: player_name(entrant) for entrant in setup.scenario.machines}
    event, name = EVENTS.read(stored), names.get(stored.get("machine", ""))
    match event:
        case dice.Rolled(turn, actor, purpose, source="seed", modifier=0) if turn == BEFORE_TURN_1 and purpose in ROLLS:
            return Message(ROLLS[purpose].template, name=names.get(actor), values=event.values)
        case events.HomeDecided(_, visitor, (home, away)):
            values = {"name": name, "home": home, "away": away, "visitor": names[visitor]}
            return Message("{name} is home, by {home} to {away}. {visitor} is the visitor.", **values)
        case events.HomeDecided():
            return Message("{name} is home without a roll, as the last winner or by agreement.", name=name)
        case events.UnitPicked(unit=unit):
            return Message("{name} picks the {unit}.", name=name, unit=unit_name(setup, unit))
        case events.ModifierDeclared(modifier=modifier):
            return Message("{name} declares {modifier}.", name=name, modifier=signed(modifier))
        case events.FacesDeclared(faces=faces):
            return Message("{name} declares {faces}.", name=name, faces=faces_in_words(faces))
        case events.AsteroidPlaced():
            return Message("{name} places asteroid {number} of {count} in {hex}.", name=name, **asdict(event))
        case events.Deployed():
            return Message("{name} deploys in {hex}, facing {facing}.", name=name, **asdict(event))
    return _outcome_of_rolls(event)


def _outcome_of_rolls(event: Event | None) -> Message | None:
    match event:
        case events.RollsTied(roll):
            return Message("Both show {roll}, so they are rolled again.", roll=roll)
        case events.RealmDecided(black, white) if black > white:
            return Message("Black {black} beats white {white}: the battle is in space.", black=black, white=white)
        case events.RealmDecided(black, white):
            return Message("White {white} beats black {black}: the battle is on the ground.", black=black, white=white)
        case events.AsteroidsDecided(roll, modifier, count):
            working = {"roll": roll, "modifier": signed(modifier), "total": numeral(roll + modifier), "dice": count}
            if count:
                return Message("{roll} {modifier} = {total}, which is 4 or more: {dice}D6 asteroids.", **working)
            return Message("{roll} {modifier} = {total}, which is less than 4: no asteroids.", **working)
        case events.AsteroidsCounted(count):
            return Message("Asteroids to place in turn, home first: {count}.", count=count)
        case events.GroundDecided(roll, landscape):
            return Message("Face {roll} makes the battlefield {kind}.", roll=roll, kind=LANDSCAPES[landscape])
    return None


def unit_name(setup: Setup, unit: str) -> object:
    """A unit's name, which is in the terms, so that anyone may read it."""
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
    homes = [player_name(each) for each in setup.scenario.machines if each.id == setup.scenario.home]
    return [
        Message("The players choose their machines and the field as the match starts. Hangar: {names}", names=names),
        *(Message("Home: {name}", name=name) for name in homes),
    ]
