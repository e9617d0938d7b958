"""How a game's log reads once it is saved as a file."""

from collections.abc import Callable
from dataclasses import dataclass

from tachiai.core.protocol import AnyRules
from tachiai.table.narration import name_of
from tachiai.web.timeline import IsWorthReading


@dataclass(frozen=True, kw_only=True)
class LogStyle:
    template: str = "log_file.html"
    """For the HTML file. It is given the timeline as `items`, and the match as it is now as `display`."""
    is_worth_reading: IsWorthReading = lambda line: not line.is_machinery
    name_of: Callable[[AnyRules, str], object] = name_of
    """What to call a seat that speaks or listens."""
