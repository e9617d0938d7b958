"""A campaign's library for its next evening: what has been played is set aside, and a scenario may be added."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from tachiai.core.errors import SetupError
from tachiai.core.events import MASTER
from tachiai.core.names import spellings
from tachiai.games.dream.content.library import AnyItem, Shelf
from tachiai.games.dream.content.scenes import Handout, Scene
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.rules.carry_over import own_content
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.text import Message

PAST_KEPT = 40
"""Of past scenes, and of past handouts. The rest of a room's 100 is left for the evenings to come."""
Used = TypeVar("Used", Scene, Handout)


def next_library(room: RoomReader, scenario: Shelf) -> Shelf:
    """A scenario with scenes of its own ends the last one's story, so all that is left of that is past too."""
    old, state = own_content(room, MASTER), room.state
    opened = {*state.opened, state.last_prepared}
    # A scene that the GM skipped is a way that the story did not take.
    places = (place for place, each in enumerate(old.scenes, 1) if each.id in opened and not each.past)
    passed = old.scenes if scenario.scenes else old.scenes[: max(places, default=0)]
    played = opened | {each.id for each in passed if not each.past}
    shown = {each.handout for each in state.handouts if isinstance(each.handout, str)}
    shown |= {each.id for each in old.handouts if scenario.scenes and not each.past}
    kept = replace(old, scenes=_set_aside(old.scenes, played), handouts=_set_aside(old.handouts, shown))
    _refuse_namesakes(kept, scenario)
    joined = Shelf(**{kind: _joined(items, getattr(scenario, kind)) for kind, items in asdict(kept).items()})
    # The GM's lists begin with what is wanted this evening.
    return replace(joined, scenes=_past_last(joined.scenes), handouts=_past_last(joined.handouts))


def _set_aside(items: Sequence[Used], used: Collection[str | None]) -> tuple[Used, ...]:
    """The past ones that were used most lately, and then those that are still to come."""
    earlier = [each for each in items if each.past and each.id not in used]
    latest = [replace(each, past=True) for each in items if each.id in used]
    to_come = [each for each in items if not each.past and each.id not in used]
    return tuple((earlier + latest)[-PAST_KEPT:] + to_come)


def _past_last(items: Sequence[Used]) -> tuple[Used, ...]:
    return tuple(sorted(items, key=lambda each: each.past))


def _joined(old: Sequence[AnyItem], added: Sequence[AnyItem]) -> tuple[Any, ...]:
    """An added item replaces an old one with its ID. Two added ones with one ID are left for the loader to refuse."""
    replaced = set(map(_key, added))
    return tuple(each for each in old if each.id not in replaced) + tuple(added)


def _key(item: AnyItem) -> str:
    return item.id or key_of(item.name)


def _refuse_namesakes(kept: Shelf, scenario: Shelf) -> None:
    """Sheets and scenes name skills and NPCs by ID, so another one under that ID would change them unnoticed."""
    _require_same_names(kept.skills, scenario.skills)
    _require_same_names(kept.npcs, scenario.npcs)


def _require_same_names(old: Sequence[AnyItem], added: Sequence[AnyItem]) -> None:
    known = {each.id: each for each in old}
    for item in added:
        if (other := known.get(_key(item))) and not spellings(item.name) & spellings(other.name):
            message = Message(
                "The scenario's {new} has the same id as {old} in the library: {id}. Give it another in the file.",
                new=item.name,
                old=other.name,
                id=other.id,
            )
            raise SetupError(message)
