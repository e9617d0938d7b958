"""A pose: where the hips, hands and feet go, and the marks that show the motion."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE

FALLEN = "fallen"

Anchor = Literal["ground", "hip", "chest", "head", "hand", "elbow", "off_hand", "knee", "foot", "blade", "tip"]


class Foot(Struct, frozen=True, array_like=True):
    x: float
    y: float
    angle: float = 0  # positive lifts the heel


class MotionMark(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece such as a burst or speed lines. At the blade or the tip, it turns with the weapon."""

    piece: str
    at: Anchor
    offset: tuple[float, float] = (0, 0)
    angle: float = 0
    size: float = 1
    behind: bool = False


class Swing(Struct, frozen=True, forbid_unknown_fields=True):
    """The arc that the weapon's tip has just travelled."""

    around: Anchor
    sweep: float  # positive for a clockwise blow
    roundness: float  # 1 is a circle; less is a level blow, seen edge on
    tail: float = 0.8  # the radius where the arc starts, as a share of where it ends


class Pose(Struct, frozen=True, forbid_unknown_fields=True):
    hip: tuple[float, float]
    front_foot: Foot
    rear_foot: Foot
    hand: tuple[float, float]  # from the shoulder, in hundredths of the arm
    off_hand: tuple[float, float]
    weapon: float  # its angle
    lean: float = 0
    nod: float = 0  # the head's angle
    twist: float = 1  # 1 has the weapon's shoulder back, and -1 has it forward
    outward: frozenset[Literal["arm", "off_arm", "front_leg", "rear_leg"]] = frozenset()  # bent the other way
    shield: float = 0  # its angle
    slide: float = 0  # how far the weapon is pushed through the hand
    two_handed: bool = False
    wind: float = 10  # how far a cape or long hair is lifted
    face: Literal["ready", "fierce", "hurt", "startled", "out"] = "ready"
    turned: bool = False
    lying: bool = False
    loses: Literal["weapon", "shield"] | None = None
    chain: tuple[float, float] = (2, 46)  # where a chain's weight is, from the off hand
    slack: float = 0  # how far that length of chain sags
    swing: Swing | None = None
    marks: tuple[MotionMark, ...] = ()


def pose_name(page: int) -> str:
    return str(page if str(page) in _tables() else OPENING_PAGE)


def load_pose(name: str, styles: Iterable[str]) -> Pose:
    """The named pose, with its variant for each of `styles` laid over it in turn."""
    fields = dict(_tables()[name])
    variants = fields.pop("style", {})
    for style in styles:
        fields |= variants.get(style, {})
    return msgspec.convert(fields, Pose)


@cache
def _tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads((files(__package__) / "data" / "poses.toml").read_text(encoding="utf-8"))
