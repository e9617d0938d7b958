"""A skill's line on a sheet: `【夢見の矢】間合2　行動　威力2`, and then any prose."""

from tachiai.core.names import plain
from tachiai.games.dream.content.sheets.headers import STYLES, TIMINGS, header_of
from tachiai.games.dream.content.sheets.own_skills import own_skill
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.text import LANGUAGES, Language, render

RANGE: dict[Language, str] = {"ja": "間合{}", "en": "Range {}"}
SPAN: dict[Language, str] = {"ja": "{}～{}", "en": "{}-{}"}
POWER: dict[Language, str] = {"ja": "威力{}", "en": "Power {}"}
STYLE: dict[Language, tuple[str, str]] = {"ja": ("{}", "・"), "en": ("Style: {}", ", ")}
CHECK: dict[bool, dict[Language, str]] = {
    True: {"ja": "判定あり", "en": "Check: yes"},
    False: {"ja": "判定なし", "en": "Check: no"},
}
GAP: dict[Language, str] = {"ja": "　", "en": " / "}


def skill_text(skill: Skill, language: Language, as_a_block: bool = False) -> str:
    """All that follows a skill's name on its line. A block always says whether there is a check."""
    reach = SPAN[language].format(skill.min_range, skill.range) if skill.min_range else skill.range
    label, comma = STYLE[language]
    # The template's line for the melee attack has no style.
    styles = () if skill.id == MELEE.id and skill.style == MELEE.style else skill.style
    has_odd_check = skill.has_check != (skill.power is not None)
    words = [
        "" if skill.range is None else RANGE[language].format(reach),
        TIMINGS[skill.timing][language] if skill.timing in TIMINGS else "",
        "" if skill.power is None else POWER[language].format(skill.power),
        label.format(comma.join(STYLES[style][language] for style in styles)) if styles else "",
        CHECK[skill.has_check][language] if as_a_block or has_odd_check else "",
        render(skill.text, language),
    ]
    return GAP[language].join(filter(None, words))


def agrees_with(listed: Skill, text: str) -> bool:
    """Whether the text says nothing but what the list does."""
    wordings = {"", *(plain(header_of(skill_text(listed, language)).prose) for language in LANGUAGES)}
    read = own_skill("?", text).skill
    is_as_listed = plain(render(read.text, "ja")) in {plain(render(listed.text, each)) for each in LANGUAGES}
    if is_as_listed and read.text and _numbers(read) == _numbers(listed):
        return True
    return plain(header_of(text).prose) in wordings and not _contradicts(listed, text)


def is_own_melee(listed: Skill, text: str) -> bool:
    """Whether a sheet gives the melee attack other numbers. It may, since that skill is in no list."""
    return listed.id == MELEE.id and _contradicts(listed, text)


def _numbers(skill: Skill) -> dict[str, object]:
    """All that a header can state."""
    stated = {key: getattr(skill, key) for key in ("timing", "min_range", "range", "power")}
    return stated | {"check": skill.has_check, "style": set(skill.style)}


def _contradicts(listed: Skill, text: str) -> bool:
    header, numbers = header_of(text), _numbers(listed)
    read = _numbers(own_skill("?", text, base=listed).skill)
    return bool(header.unusable) or any(read[key] != numbers[key] for key in header.values.keys() & numbers.keys())
