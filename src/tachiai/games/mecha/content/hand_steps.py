"""The steps of the base game that a table can hand to its master (base-15), and the words that users type for them."""

import re
from collections.abc import Mapping
from typing import Literal, get_args

from tachiai.text.spelling import fold

HandStep = Literal["spotting", "hitting", "defending", "location", "damage", "explosions", "collisions", "fainting"]
HAND_STEPS: tuple[HandStep, ...] = get_args(HandStep)
SPELLINGS: dict[tuple[HandStep, ...], tuple[str, ...]] = {
    HAND_STEPS: ("all", "すべて", "全て", "全部"),
    (): ("none", "なし", "無し"),
    ("spotting",): ("spot", "確認", "索敵"),
    ("hitting",): ("hit", "命中", "命中判定"),
    ("defending",): ("defence", "defense", "防御"),
    ("location",): ("hit location", "where a hit lands", "命中部分", "命中箇所", "命中部位"),
    ("damage",): ("被害", "損害", "ダメージ"),
    ("explosions",): ("explosion", "誘爆"),
    ("collisions",): ("collision", "衝突"),
    ("fainting",): ("faint", "気絶"),
}
MEANINGS = {word: steps for steps, words in SPELLINGS.items() for word in words}
SEPARATOR = re.compile(r"[,、・;]")


def with_steps_meant(setup: Mapping[str, object]) -> dict[str, object]:
    """A setup whose `by_hand` is a list of steps in their usual order. An unknown word is left to be refused."""
    return {
        key: _steps_meant(value) if re.sub("[ -]", "_", key) == "by_hand" else value for key, value in setup.items()
    }


def _steps_meant(typed: object) -> object:
    words = [typed] if isinstance(typed, str) else typed
    if not isinstance(words, list | tuple) or not all(isinstance(word, str) for word in words):
        return typed
    folded = [each.strip() for word in words for each in SEPARATOR.split(fold(word)) if each.strip()]
    meant = [step for word in folded for step in MEANINGS.get(word, (word,))]
    return [step for step in HAND_STEPS if step in meant] if set(meant) <= set(HAND_STEPS) else meant
