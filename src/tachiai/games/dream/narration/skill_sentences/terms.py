"""A skill's attack, its check and the limits on its use, in words."""

from collections.abc import Iterator

from tachiai.games.dream.content.skills import Period, Skill, Styles
from tachiai.games.dream.narration.skill_sentences.formulas import quantity, variables
from tachiai.games.dream.narration.skill_sentences.parties import Roles
from tachiai.games.dream.narration.words import MODES, STYLES
from tachiai.text import Message, signed

USUAL_DICE = "2D6"
PERIODS: dict[Period, Message] = {
    "round": Message("period::round"),
    "battle": Message("period::battle"),
    "scene": Message("period::scene"),
    "room": Message("period::scenario"),
}


def styles_named(styles: Styles) -> Message:
    first, *others = (name for style, name in STYLES.items() if style in styles)
    for other in others:
        first = Message("styles::{first} {second}", first=first, second=other)
    return first


def attack(skill: Skill, targets: Message, roles: Roles) -> Message:
    if set(skill.style) == {"area"}:
        kind = Message("an area attack")
    elif skill.style:
        kind = Message("a {style} attack", style=styles_named(skill.style))
    else:
        kind = Message("made::an attack")
    values = {"attack": kind, "power": quantity(skill.power or 0, roles), "targets": targets}
    if variables(skill.power):
        return Message("make {attack} on {targets}, with power equal to {power}", **values)
    return Message("make {attack} of power {power} on {targets}", **values)


def how_it_resolves(skill: Skill, roles: Roles) -> Iterator[Message]:
    if skill.power is None and skill.style:
        yield Message("its style is {style}", style=styles_named(skill.style))
    if skill.strikes == 2:
        yield Message("it strikes twice")
    elif variables(skill.strikes):
        yield Message("it strikes as many times as {count}", count=quantity(skill.strikes, roles))
    elif skill.strikes != 1:
        yield Message("it strikes {count} times", count=quantity(skill.strikes, roles))
    yield from _check(skill)
    if skill.power is not None and not skill.dodgeable:
        yield Message("it cannot be dodged")


def _check(skill: Skill) -> Iterator[Message]:
    if not skill.has_check:
        yield from [] if skill.power is None else [Message("it needs no check")]
        return
    dice = skill.dice + (signed(skill.bonus) if skill.bonus else "")
    check = dice if skill.difficulty is None else Message("{dice} against {number}", dice=dice, number=skill.difficulty)
    if skill.power is None:
        yield Message("it takes a successful check of {check}", check=check)
    elif check != USUAL_DICE:
        yield Message("its check is {check}", check=check)


def limits(skill: Skill) -> Iterator[Message]:
    if skill.uses == 1:
        yield Message("once a {period}", period=PERIODS[skill.per])
    elif skill.uses == 2:
        yield Message("twice a {period}", period=PERIODS[skill.per])
    elif skill.uses:
        yield Message("up to {count} times a {period}", count=skill.uses, period=PERIODS[skill.per])
    if skill.multiple:
        yield Message("it may be taken more than once")


def usual_mode(skill: Skill) -> Iterator[Message]:
    if skill.trigger and skill.mode != "ask":
        yield Message("it starts out set to “{mode}”", mode=MODES[skill.mode])
