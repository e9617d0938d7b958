"""When a support skill can be used, and which skills and checks a passive is for."""

from collections.abc import Iterable, Mapping

from tachiai.games.dream.content.skills import OF_A_ROUND, Kind, Skill, Styles, Trigger, When
from tachiai.games.dream.narration.skill_sentences.parties import ONE_OF
from tachiai.games.dream.narration.skill_sentences.prose import any_of
from tachiai.games.dream.narration.words import STYLES
from tachiai.text import Message

ONE: dict[str, Message] = {
    "attack": Message("one::attack"),
    "action": Message("one::action skill"),
    "support": Message("one::support skill"),
    "dodge": Message("one::dodge"),
    "check": Message("one::check that the GM calls"),
    "any skill": Message("one::skill"),
    "any check": Message("one::check"),
}
MANY: dict[str, Message] = {
    "attack": Message("many::attacks"),
    "action": Message("many::action skills"),
    "support": Message("many::support skills"),
    "dodge": Message("many::dodges"),
    "check": Message("many::checks that the GM calls"),
    "any skill": Message("many::skills"),
    "any check": Message("many::checks"),
}
ANSWERED = {"declared": "any skill", "rolled": "any check", "damage": "attack", "hurt": "attack"}
"""What each trigger is about, where the skill names no kind."""
INTERRUPTED = {
    "declared": Message("answered::that skill"),
    "rolled": Message("answered::that check"),
    "damage": Message("formula::that damage"),
}


def kinds_named(kinds: tuple[Kind, ...], styles: Styles, otherwise: str, nouns: Mapping[str, Message]) -> Message:
    named: tuple[str, ...] = kinds or (otherwise,)
    if styles and named == ("any check",):
        named = ("attack", "dodge")
    return any_of(_styled(kind, styles, nouns[kind]) if styles else nouns[kind] for kind in named)


def _styled(kind: str, styles: Styles, noun: Message) -> Message:
    style = any_of(STYLES[each] for each in styles)
    if kind == "dodge":
        return Message("{dodge} against {style} attacks", dodge=noun, style=style)
    if kind == "attack":
        return Message("styled::{style} {attack}", style=style, attack=noun)
    return Message("styled::{style} {kind}", style=style, kind=noun)


def timing_of(skill: Skill) -> Message:
    """Of a support skill."""
    if not skill.trigger:
        return Message("use it as a support skill, when its text allows")
    # Only a roll has an outcome, so with one the other triggers of a chain never come.
    coming = [each for each in skill.trigger if not skill.when.outcome or each in ("rolled", *OF_A_ROUND)]
    first, *others = (_occasion(trigger, skill.when) for trigger in coming or skill.trigger)
    for other in others:
        first = Message("occasions::{first}, or {second}", first=first, second=other)
    return Message("occasion::use it {when}", when=first)


def _occasion(trigger: Trigger, when: When) -> Message:
    if trigger == "round_start":
        return Message("at the start of a round")
    if trigger == "round_end":
        return Message("at the end of a round")
    return _of_a_blow(trigger, when) if trigger in ("damage", "hurt") else _of_a_skill(trigger, when)


def _answered(trigger: Trigger, when: When) -> Message:
    what = kinds_named(when.of, when.style, ANSWERED[trigger], ONE)
    return (
        Message("answered::any {what}", what=what) if when.whose in (None, "anyone") else ONE_OF[when.whose].own(what)
    )


def _of_a_skill(trigger: Trigger, when: When) -> Message:
    what = _answered(trigger, when)
    if when.against:
        what = Message("{what} aimed at {whom}", what=what, whom=ONE_OF[when.against].name)
    if trigger == "declared":
        return Message("when {what} is declared", what=what)
    if when.outcome == "succeeding":
        return Message("when {what} has been rolled and is succeeding", what=what)
    if when.outcome == "failing":
        return Message("when {what} has been rolled and is failing", what=what)
    return Message("when {what} has been rolled", what=what)


def _of_a_blow(trigger: Trigger, when: When) -> Message:
    whom = ONE_OF[when.against or "anyone"].name
    if when.whose in (None, "anyone") and not when.of and not when.style:
        if trigger == "damage":
            return Message("when damage is about to be dealt to {whom}", whom=whom)
        return Message("when damage has been dealt to {whom}", whom=whom)
    if trigger == "damage":
        return Message("when {what} is about to deal damage to {whom}", what=_answered(trigger, when), whom=whom)
    return Message("when {what} has dealt damage to {whom}", what=_answered(trigger, when), whom=whom)


def answered_at(triggers: Iterable[Trigger]) -> Message:
    """What a support skill's effects change."""
    things = [INTERRUPTED[trigger] for trigger in triggers if trigger in INTERRUPTED]
    return any_of(dict.fromkeys(things or [INTERRUPTED["rolled"]]))
