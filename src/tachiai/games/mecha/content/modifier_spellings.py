"""A rules file's modifiers and tables as they were meant: 射撃 is the test `fire`, and ２ｄ６ is 2D6."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from tachiai.files.spreadsheets.labels import plain, spellings
from tachiai.games.mecha.content.callings import table_called
from tachiai.games.mecha.content.modifier_words import OTHER_SPELLINGS, WORDS_BY_KEY
from tachiai.games.mecha.content.tables import Tables
from tachiai.text.spelling import fold

ADDITIONS = ("modifiers", "roll_tables")
SINGLE_WORDS = ("per", "by", "dice")
BETWEEN_WORDS = re.compile("[,/・･、，／]")
PARTIES = ("own", "other")
FLANKS = ("right", "left")
SEVERAL: dict[str, dict[str, tuple[str, ...]]] = {
    "tests": dict.fromkeys(("命中", "命中判定"), ("fire", "melee")),
    "side": dict.fromkeys(("側面", "左右", "左右側面", "flank", "flanks"), FLANKS),
}
"""By key, the words that stand for more than one."""


@cache
def _words(key: str) -> dict[str, str]:
    return {
        plain(spelling): word
        for word, name in WORDS_BY_KEY[key].items()
        for spelling in (word, *spellings(name), *OTHER_SPELLINGS.get(word, ()))
    }


def with_words_meant(rules: object) -> object:
    """Whatever is no known word is left as it was typed, to be refused afterwards."""
    if not isinstance(rules, dict):
        return rules
    lists = {key: rules[key] for key in ADDITIONS if isinstance(rules.get(key), list | tuple)}
    return rules | {key: [_record_meant(record) for record in records] for key, records in lists.items()}


def _record_meant(record: object, is_party: bool = False) -> object:
    if not isinstance(record, Mapping):
        return record
    meant = dict(record)
    for typed, value in record.items():
        key = fold(str(typed))
        if key in PARTIES and not is_party:
            meant[typed] = _record_meant(value, is_party=True)
        elif key in SINGLE_WORDS:
            meant[typed] = word_meant(key, value)
        elif key in WORDS_BY_KEY and isinstance(value, str | list | tuple):
            meant[typed] = [word_meant(key, each) for each in words_listed(key, value)]
    return meant


def words_listed(key: str, typed: str | Sequence[object]) -> Iterator[object]:
    """One text may list several words, as the source's 射撃・格闘 does."""
    for entry in [typed] if isinstance(typed, str) else typed:
        if not isinstance(entry, str):
            yield entry
            continue
        for word in BETWEEN_WORDS.split(entry):
            yield from SEVERAL.get(key, {}).get(plain(word), [word])


def word_meant(key: str, typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    return _dice_meant(fold(typed).upper()) if key == "dice" else _words(key).get(plain(typed), typed)


def _dice_meant(dice: str) -> str:
    return f"1{dice}" if dice.startswith("D") and dice != "D66" else dice


def with_tables_meant(tables: Tables) -> Tables:
    """Each rolled modifier with its table's id, where it has called the table by name."""
    named = [(each, table_called(each.roll, tables.roll_tables) if each.roll else None) for each in tables.modifiers]
    return replace(tables, modifiers=tuple(replace(each, roll=table.id) if table else each for each, table in named))
