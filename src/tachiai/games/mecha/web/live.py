"""What the match page adds to a battle's display."""

from dataclasses import replace

from tachiai.games.mecha.web.display import BattleDisplay
from tachiai.games.mecha.web.marks import marks_of
from tachiai.games.mecha.web.planner import planner_for
from tachiai.games.mecha.web.playback import played_phases
from tachiai.server.calls import Call, Caller
from tachiai.table.narration import LogLine
from tachiai.text import Message
from tachiai.web.logged_step import LoggedStep


def live_display(display: BattleDisplay, call: Call, caller: Caller, steps: list[LoggedStep]) -> BattleDisplay:
    match = caller.table.match

    def briefly(told: LogLine) -> Message:
        """A test opens to its modifiers, so its line leaves them out."""
        if "need" not in told.event:
            return told.text
        plain = told.event | {"need": told.event["need"] | {"modifiers": []}}
        return match.rules.narrate(plain, caller.viewer) or told.text

    beats = played_phases(steps, display.view, briefly)
    marks = marks_of(ruling.told.event for beat in beats for ruling in beat.rulings)
    return replace(display, beats=beats, marks=marks, planner=planner_for(call, caller, display.view))
