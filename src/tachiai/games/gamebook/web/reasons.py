"""A step of the log, with why its blows landed or were stopped."""

from contextlib import suppress

from msgspec.structs import replace

from tachiai.core.events import Viewer
from tachiai.core.protocol import AnyRules
from tachiai.core.verification import MALFORMED
from tachiai.games.gamebook.narration.reasons import reasons_in
from tachiai.table.narration import LogLine


def with_reasons(rules: AnyRules, lines: list[LogLine], viewer: Viewer) -> list[LogLine]:
    # An imported record can hold any events at all, which are then told one by one.
    with suppress(*MALFORMED):
        reasons = reasons_in(rules.setup, [line.event for line in lines], viewer)
        return [replace(line, reasons=reasons[at]) if at in reasons else line for at, line in enumerate(lines)]
    return lines
