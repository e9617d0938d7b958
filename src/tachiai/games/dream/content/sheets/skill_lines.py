"""A skill's line on a sheet: `【夢見の矢】間合2　行動　威力2`, and then any prose."""

import re
from collections.abc import Iterator

from tachiai.core.names import plain
from tachiai.games.dream.content.sheets.headers import TIMINGS, header_of
from tachiai.games.dream.content.skills import MELEE, Effect, Skill, Trigger, Verb
from tachiai.text import LANGUAGES, Language, Message, render
from tachiai.text.spelling import narrow, quotable

RANGE: dict[Language, str] = {"ja": "間合{}", "en": "Range {}"}
POWER: dict[Language, str] = {"ja": "威力{}", "en": "Power {}"}
GAP: dict[Language, str] = {"ja": "　", "en": " / "}

TRIGGER_WORDS: dict[Trigger, re.Pattern[str]] = {
    "declared": re.compile("処理中|宣言|判定の直前|declared"),
    "rolled": re.compile("出目|判定の?直?後|rolled"),
    "damage": re.compile("ダメージ処理|ダメージを(?:受ける|与える)|takedamage"),
    "hurt": re.compile("ダメージを受けた|ishurt|arehurt"),
    "round_start": re.compile("ラウンドの?開始|開始フェ[イー]ズ|startof(?:a|the|each)round"),
    "round_end": re.compile("ラウンドの?終了|終了フェ[イー]ズ|endof(?:a|the|each)round"),
}
# A whole sentence that does nothing but add to a number on the sheet.
ON_THE_SHEET = re.compile(
    r"(?:\A|(?<=[。.]))(?:効果:)?(?:自身の|自分の)?(?:最大)?(hp|速度点|speed)[をがに]?([-+][0-9]{1,3})点?(?:する|される)?(?:[。.]|\Z)"
)
IN_PROSE = {
    "power": re.compile(r"(?:威力|power)[ :はが]?[0-9][-+0-9d]{0,9}", re.IGNORECASE),
    "range": re.compile(r"(?:間合い?|射程|range)[ :はが]?[0-9]{1,3}", re.IGNORECASE),
}


def skill_text(skill: Skill, language: Language) -> str:
    """All that follows a skill's name on its line."""
    words = [
        "" if skill.range is None else RANGE[language].format(skill.range),
        TIMINGS[skill.timing][language] if skill.timing in TIMINGS else "",
        "" if skill.power is None else POWER[language].format(skill.power),
        render(skill.text, language),
    ]
    return GAP[language].join(filter(None, words))


def own_skill(name: str, text: str, art: bool, base: Skill | None) -> Skill:
    """A skill that a sheet defines in its text. The range and power of `base` hold unless the text gives others."""
    header = header_of(text)
    inherited = {key: getattr(base, key) for key in ("range", "power") if base and key not in header.keys}
    numbers, prose = inherited | header.values, header.prose
    timing = numbers.pop("timing", "action" if "power" in numbers else "unstated")
    triggers = [trigger for trigger, words in TRIGGER_WORDS.items() if words.search(plain(prose))]
    if timing == "passive" and "power" in numbers:
        # The referee has no reading for that, so all of it is for the GM.
        timing, numbers, prose = "unstated", {}, text
    return Skill(
        name=name,
        text=prose,
        art=art,
        timing=timing,
        trigger=tuple(triggers) if timing == "support" else (),
        # Text may be a follow-up as well as a counter, so its user says whom it strikes.
        target="enemy" if timing == "support" and "power" in numbers else None,
        multiple="複数取得可" in prose,
        effects=_sheet_effects(prose) if timing == "passive" else (),
        ruling="power" in numbers and (bool(prose) or timing == "support"),
        **numbers,
    )


def unused_numbers(skill: Skill, text: str) -> Iterator[Message]:
    """A warning for each range or power in the text that the skill will not be played with."""
    unused = dict(header_of(text).unusable)
    prose = render(skill.text, "ja")
    lacks = {"power": skill.power is None, "range": skill.power is not None and skill.range is None}
    for key, pattern in IN_PROSE.items():
        if lacks[key] and skill.timing != "passive" and (found := pattern.search(narrow(prose))):
            unused.setdefault(key, prose[found.start() : found.end()])
    for key, typed in unused.items():
        if key == "range" and skill.range is not None:
            yield Message(
                "{skill} is played with range {range}. The GM rules on the rest of {words}.",
                skill=skill.name,
                range=skill.range,
                words=quotable(typed),
            )
        else:
            yield Message(
                "{skill}: the referee cannot use {words}, so it is kept as text for the GM.",
                skill=skill.name,
                words=quotable(typed),
            )


def agrees_with(listed: Skill, text: str) -> bool:
    """Whether the text says nothing but what the list does."""
    header = header_of(text)
    wordings = {"", *(plain(header_of(skill_text(listed, language)).prose) for language in LANGUAGES)}
    return plain(header.prose) in wordings and not _contradicts(listed, text)


def is_own_melee(listed: Skill, text: str) -> bool:
    """Whether a sheet gives the melee attack other numbers. It may, since that skill is in no list."""
    return listed.id == MELEE.id and _contradicts(listed, text)


def _contradicts(listed: Skill, text: str) -> bool:
    header = header_of(text)
    return bool(header.unusable) or any(getattr(listed, key) != value for key, value in header.values.items())


def _sheet_effects(prose: str) -> tuple[Effect, ...]:
    effects = []
    for word, number in ON_THE_SHEET.findall(plain(prose.replace("\n", "。").replace("■", ""))):
        verb: Verb = "max_hp" if word == "hp" else "speed"
        effects += [Effect(do=verb, add=int(number))] if int(number) else []
    return tuple(effects)
