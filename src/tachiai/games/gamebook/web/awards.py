"""Lines of the log about experience that a correction has taken back, reworded to say so (table-4, table-9)."""

from tachiai.core.protocol import AnyRules
from tachiai.table.narration import LogLine
from tachiai.text import Message

VERDICTS = ("duel_ended", "duel_resumed", "went_back")


def as_awarded(rules: AnyRules, lines: list[LogLine], is_void: bool) -> list[LogLine]:
    """The same lines, in which only an award that still stands is told as earned."""
    last_verdict = max((at for at, line in enumerate(lines) if line.event.get("kind") in VERDICTS), default=0)
    awards = (at for at, line in enumerate(lines) if line.of_play and line.event["kind"] == "earned")
    cancelled = {at for at in awards if is_void or at < last_verdict}
    return [_cancelled(rules, line, is_void) if at in cancelled else line for at, line in enumerate(lines)]


def _cancelled(rules: AnyRules, line: LogLine, is_void: bool) -> LogLine:
    values = {"name": rules.seat_name(line.event["seat"]), "experience": line.event["experience"]}
    if is_void:
        text = Message("{name} earns no experience, since the match was corrected against a bot.", **values)
    else:
        text = Message("The {experience} experience that {name} earned here has been taken back.", **values)
    return LogLine(line.event | {"rule": "table-9" if is_void else "table-4"}, text, of_play=True)
