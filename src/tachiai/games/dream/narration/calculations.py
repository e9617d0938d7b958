"""The working of checks, damage and effects, in words."""

from collections.abc import Iterable

from tachiai.games.dream.content.skills import Condition, Effect, Verb
from tachiai.games.dream.narration.words import UNITS, VERB_NAMES
from tachiai.games.dream.rules.referee.checks import Change, Check, changed
from tachiai.text import Message, signed


def amount(change: Change | Effect) -> str:
    """What is done to a number, in signs: `+2`, `=0`, `×50%` or `+(speed)`."""
    add, to = change.add, change.to
    if change.percent is None and isinstance(add, int) and not isinstance(to, str):
        return signed(add) if to is None else f"={to + add}"
    set_to = "" if to is None else f"={to}"
    share = "" if change.percent is None else f"×{change.percent}%"
    return set_to + share + (f"+({add})" if isinstance(add, str) else signed(add) if add else "")


def working(start: object, number: int, changes: Iterable[Change], *what: Verb) -> object:
    """Each effect with the number that it left, so that the floor of 0 can be seen (dream-4)."""
    text = start
    for change in changes:
        if change.what in what:
            number = changed(number, [change], *what)
            values = {"by": change.by, "amount": amount(change), "number": number}
            text = Message("{text} → {number} ({by} {amount})", text=text, **values)
    return text


def achievement_working(check: Check) -> object:
    total = check.total or 0
    start = Message("dice {total}", total=total) if check.boost is None else Message("boost {total}", total=total)
    return working(working(start, total, check.changes, "dice"), check.shown, check.changes, "achievement")


def requirement(check: Check) -> Message:
    critical = working(check.base_critical, check.base_critical, check.changes, "critical")
    if check.needs_special:
        return Message("needing a special, with dice of {critical}", critical=critical)
    difficulty = working(check.base_difficulty, check.base_difficulty, check.changes, "difficulty")
    if check.critical_value != check.base_critical:
        return Message("against {difficulty}, critical on {critical}", difficulty=difficulty, critical=critical)
    return Message("against {difficulty}", difficulty=difficulty)


def describe_effect(effect: Effect) -> object:
    if effect.condition:
        return describe_condition(effect.condition)
    number = amount(effect) if effect.add or effect.to is not None or effect.percent is not None else ""
    dice = "" if effect.roll is None else effect.roll if effect.roll.startswith("-") else f"+{effect.roll}"
    verb = VERB_NAMES[effect.do]
    if effect.name:
        verb = Message("{name} ({parts})", name=verb, parts=effect.name)
    return Message("{verb} {amount}", verb=verb, amount=number + dice) if number or dice else verb


def describe_condition(condition: Condition) -> object:
    parts = [describe_effect(effect) for effect in condition.effects]
    if condition.lasts:
        parts.append(Message("{unit} left: {count}", unit=UNITS[condition.unit], count=condition.lasts))
    return Message("{name} ({parts})", name=condition.name, parts=parts) if parts else condition.name
