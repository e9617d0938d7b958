"""What the match page adds to a battle's scene."""

from dataclasses import replace

from tachiai.games.mecha.web.marks import marks_of
from tachiai.games.mecha.web.planner import planner_for
from tachiai.games.mecha.web.playback import beats_of
from tachiai.games.mecha.web.scene import Scene
from tachiai.server.calls import Call, Caller
from tachiai.table.narration import LogLine
from tachiai.text import Message
from tachiai.web.logged_step import LoggedStep


def enlivened(scene: Scene, call: Call, caller: Caller, steps: list[LoggedStep]) -> Scene:
    match = caller.table.match

    def briefly(told: LogLine) -> Message:
        """A test opens to its modifiers, so its line leaves them out."""
        if "need" not in told.event:
            return told.text
        plain = told.event | {"need": told.event["need"] | {"modifiers": []}}
        return match.rules.narrate(plain, caller.viewer) or told.text

    beats = beats_of(steps, scene.view, briefly)
    marks = marks_of(ruling.told.event for beat in beats for ruling in beat.rulings)
    return replace(scene, beats=beats, marks=marks, planner=planner_for(call, caller, scene.view))
