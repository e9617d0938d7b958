"""A skill that is defined by its text, on a sheet or in a list, and what was guessed in reading it (dream-22)."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tachiai.core.names import plain
from tachiai.games.dream.content.sheets.headers import TIMINGS, Header, header_of
from tachiai.games.dream.content.sheets.rule_text import MULTIPLE, RuleText, rule_text_of, sheet_effects
from tachiai.games.dream.content.skills import Skill, Timing, Trigger
from tachiai.text import Message, render
from tachiai.text.spelling import narrow, quotable

TRIGGER_WORDS: dict[Trigger, re.Pattern[str]] = {
    "declared": re.compile("処理中|宣言|判定の直前|declared"),
    "rolled": re.compile("出目|判定の?直?後|rolled"),
    "damage": re.compile("ダメージ処理|ダメージを(?:受ける|与える)|takedamage"),
    "hurt": re.compile("ダメージを受けた|ishurt|arehurt"),
    "round_start": re.compile("ラウンドの?開始|開始フェ[イー]ズ|startof(?:a|the|each)round"),
    "round_end": re.compile("ラウンドの?終了|終了フェ[イー]ズ|endof(?:a|the|each)round"),
}
IN_PROSE = {
    "power": re.compile(r"(?:威力|power)[ :はが]?[0-9][-+0-9d]{0,9}", re.IGNORECASE),
    "range": re.compile(r"(?:間合い?|射程|range)[ :はが]?[0-9]{1,3}", re.IGNORECASE),
}


class ReadSkill(Struct, frozen=True):
    skill: Skill
    doubts: tuple[Message, ...] = ()
    """What was guessed, and what was not understood."""


def own_skill(name: str, text: str, art: bool = False, base: Skill | None = None) -> ReadSkill:
    """The range, power and style of `base` hold unless the text gives others."""
    header = header_of(text)
    unstated = (key for key in ("range", "power", "style") if key not in header.keys)
    inherited = {key: value for key in unstated if (value := getattr(base, key, None)) is not None}
    fields = inherited | _numbers(header)
    timing, is_an_attack = _timing(header, "power" in fields), "power" in fields
    if timing == "passive" and is_an_attack:
        # The referee has no reading for that, so all of it is for the GM.
        skill = Skill(name=name, text=text, art=art, timing="unstated", multiple=bool(MULTIPLE.search(text)))
        return ReadSkill(skill, tuple(_unused_words(skill, header, [])))
    idle = _idle_words(header, fields, timing)
    prose = "　".join([*idle, header.prose]).strip()
    triggers = _triggers(header) if timing == "support" else ()
    rules = rule_text_of(header.rest, timing, is_an_attack) if header.is_a_block else RuleText()
    says_more = bool(rules.unknown or header.unusable) if header.is_a_block else bool(prose)
    effects = sheet_effects(prose) if timing == "passive" else ()
    is_untimed = timing == "support" and not (triggers and header.is_a_block)
    fields |= {"timing": timing, "art": art or "art" in fields, "target": _target(fields, timing)} | rules.values
    skill = Skill(
        name=name,
        text=prose,
        trigger=triggers,
        multiple=bool(MULTIPLE.search(prose)),
        effects=effects,
        ruling=(says_more or is_untimed) if is_an_attack else bool(effects and rules.unknown),
        **fields,
    )
    doubts = [*_unused_words(skill, header, idle), *_guesses(skill, header, rules), *_left_over(skill, rules)]
    return ReadSkill(skill, tuple(doubts))


def _numbers(header: Header) -> dict[str, Any]:
    numbers = dict(header.values)
    # A block has a place for a power whether it is an attack or not, so people fill it with 0.
    if header.is_a_block and numbers.get("power") == 0 and not numbers.get("style"):
        del numbers["power"]
    if numbers.get("check") == ("power" in numbers):
        del numbers["check"]
    return numbers


def _timing(header: Header, is_an_attack: bool) -> Timing:
    stated: Timing | None = header.values.get("timing")
    if "phase" in header.words and stated != "passive":
        return "support"
    return stated or ("action" if is_an_attack else "unstated")


def _idle_words(header: Header, fields: dict[str, Any], timing: Timing) -> list[str]:
    """The words that such a skill has no use for, as typed. Their values are taken out of `fields`."""
    idle = []
    if "power" not in fields and fields.pop("style", None) and "style" in header.words:
        idle.append(header.words["style"].typed)
    if timing == "passive" and fields.pop("check", None):
        idle.append(header.words["check"].typed)
    return idle


def _triggers(header: Header) -> tuple[Trigger, ...]:
    """A phase that is stated as the timing stands above whatever else the prose happens to mention."""
    said = header.words["phase"].value if "phase" in header.words else header.prose
    return tuple(trigger for trigger, words in TRIGGER_WORDS.items() if words.search(plain(said)))


def _target(fields: dict[str, Any], timing: Timing) -> str | None:
    if "area" in fields.get("style", ()):
        return "enemies"
    # Text may be a follow-up as well as a counter, so its user says whom it strikes.
    return "enemy" if timing == "support" and "power" in fields else None


def _unused_words(skill: Skill, header: Header, idle: list[str]) -> Iterator[Message]:
    """A warning for each value in the text that the skill will not be played with."""
    unused = {str(topic): typed for topic, typed in header.unusable.items()}
    prose = render(skill.text, "ja")
    lacks = {"power": skill.power is None, "range": skill.power is not None and skill.range is None}
    # Of a block, the whole sentence that a number is in is told.
    is_told_whole = header.is_a_block and skill.timing != "unstated"
    for key, pattern in IN_PROSE.items():
        if lacks[key] and not is_told_whole and skill.timing != "passive" and (found := pattern.search(narrow(prose))):
            unused.setdefault(key, prose[found.start() : found.end()])
    for typed in (*unused.values(), *idle):
        yield Message(
            "{skill}: the referee cannot use {words}, so it is kept as text for the GM.",
            skill=skill.name,
            words=quotable(typed),
        )


def _guesses(skill: Skill, header: Header, rules: RuleText) -> Iterator[Message]:
    name = skill.name
    if "area" in skill.style and "target" not in rules.values:
        yield Message("{skill} is an area attack, so it is taken to hit every enemy in range.", skill=name)
    if not header.is_a_block:
        return
    if skill.timing == "action" and "timing" not in header.values:
        yield Message("{skill} states no timing, so it is taken for an action.", skill=name)
    elif skill.timing == "support" and header.values.get("timing") == "action":
        yield Message("{skill} names a phase, so it is played as {timing}.", skill=name, timing=TIMINGS["support"])
    elif skill.timing == "unstated" or (skill.timing == "support" and not skill.trigger):
        yield Message("{skill} names no timing that the referee knows, so nobody is prompted to use it.", skill=name)
    if skill.power is not None and "style" in header.words.keys() - header.unusable.keys() and not skill.style:
        yield Message("{skill} has a power but no style. It is played as an attack.", skill=name)
    if skill.power is not None and skill.range is None:
        yield Message("{skill} has no range, so it reaches any depth.", skill=name)


def _left_over(skill: Skill, rules: RuleText) -> Iterator[Message]:
    """What becomes of a block's prose. A passive with no effects would otherwise do nothing, so it has no flavour."""
    is_idle = skill.timing == "passive" and not skill.effects
    unknown = rules.unknown or (rules.taken_for_flavour if is_idle else [])
    given = {"skill": skill.name, "words": quotable("".join(unknown or rules.taken_for_flavour))}
    if unknown and skill.timing == "passive":
        yield Message("{skill}: the referee does not apply this, so the GM has to keep it in mind: {words}", **given)
    elif unknown:
        yield Message("{skill}: this is put to the GM whenever it succeeds: {words}", **given)
    elif rules.taken_for_flavour and not skill.is_for_the_gm:
        yield Message("{skill}: this is taken for flavour, so the GM is not asked: {words}", **given)
