"""Ids in a card's own words: 動力パイプ is `power_pipe`, and 右腕.肩 is `right_arm.shoulder`."""

from collections.abc import Mapping
from functools import cache

from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.synonyms import FEET, JOINT_OF, spelling_of, usual_id, usual_ids
from tachiai.text import LANGUAGES, Language, Message, render

NEW_THINGS = {
    "weapon": Message("new::weapon"),
    "melee": Message("new::melee"),
    "thruster": Message("new::thruster"),
    "part": Message("new::part"),
    "spot": Message("new::spot"),
    "table": Message("new::table"),
}


@cache
def _words() -> Mapping[str, object]:
    return {**KEYWORDS, **bundled("words")}


@cache
def _ids() -> dict[str, str]:
    spellings = {spelling_of(render(name, each)): word for word, name in _words().items() for each in LANGUAGES}
    return usual_ids() | spellings | {spelling_of(word): word for word in _words()}


def id_meant(typed: str, is_a_spot: bool = False) -> str:
    """What is no known word stays as it was typed. So does a spot called 足, which may be the leg or only its foot."""
    steps = typed.replace("．", ".").split(".")
    return ".".join(_step_meant(step.strip(), is_a_spot or index > 0) for index, step in enumerate(steps))


def _step_meant(typed: str, is_a_spot: bool) -> str:
    return typed if is_a_spot and typed in FEET else _ids().get(spelling_of(typed), typed)


def id_shown(word: str, language: Language) -> str:
    """Two that share a name keep their ids, but for the first to be found by it."""
    names = ((step, render(_words().get(step, step), language)) for step in word.split("."))
    return ".".join(name if id_meant(name) == step else step for step, name in names)


def name_shown(word: str, language: Language) -> str:
    """Of a thing that has no name of its own. The editor's `weapon_3` is 武装 3."""
    kind, _bar, number = word.rpartition("_")
    if kind in NEW_THINGS and number.isdigit():
        return f"{NEW_THINGS[kind].render(language)} {number}"
    return render(bundled("words").get(word, word), language)


def spots_meant(typed: list[str], limb: str) -> list[str]:
    """The ids of a part's spots, from the top of its printed table."""
    ids = [
        usual_id(each, limb) if usual_id(each, limb) == JOINT_OF.get(limb) else id_meant(each, True) for each in typed
    ]
    return ["leg" if each in FEET and limb == "leg" and "leg" not in ids else each for each in ids]
