"""A skill's line on a sheet: `【夢見の矢】間合2　行動　威力2`, and then any prose."""

import re
from collections.abc import Mapping
from typing import Any

from tachiai.core.files.spelling import narrow
from tachiai.games.dream.content.characters import Entry
from tachiai.games.dream.content.library import find
from tachiai.games.dream.content.skills import MELEE, Effect, Skill, Timing, Trigger, Verb
from tachiai.games.dream.content.values import plain
from tachiai.text import LANGUAGES, Language, render

TIMINGS: dict[Timing, dict[Language, str]] = {
    "action": {"ja": "行動", "en": "Action"},
    "support": {"ja": "補助", "en": "Support"},
    "passive": {"ja": "常駐", "en": "Passive"},
}
TIMING_WORDS = {word.lower(): timing for timing, words in TIMINGS.items() for word in words.values()}
RANGE: dict[Language, str] = {"ja": "間合{}", "en": "Range {}"}
POWER: dict[Language, str] = {"ja": "威力{}", "en": "Power {}"}
GAP: dict[Language, str] = {"ja": "　", "en": " / "}

# Only a whole word counts, or 間合1以内の敵 would lose its start.
HEADER_WORD = re.compile(
    r"[\s:]*(?:(?:間合い?|range)[ :]?(?P<range>[0-9]{1,3})|(?:威力|power)[ :]?(?P<power>[0-9]{1,3})"
    r"|(?P<timing>行動|補助|常駐|action|support|passive))(?:[\s/,、・]+|\Z)",
    re.IGNORECASE,
)
TRIGGER_WORDS: dict[Trigger, re.Pattern[str]] = {
    "declared": re.compile("処理中|宣言|判定の直前|declared"),
    "rolled": re.compile("出目|判定の?直?後|rolled"),
    "damage": re.compile("ダメージ処理|ダメージを(?:受ける|与える)|takedamage"),
    "hurt": re.compile("ダメージを受けた|ishurt|arehurt"),
    "round_start": re.compile("ラウンドの?開始|startof(?:a|the|each)round"),
    "round_end": re.compile("ラウンドの?終了|endof(?:a|the|each)round"),
}
# A whole sentence that does nothing but add to a number on the sheet.
ON_THE_SHEET = re.compile(
    r"(?:\A|(?<=[。.]))(?:自身の|自分の)?(?:最大)?(hp|速度点|speed)[をがに]?([-+][0-9]{1,3})点?(?:する|される)?(?:[。.]|\Z)"
)


def skill_text(skill: Skill, language: Language) -> str:
    """All that follows the skill's name."""
    words = [
        "" if skill.range is None else RANGE[language].format(skill.range),
        TIMINGS[skill.timing][language] if skill.timing in TIMINGS else "",
        "" if skill.power is None else POWER[language].format(skill.power),
        render(skill.text, language),
    ]
    return GAP[language].join(filter(None, words))


def header_of(text: str) -> tuple[dict[str, Any], str]:
    """The range, timing and power that a line starts with, and the prose after them."""
    header: dict[str, Any] = {}
    narrowed, place = narrow(text), 0
    while (found := HEADER_WORD.match(narrowed, place)) and (key := str(found.lastgroup)) not in header:
        header[key] = TIMING_WORDS[found[key].lower()] if key == "timing" else int(found[key])
        place = found.end()
    return header, text[place:].strip()


def entry_for(name: str, text: str, skills: Mapping[str, Skill], art: bool) -> Entry:
    """A listed skill only if the line says nothing else of it: other lists may use the same name for another skill."""
    listed = find({MELEE.id: MELEE, **skills}, name)
    if listed and (not text or any(_alike(text, skill_text(listed, language)) for language in LANGUAGES)):
        return listed.id
    header, prose = header_of(text)
    timing = header.pop("timing", "action" if "power" in header else "unstated")
    triggers = [trigger for trigger, words in TRIGGER_WORDS.items() if words.search(plain(prose))]
    if timing == "passive" and "power" in header:
        # The referee has no reading for that, so all of it is for the GM.
        timing, header, prose = "unstated", {}, text
    return Skill(
        name=name,
        text=prose,
        art=art,
        timing=timing,
        trigger=tuple(triggers) if timing == "support" else (),
        # Text may be a follow-up as well as a counter, so its user says whom it strikes.
        target="enemy" if timing == "support" and "power" in header else None,
        multiple="複数取得可" in prose,
        effects=_sheet_effects(prose) if timing == "passive" else (),
        ruling="power" in header and (bool(prose) or timing == "support"),
        **header,
    )


def _alike(text: str, other: str) -> bool:
    (header, prose), (other_header, other_prose) = header_of(text), header_of(other)
    return header == other_header and plain(prose) == plain(other_prose)


def _sheet_effects(prose: str) -> tuple[Effect, ...]:
    effects = []
    for word, number in ON_THE_SHEET.findall(plain(prose)):
        verb: Verb = "max_hp" if word == "hp" else "speed"
        effects += [Effect(do=verb, add=int(number))] if int(number) else []
    return tuple(effects)
