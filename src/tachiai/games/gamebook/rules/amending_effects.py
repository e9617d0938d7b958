"""Ending an effect by a correction, or changing how long it holds or how often it has piled up (table-3)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.events import Event, Viewer
from tachiai.core.protocol import Adjustable
from tachiai.games.gamebook.content.books.model import Effect
from tachiai.games.gamebook.narration.effects import named, time_left, what_it_does
from tachiai.games.gamebook.narration.vocabulary import words_for_effect
from tachiai.games.gamebook.rules.events import EffectAmended, EffectEnded
from tachiai.games.gamebook.rules.lasting import Effects
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Lasting
from tachiai.text import Message

ENDED, FOR_GOOD = 0, -1
USUAL_LENGTHS = range(1, 21)


def adjustables(setup: Setup, seat: str, effects: Effects, viewer: Viewer) -> Iterator[tuple[str, Adjustable]]:
    """An effect's place in the list names it only now, so the game's own events say which one was changed."""
    for place, each in enumerate(effects):
        words = words_for_effect(setup, seat, each.effect, each.by, viewer)
        what = named(each.effect, what_it_does(each.effect, words, each.count), words)
        label, key = Message("{name}: {thing}", name=setup.name_of(seat), thing=what), f"{seat}.effect.{place}"
        lengths = {left: time_left(left) for left in sorted({*USUAL_LENGTHS, each.left or 1})}
        choices = {ENDED: Message("effect::ended"), **lengths, FOR_GOOD: time_left(None)}
        yield key, Adjustable(label, each.left or FOR_GOOD, choices=choices, is_told_by_game=True)
        if each.count > 1:
            label = Message("{effect}: times piled up", effect=label)
            yield f"{key}.count", Adjustable(label, each.count, (1, each.effect.times), is_told_by_game=True)


def amended(seat: str, seen: Effects, now: Effects, changes: Mapping[str, int], log: list[Event]) -> Effects:
    """`changes` go by the effects that were `seen`, which entering an exchange again may since have replaced."""
    keys: dict[Effect, str] = {each.effect: f"{seat}.effect.{place}" for place, each in enumerate(seen)}
    effects = []
    for each in now:
        after = _amended(each, keys[each.effect], changes) if each.effect in keys else each
        if after.left == ENDED:
            log.append(EffectEnded(seat, each.effect, rule="table-3"))
            continue
        effects.append(after)
        if after != each:
            log.append(EffectAmended(seat, after))
    return tuple(effects)


def _amended(lasting: Lasting, key: str, changes: Mapping[str, int]) -> Lasting:
    left = changes.get(key, lasting.left)
    return replace(lasting, left=None if left == FOR_GOOD else left, count=changes.get(f"{key}.count", lasting.count))
