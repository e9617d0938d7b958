"""What a correction changes in a match's content, value by value, in the words of the game's editors (table-3)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import AnyRules
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.text import LANGUAGES, Message

LONGEST_VALUE = 200
NOTHING = "–"


@dataclass(frozen=True)
class SetupWords:
    """What a game's players call the parts of its setup. A game makes a subclass where its schema does not say."""

    schema: Schema

    def may_read(self, rules: AnyRules, viewer: Viewer) -> bool:
        return rules.sees_everything(viewer)

    def is_shown(self, place: Place) -> bool:
        """False for the referee's own notes on the content, which only follow from its other values."""
        return True

    def identity(self, entry: Place) -> object:
        """What makes an entry of a list the same one, wherever it stands."""
        return entry.key

    def step(self, place: Place) -> object:
        """The place's part of a label, or None if it needs none."""
        return place.label

    def value(self, place: Place) -> object:
        value = _value_at(place)
        if value is None or value in ("", [], {}):
            return NOTHING
        if place.kind == "name":
            return {each: _brief(text) for each, text in value.items()} if isinstance(value, dict) else _brief(value)
        if place.kind == "opaque":
            return _brief(msgspec.json.encode(value).decode())
        if place.kind == "row":
            return [self.value(each) for each in place.children] or NOTHING
        written = Place(self.schema, place.shape, value, place.path, place.parent)
        return {language: _brief(self.schema.write(written, language)) for language in LANGUAGES}

    def differences(self, old: Data, new: Data) -> Iterator[Message]:
        return self._between(self.schema.top(old), self.schema.top(new))

    def _between(self, old: Place, new: Place) -> Iterator[Message]:
        if _value_at(old) == _value_at(new) or not self.is_shown(new):
            return
        if old.value is None and _value_at(new) == new.default:
            return
        if new.kind == "group" and new.value is None:
            yield Message("{label}: removed", label=self._label([*new.trail[:-1], old]))
        elif pairs := self._parts(old, new):
            for before, after in pairs:
                yield from self._between(before, after)
        else:
            label = self._label(new.trail)
            yield Message("{label}: {before} → {after}", label=label, before=self.value(old), after=self.value(new))

    def _parts(self, old: Place, new: Place) -> list[tuple[Place, Place]]:
        """Each part of a place, before and after. A place that is told as one value has none."""
        if new.kind in ("group", "keyed"):
            return [(old.child(key), new.child(key)) for key in dict.fromkeys((*old.keys, *new.keys))]
        if new.kind == "row" and self.schema.is_positional(new) and len(old.keys) == len(new.keys):
            return list(zip(old.children, new.children, strict=True))
        if new.kind != "list":
            return []
        before, after = ({self.identity(each): each for each in place.children} for place in (old, new))
        return [(before.get(each, old.entry), after.get(each, new.entry)) for each in before | after]

    def _label(self, trail: list[Place]) -> object:
        steps = [step for step in map(self.step, trail) if step is not None]
        return nested_label(steps or [NOTHING])


def nested_label(steps: Iterable[object]) -> object:
    """Such as "Knight › page 35 › score", from the outermost step in."""
    label, *inner = steps
    for step in inner:
        label = Message("{outer} › {inner}", outer=label, inner=step)
    return label


def _value_at(place: Place) -> object:
    """A default holds only inside a group that is there."""
    is_default = place.value is None and place.parent is not None and place.parent.value is not None
    return place.default if is_default else place.value


def _brief(value: object) -> str:
    text = str(value)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"
