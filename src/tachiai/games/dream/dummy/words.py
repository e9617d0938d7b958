"""The dummy's occasions, dials and remarks in words."""

import typing
from collections.abc import Iterator

from tachiai.games.dream.content.requirements import Happening
from tachiai.games.dream.content.skills import MELEE
from tachiai.games.dream.dummy.cast import SHEETS
from tachiai.games.dream.dummy.dials import ANY_CONDITION, Dial, Values
from tachiai.games.dream.dummy.obstacles import Obstacle
from tachiai.games.dream.dummy.occasions import Deed, Occasion
from tachiai.games.dream.dummy.scratch_room import ScratchRoom
from tachiai.games.dream.narration.skill_sentences import lack_in
from tachiai.games.dream.narration.skill_sentences.formulas import ON_A_SHEET
from tachiai.games.dream.narration.skill_sentences.requirements import DONE, SPANS
from tachiai.games.dream.rules.referee.passives import reach, suffers
from tachiai.text import Message

DEEDS: dict[Deed, Message] = {
    "use": Message("{actor} uses the skill"),
    "attack": Message("{actor} attacks {other}"),
    "dodge": Message("{actor} tries to dodge an attack by {other}"),
    "blow": Message("{actor} hits {other}"),
    "skill": Message("{actor} uses a support skill"),
    "check": Message("The GM calls a check for {actor}"),
    "condition": Message("{actor} gives {other} “{condition}”"),
    "next_round": Message("A round passes"),
    "nothing": Message("Nothing needs to happen"),
}
MOMENTS = {
    "declared": Message("{deed}: as it is declared"),
    "rolled": Message("{deed}: after the dice"),
    "damage": Message("{deed}: before the damage"),
    "hurt": Message("{deed}: after the damage"),
}
OF_THE_ROOM = {
    "distance": Message("Distance from the user"),
    "damage": Message("Power of the practice attack"),
    "round": Message("dial::Round"),
    "allies": Message("Allies, with the user"),
    "enemies": Message("dial::Dummies"),
}


def occasion_name(occasion: Occasion) -> Message:
    if occasion.deed == "round":
        return Message("A round starts") if occasion.trigger == "round_start" else Message("A round ends")
    names = {"actor": SHEETS[occasion.actor].name, "other": SHEETS[occasion.other].name}
    deed = Message(DEEDS[occasion.deed].template, condition=occasion.condition, **names)
    return Message(MOMENTS[occasion.trigger].template, deed=deed) if occasion.trigger else deed


def label(dial: Dial) -> Message:
    who = SHEETS[dial.role].name
    if dial.during:
        did = DONE[typing.cast(Happening, dial.what)][0]
        return Message("fact::{who} {did} {when}", who=who, did=did, when=SPANS[dial.during])
    if dial.what == "condition" and dial.name == ANY_CONDITION:
        return Message("{who} has a condition", who=who)
    if dial.what == "condition":
        return Message("{who} has the condition “{condition}”", who=who, condition=dial.name)
    stat = next((name for word, name in ON_A_SHEET.items() if word == dial.what), dial.name)
    return OF_THE_ROOM.get(dial.what) or Message("{name}'s {stat}", name=who, stat=stat)


def remarks(
    scratch: ScratchRoom, values: Values, found: list[Obstacle], was_used: bool, bouts: int
) -> Iterator[Message]:
    for obstacle in found:
        if not (obstacle.bars_it and was_used):
            yield _obstacle(scratch, obstacle)
    if not was_used and not any(each.bars_it for each in found):
        yield Message("The referee found no moment for it here. Look at its timing, its target and the user's HP.")
    if bouts > 1:
        yield Message("It took {count} tries for the dice to fall this way.", count=bouts)
    if scratch.skill.timing == "passive":
        yield from _standing(scratch, values)
    if was_used and scratch.skill.is_for_the_gm and scratch.skill.timing != "passive":
        yield Message("In a room, the GM rules on its text. Here that is taken to work, and to change nothing.")


def _obstacle(scratch: ScratchRoom, obstacle: Obstacle) -> Message:
    if obstacle.shortfall is None:
        return Message("Nobody is where it reaches.")
    lack = lack_in(scratch.skill, obstacle.shortfall)
    return lack if obstacle.bars_it else Message("One effect does not apply. {lack}", lack=lack)


def _standing(scratch: ScratchRoom, values: Values) -> Iterator[Message]:
    """What a passive does that no event tells of."""
    room, verbs = scratch.set_to(values), {effect.do for effect in scratch.skill.effects}
    user = room.figure("User")
    if verbs & {"max_hp", "speed"}:
        yield Message("With it, the user has {hp} HP and speed {speed}.", hp=scratch.full_hp, speed=user.speed)
    if "range" in verbs:
        yield Message("With it, {skill} has range {range}.", skill=MELEE.name, range=reach(room, user, MELEE))
    if suffers(room, user, "root"):
        yield Message("With it, the user cannot move.")
