"""What the match page adds to a battle's scene."""

from dataclasses import replace

from tachiai.server.calls import Asker, Call
from tachiai.web.log import LoggedStep
from tachiai.web.mecha.marks import marks_of
from tachiai.web.mecha.planner import planner_for
from tachiai.web.mecha.playback import beats_of
from tachiai.web.mecha.scene import Scene


def enlivened(scene: Scene, call: Call, asker: Asker, steps: list[LoggedStep]) -> Scene:
    beats = beats_of(steps, scene.counters)
    marks = marks_of(ruling.told.event for beat in beats for ruling in beat.rulings)
    return replace(scene, beats=beats, marks=marks, planner=planner_for(call, asker, scene.view))
