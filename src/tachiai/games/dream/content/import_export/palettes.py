"""The chat palette that a character takes to another tabletop, and the values that it may name."""

from collections.abc import Iterator

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import Kind, Kinds, Skill, Style, is_for
from tachiai.games.dream.content.values import dice_in
from tachiai.text import Language, Message, render

TARGET: dict[Language, str] = {"ja": "目標値", "en": "target"}
SPEED: dict[Language, str] = {"ja": "速度点", "en": "speed"}
MAX_HP: dict[Language, str] = {"ja": "最大HP", "en": "maxHP"}
DEPTH: dict[Language, str] = {"ja": "深度", "en": "depth"}
CLOVERS: dict[Language, str] = {"ja": "クローバー", "en": "clovers"}
STARTING_DEPTH = 1
# Both tabletops would take a name in braces for a value.
WITHOUT_BRACES = str.maketrans("{}｛｝", "()（）")


def labels(names: dict[Language, str], sheet: Sheet, language: Language) -> list[str]:
    """The label in this language, and the other one too if the character's own palette uses it."""
    return [name for each, name in names.items() if each == language or name in sheet.palette]


def rolls_of(sheet: Sheet, library: Library, language: Language) -> list[str]:
    """A line for each check that the character makes."""
    held = library.held(sheet)

    def line(skill: Skill, label: object, *kinds: Kind | Style) -> str:
        dice, bonus = dice_in(skill.dice), skill.bonus + sum(_standing_bonuses(held, kinds))
        modifier = f"{bonus:+d}" if bonus else ""
        target = f"{{{TARGET[language]}}}" if skill.difficulty is None else skill.difficulty
        comment = " ".join(render(label, language).translate(WITHOUT_BRACES).split())
        return f"{dice.count}D{dice.sides}{modifier}>={target} {comment}"

    plain = Skill(name="check")
    lines = [line(plain, Message("palette::Check"), "check"), line(plain, Message("palette::Dodge"), "dodge")]
    lines += [line(skill, f"【{render(skill.name, language)}】", *skill.kinds) for skill in held if _rolls(skill)]
    return list(dict.fromkeys(lines))


def numbers_of(sheet: Sheet, hp: int, speed: int, options: RoomOptions, language: Language) -> dict[str, int]:
    """The values that play does not wear down."""
    named = ((SPEED, speed), (MAX_HP, hp), (TARGET, options.difficulty))
    return {label: value for names, value in named for label in labels(names, sheet, language)}


def bars_of(sheet: Sheet, hp: int, options: RoomOptions, language: Language) -> dict[str, tuple[int, int]]:
    """The values of every character that change in play, each with its maximum."""
    named = ((DEPTH, STARTING_DEPTH, options.deepest), (CLOVERS, sheet.clovers, sheet.clovers))
    bars = {label: (value, most) for names, value, most in named for label in labels(names, sheet, language)}
    return {"HP": (hp, hp), **bars}


def _rolls(skill: Skill) -> bool:
    """Whether a skill gets a line in the palette. Free text may call for a check, so it does too."""
    return skill.timing != "passive" and (skill.has_check or skill.is_free_text)


def _standing_bonuses(held: list[Skill], kinds: Kinds) -> Iterator[int]:
    """What passives add to every such check of their holder's. One that depends on play is left to the player."""
    for skill in held:
        if skill.timing != "passive" or skill.when.hp_at_most is not None or skill.needs:
            continue
        if skill.when.whose not in (None, "self", "ally", "anyone"):
            continue
        for effect in skill.effects:
            fits = is_for(skill.when, kinds) and is_for(effect, kinds)
            is_plain = effect.to is None and effect.percent is None and not effect.needs
            if effect.do == "achievement" and isinstance(effect.add, int) and is_plain and fits:
                yield effect.add
