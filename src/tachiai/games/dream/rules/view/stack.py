"""The skill stack. Everything on it has been declared in the open."""

from msgspec import Struct

from tachiai.core.events import Viewer
from tachiai.games.dream.content.skills import Kinds, Skill
from tachiai.games.dream.rules.odds import Odds, odds_of
from tachiai.games.dream.rules.referee.checks import Change, Check
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.workings import pending_damage
from tachiai.games.dream.rules.state import Phase, StackFrame
from tachiai.games.dream.rules.view.figures import may_read, summoned_by
from tachiai.text import Name


class RolledView(Struct, frozen=True):
    total: int
    changes: tuple[Change, ...]
    achievement: int
    difficulty: int
    critical: bool
    needs_special: bool
    succeeding: bool


class FrameView(Struct, frozen=True):
    id: int
    place: int
    what: str
    phase: Phase
    actor: str | None
    name: Name | None
    """The name of the skill, or of what a called check is for."""
    kinds: Kinds
    targets: tuple[str, ...]
    answers: int | None
    void: bool
    boosted: bool
    odds: Odds | None
    """The check's odds, until its dice are down. After that there is `rolled`."""
    rolled: RolledView | None
    damage: int | None
    skill: Skill | None = None
    """What a declared skill does, if the viewer may read its user's sheet."""
    summoned: dict[str, Name] = {}


def frame_view(room: RoomReader, place: int, frame: StackFrame, viewer: Viewer) -> FrameView:
    check = frame.check
    unrolled = check if check and check.total is None else None
    skill = room.skill_in(frame) if frame.what == "skill" and may_read(room.figure(frame.actor), viewer) else None
    return FrameView(
        id=frame.serial,
        place=place,
        what=frame.what,
        phase=frame.phase,
        actor=frame.actor,
        name=room.skill_in(frame).name if frame.skill else frame.trial.label if frame.trial else None,
        kinds=frame.kinds,
        targets=frame.targets,
        answers=frame.answers,
        void=frame.void,
        boosted=check is not None and check.boost is not None,
        odds=odds_of(room, room.figure(frame.actor), unrolled, frame.kinds, viewer, frame.targets)
        if unrolled
        else None,
        rolled=_rolled(check) if check and not unrolled else None,
        damage=pending_damage(room, frame) if frame.what == "blow" else None,
        skill=skill,
        summoned=summoned_by(room, room.figure(frame.actor), skill) if skill else {},
    )


def _rolled(check: Check) -> RolledView:
    numbers = check.achievement, check.difficulty, check.is_critical, check.needs_special, check.succeeds
    return RolledView(check.total or 0, check.changes, *numbers)
