"""Whether a word in a rules file means a weapon, a unit, a pilot or an ability: its id, or its name in any language."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tachiai.games.mecha.content.modifiers import RollTable
from tachiai.games.mecha.content.synonyms import usual_id
from tachiai.games.mecha.content.unit import Pilot
from tachiai.text import Name

meaning_of = lru_cache(8192)(usual_id)


def texts_of(name: Name) -> Iterable[str]:
    return name.values() if isinstance(name, dict) else (name,)


def meanings_of(*names: Name) -> set[str]:
    return {meaning_of(text) for name in names for text in texts_of(name) if text}


def is_any_of(words: Iterable[str], *names: Name) -> bool:
    """Whether one of the words means the thing that has these names."""
    return not meanings_of(*names).isdisjoint(map(meaning_of, words))


def abilities_of(pilot: Pilot) -> dict[str, int]:
    """Each ability's value, by every meaning of its name."""
    return {meaning: ability.value for ability in pilot.abilities for meaning in meanings_of(ability.name)}


def table_called(word: str, tables: Sequence[RollTable]) -> RollTable | None:
    """An id wins over another table's name."""
    by_id = (table for table in tables if table.id == word)
    return next(by_id, None) or next((table for table in tables if is_any_of([word], table.id, table.name)), None)
