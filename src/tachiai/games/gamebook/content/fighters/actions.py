"""What each standard move does, as a fencer would describe it.

A book knows only the number of the opponent's move, so a number has to mean the same thing for every fighter.
"""

from enum import Flag, auto

from msgspec import Struct


class Stroke(Flag):
    """The path of a blow."""

    DOWN = auto()
    HIGH_SWING = auto()
    WAIST_SWING = auto()
    LOW_SWING = auto()
    HIGH_THRUST = auto()
    LOW_THRUST = auto()
    KICK = auto()
    RUSH = auto()


NOTHING = Stroke(0)
SWINGS = Stroke.HIGH_SWING | Stroke.WAIST_SWING | Stroke.LOW_SWING
THRUSTS = Stroke.HIGH_THRUST | Stroke.LOW_THRUST
HIGH = Stroke.HIGH_SWING | Stroke.HIGH_THRUST
LOW = Stroke.LOW_SWING | Stroke.LOW_THRUST


class Action(Struct, frozen=True):
    pose: int
    """The close page that pictures it."""
    stroke: Stroke = NOTHING
    speed: int = 0
    """Of two blows that would both land, the faster stops the other."""
    heavy: bool = False
    """Only a full block stops it, but it leaves the fighter reeling when it fails."""
    fake: bool = False
    """It goes round any cover."""
    covers: Stroke = NOTHING
    evades: Stroke = NOTHING
    step: int = 0
    """Toward the opponent, or away if negative."""
    disarms: bool = False
    """A blow that it covers loses its weapon."""
    circles: bool = False
    """It ends behind an opponent whose heavy blow it evades."""
    pose_at_range: int = 57


ACTIONS = {
    # Plain blows. A high or low swing sweeps aside whatever comes at its own height.
    24: Action(15, Stroke.DOWN, speed=2, heavy=True),
    36: Action(15, Stroke.DOWN, speed=3),
    28: Action(3, Stroke.HIGH_SWING, speed=2, heavy=True, covers=HIGH),
    10: Action(3, Stroke.HIGH_SWING, speed=3, covers=HIGH),
    2: Action(5, Stroke.LOW_SWING, speed=3, covers=LOW),
    32: Action(9, Stroke.HIGH_THRUST, speed=4, step=1),
    14: Action(11, Stroke.LOW_THRUST, speed=4, step=1),
    # Fakes
    42: Action(3, Stroke.HIGH_SWING, speed=1, fake=True, step=1),
    12: Action(5, Stroke.LOW_SWING, speed=1, fake=True, step=1),
    22: Action(11, Stroke.LOW_THRUST, speed=1, fake=True, step=1),
    38: Action(9, Stroke.HIGH_THRUST, speed=1, fake=True, step=1),
    # Protected attacks
    44: Action(15, Stroke.DOWN, covers=HIGH | Stroke.DOWN, step=1),
    48: Action(5, Stroke.LOW_SWING, covers=LOW | Stroke.DOWN, step=1),
    6: Action(9, Stroke.HIGH_THRUST, covers=THRUSTS | SWINGS, step=1),
    # Kick, wild swing, dislodge, retrieve
    34: Action(25, Stroke.KICK, speed=2, step=1),
    40: Action(3, Stroke.WAIST_SWING, speed=2, heavy=True),
    30: Action(17, covers=THRUSTS, disarms=True),
    46: Action(43, evades=Stroke.HIGH_SWING, step=1),
    # Blocks
    26: Action(17, covers=HIGH | Stroke.DOWN | Stroke.WAIST_SWING, pose_at_range=63),
    4: Action(17, covers=LOW | Stroke.KICK | Stroke.WAIST_SWING, pose_at_range=63),
    # Jump up, dodge, duck, jump away
    18: Action(37, evades=LOW | Stroke.KICK),
    8: Action(33, evades=THRUSTS | Stroke.DOWN | Stroke.KICK, circles=True, pose_at_range=61),
    20: Action(29, evades=HIGH | Stroke.WAIST_SWING, circles=True),
    16: Action(1, evades=SWINGS | Stroke.DOWN | Stroke.KICK, step=-1),
    # Extended range. A charge gets inside a swing, and runs onto a point.
    50: Action(39, Stroke.RUSH, speed=1, heavy=True, evades=SWINGS, step=2),
    64: Action(3, Stroke.HIGH_SWING, speed=3, covers=HIGH),
    58: Action(5, Stroke.LOW_SWING, speed=3, covers=LOW),
    54: Action(9, Stroke.HIGH_THRUST, speed=4),
    60: Action(11, Stroke.LOW_THRUST, speed=4),
    56: Action(17, covers=HIGH | Stroke.LOW_THRUST | Stroke.RUSH, step=1, pose_at_range=63),
    52: Action(33, evades=THRUSTS | Stroke.RUSH, circles=True, pose_at_range=61),
    62: Action(1, evades=SWINGS | THRUSTS, step=-1),
}
