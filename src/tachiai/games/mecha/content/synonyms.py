"""The many words for one part, spot or side: 頭 and 頭部 are `head`, and 前面 and 正面 are `front`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property

from tachiai.files.spreadsheets.labels import plain
from tachiai.games.mecha.content.bundled import bundled

LIMBS = {"arm": ("腕", "腕部", "うで", "arms"), "leg": ("脚", "脚部", "足", "足部", "あし", "legs")}
HANDS = {"right": "右", "left": "左"}
SYNONYMS: dict[str, tuple[str, ...]] = {
    "head": ("頭", "あたま"),
    "body": ("胴", "胴部", "胴体部", "ボディ", "ボディー", "torso"),
    **LIMBS,
    **{
        f"{side}_{limb}": tuple(mark + word for word in words if not word.isascii())
        for side, mark in HANDS.items()
        for limb, words in LIMBS.items()
    },
    "shoulder": ("肩部",),
    "hand": ("手部",),
    "arm_joint": ("腕部関節", "腕の関節"),
    "leg_joint": ("脚部関節", "脚の関節", "足関節", "足の関節"),
    "shoulder_joint": ("肩部関節", "肩の関節"),
    "cockpit": ("コックピット", "操縦席"),
    "front_camera": ("前面カメラ", "正面カメラ", "前方カメラ"),
    "rear_camera": ("後面カメラ", "背面カメラ", "後方カメラ"),
    "shield": ("盾",),
    "wing": ("翼部",),
}
"""Besides the names in `data/words.toml`."""
SIDE_SYNONYMS: dict[str, tuple[str, ...]] = {
    "front": ("正面", "前面", "前", "前方", "前部"),
    "right": ("右側面", "右", "右側", "右面", "右横", "right side"),
    "left": ("左側面", "左", "左側", "左面", "左横", "left side"),
    "rear": ("背面", "後面", "後", "後ろ", "後方", "後部", "背", "背後", "背部", "back"),
}
FEET = ("足", "足部", "あし")
"""These are a leg, except beside a spot that is the leg itself."""
JOINT_WORDS = ("関節", "関節部", "joint")
"""Within a limb a joint needs no more name than this."""
JOINT_OF = {"arm": "arm_joint", "leg": "leg_joint"}


def spelling_of(typed: str) -> str:
    """The form in which words are compared. The printed errata spell 関節 as 間接."""
    return plain(typed).replace("間接", "関節")


@cache
def usual_ids() -> dict[str, str]:
    names = {word: (*name.values(), word, *SYNONYMS.get(word, ())) for word, name in bundled("words").items()}
    return {spelling_of(each): word for word, spellings in names.items() for each in spellings}


def usual_id(typed: str, limb: str = "") -> str:
    """The id that a word stands for, or else its spelling. `limb` is the kind of part that a spot is in."""
    spelling = spelling_of(typed)
    return JOINT_OF[limb] if limb in JOINT_OF and spelling in JOINT_WORDS else usual_ids().get(spelling, spelling)


def side_meant(typed: str) -> str:
    """What is no side stays as it was typed."""
    return next((side for side, words in SIDE_SYNONYMS.items() if plain(typed) in map(plain, words)), typed)


class Roster:
    """Things of one card, found by their ids or their names in any spelling. A word that fits several finds none."""

    def __init__(self, names: Mapping[str, Collection[str]], limb: str = "") -> None:
        self.names, self._limb = names, limb

    def meant(self, typed: str) -> str:
        """The id of the thing, or else what was typed."""
        if typed in self.names:
            return typed
        found = self._by_spelling.get(spelling_of(typed)) or self._by_meaning.get(usual_id(typed, self._limb)) or set()
        return next(iter(found)) if len(found) == 1 else typed

    @cached_property
    def _by_spelling(self) -> dict[str, set[str]]:
        """An id wins over another thing's name."""
        names = _grouped((spelling_of(name), key) for key, names in self.names.items() for name in names)
        return names | _grouped((spelling_of(key), key) for key in self.names)

    @cached_property
    def _by_meaning(self) -> dict[str, set[str]]:
        return _grouped(
            (usual_id(word, self._limb), key) for key, names in self.names.items() for word in (key, *names)
        )


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    groups = defaultdict(set)
    for word, key in pairs:
        groups[word].add(key)
    return dict(groups)
