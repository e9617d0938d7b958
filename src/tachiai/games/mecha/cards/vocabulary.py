"""Ids in a card's own words: 動力パイプ is `power_pipe`, and 右腕.肩 is `right_arm.shoulder`."""

from collections.abc import Mapping
from functools import cache

from tachiai.files.spreadsheets.labels import plain
from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.content.bundled import bundled
from tachiai.text import LANGUAGES, Language, render

JOINT_WORDS = ("関節", "間接", "joint")
"""Within a limb's table a joint needs no more name than this. The printed errata spell it 間接."""
JOINT_OF = {"arm": "arm_joint", "leg": "leg_joint"}


@cache
def _words() -> Mapping[str, object]:
    return {**KEYWORDS, **bundled("words")}


@cache
def _ids() -> dict[str, str]:
    spellings = {plain(render(name, each)): word for word, name in _words().items() for each in LANGUAGES}
    return spellings | {plain(word): word for word in _words()}


def id_meant(typed: str) -> str:
    """What is no known word stays as it was typed."""
    steps = typed.replace("．", ".").split(".")
    return ".".join(_ids().get(plain(step.replace("間接", "関節")), step.strip()) for step in steps)


def id_shown(word: str, language: Language) -> str:
    """Ids are English already. Two that share a Japanese name keep their ids, but for the first to be found by it."""
    if language == "en":
        return word
    names = ((step, render(_words().get(step, step), language)) for step in word.split("."))
    return ".".join(name if id_meant(name) == step else step for step, name in names)


def spot_meant(typed: str, limb: str) -> str:
    return JOINT_OF[limb] if limb in JOINT_OF and plain(typed) in JOINT_WORDS else id_meant(typed)
