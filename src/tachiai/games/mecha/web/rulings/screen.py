"""The master's sheet, grouped as a turn is read: by phase, and then by shot, blow or impact."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.by_hand.sheet import SheetView
from tachiai.games.mecha.web.rulings.rows import ShownRow, shown_row


@dataclass(frozen=True)
class ShownPhase:
    turn: int
    phase: str
    groups: tuple[tuple[ShownRow, ...], ...]


@dataclass(frozen=True, eq=False)
class RulingScreen:
    """It is equal only to itself, and kept until the battle changes."""

    id: str
    phases: tuple[ShownPhase, ...]
    dropped: tuple[ShownRow, ...]
    count: int
    marked: int
    """How many rows are new or changed."""


def screen_of(names: Names, sheet: SheetView) -> RulingScreen:
    rows = [shown_row(names, row) for row in sheet.rows]
    phases = groupby(rows, lambda shown: (shown.row.turn, shown.row.phase))
    return RulingScreen(
        id=sheet.id,
        phases=tuple(ShownPhase(turn, phase, _groups(own)) for (turn, phase), own in phases),
        dropped=tuple(shown_row(names, row) for row in sheet.dropped),
        count=len(rows),
        marked=sum(row.mark is not None for row in sheet.rows),
    )


def _groups(rows: Iterable[ShownRow]) -> tuple[tuple[ShownRow, ...], ...]:
    """In the order of play, since a row depends only on those above it."""
    return tuple(tuple(own) for _, own in groupby(rows, lambda shown: shown.row.group))
