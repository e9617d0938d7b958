"""Who stands in the scratch room, and the plain skills with which they give a tried skill something to answer."""

from typing import Literal

from msgspec.structs import replace

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.skills import Condition, Effect, Skill, Styles

Role = Literal["User", "Dummy", "Ally"]
"""Each is also the ID of its figure."""

SHEETS: dict[Role, Sheet] = {
    "User": Sheet(id="dummy:user", name={"en": "User", "ja": "使用者"}),
    "Dummy": Sheet(id="dummy:dummy", name={"en": "Dummy", "ja": "ダミー"}),
    "Ally": Sheet(id="dummy:ally", name={"en": "Ally", "ja": "味方"}),
}
PROP = "dummy:prop"
ATTACK = Skill(id=PROP, name={"en": "Practice Attack", "ja": "練習用の攻撃"}, target="anyone", difficulty=7)
PLAIN_SKILL = Skill(
    id=PROP,
    name={"en": "Practice Skill", "ja": "練習用のスキル"},
    target="anyone",
    check=True,
    difficulty=7,
    effects=(Effect(do="heal", add=1, on="self"),),
)
ARMOUR = Skill(
    id="dummy:armour",
    name={"en": "Practice Armour", "ja": "練習用の鎧"},
    timing="passive",
    effects=(Effect(do="damage_taken", add=-1),),
)


def attack(power: int, style: Styles, is_sure: bool) -> Skill:
    """A sure one has no check and no dodge, so that the log comes straight to the blow."""
    return replace(ATTACK, power=power, style=style, check=not is_sure, dodgeable=not is_sure)


def inflicting(condition: str) -> Skill:
    return replace(PLAIN_SKILL, check=False, effects=(Effect(do="condition", condition=Condition(name=condition)),))
