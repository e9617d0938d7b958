"""Why a planned attack did not happen, and which choices the referee could not follow, in words."""

from msgspec.structs import asdict

from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Obstacle, Overruled, Thwarted
from tachiai.text import Message

CAUSES = {
    "no_spot_action": Message("why::{target} was not spotted, as the plan had no spot action"),
    "spot_failed": Message("why::{target} was not spotted, as the roll failed"),
    "blinded": Message("why::nothing was spotted, as a collision left it unable to look"),
    "out_of_range": Message("why::{target} was out of range, at a distance of {range} with a reach of {reach}"),
    "out_of_arc": Message("why::{target} was out of the arc, at {hour} o'clock in {hex} (ahead with facing {facing})"),
    "out_of_action": Message("why::a collision put it out of action"),
    "fainted": Message("why::its pilot was unconscious"),
    "jammed": Message("why::the weapon jammed"),
    "empty": Message("why::it had no ammunition left"),
    "target_gone": Message("why::the target was no longer there"),
    "weapon_lost": Message("why::the weapon, or the limb that uses it, was lost"),
    "undeclared": Message("why::no target was declared, which cancels the attack"),
    "adrift": Message("why::it was out of control range"),
    "not_out": Message("why::it had not been sent out"),
    "other_form": Message("why::the machine did not end in the form that has it"),
    "carried": Message("why::the machine docked, and its partner now carries it"),
    "met_nobody": Message("why::no enemy ended its move on the ram's path"),
    "immune": Message("why::{target} has seen a dazzle beam before, and is immune"),
    "looking_away": Message("why::{target} was not facing the beam"),
    "corrected": Message("why::a correction cancelled the attack, or took its weapon away"),
}
TOO_NEAR = Message("why::{target} was at a distance of {range}, where the weapon cannot hit")
OVERRIDES = {
    "recall": Message("{name} could not recall {remote}: its move was cut short, too far from it."),
    "placement": Message("{name} could not place {remote} as planned: its move was cut short, too far from that hex."),
    "target": Message(
        "{name} could not attack {target}, which was gone, unspotted or out of reach, and chose another."
    ),
    "holding": Message("{name} declared no target, but in this match a planned attack is made. It attacks {target}."),
}


def thwart_in_words(names: Names, event: Thwarted) -> Message:
    machine, why = event.machine, _cause(names, event.obstacle)
    if event.weapon is None:
        return Message("{name} made no attack: {why}.", name=names.machine(machine), why=why)
    weapon = names.remote(machine, event.remote) if event.remote else names.weapon(machine, event.weapon)
    values = {"name": names.machine(machine), "weapon": weapon, "why": why}
    if event.obstacle.cause == "jammed":  # It is a shot of this attack that jammed it.
        return Message("The {weapon} attack of {name} was cut short: {why}.", **values)
    return Message("The {weapon} attack of {name} failed: {why}.", **values)


def _cause(names: Names, obstacle: Obstacle) -> Message:
    target = names.machine(obstacle.target or obstacle.hex)
    if obstacle.cause == "no_sight":
        return Message(
            "why::{target} was out of sight, behind {cover}", target=target, cover=cover(names.field, obstacle)
        )
    wording = TOO_NEAR if obstacle.is_too_near else CAUSES[obstacle.cause]
    return Message(wording.template, **asdict(obstacle) | {"target": target})


def cover(field: Battlefield, obstacle: Obstacle) -> Message:
    """What blocks the sight."""
    if field.on_ground:
        return Message("the building in {hex}", hex=obstacle.blocked_by)
    return Message("the asteroid in {hex}", hex=obstacle.blocked_by)


def override_in_words(names: Names, event: Overruled) -> Message:
    template, name = OVERRIDES[event.choice].template, names.machine(event.machine)
    if event.choice in ("recall", "placement"):
        return Message(template, name=name, remote=names.remote(event.machine, event.subject))
    return Message(template, name=name, target=names.machine(event.subject))
