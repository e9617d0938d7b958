"""Works out where every joint is, for one build in one pose."""

import math

from msgspec import Struct

from tachiai.games.gamebook.web.figures.geometry import Axes, between, heading, middle_joint, pinned, unit
from tachiai.games.gamebook.web.figures.looks import Build, Skirt
from tachiai.games.gamebook.web.figures.poses import Anchor, Foot, Pose

POSED_LEG = 114  # poses are written for legs of this length, and scaled to others
DRAWN_BONE = 50  # limb pieces are drawn this long, and stretched to the bone
ANKLE_HEIGHT = 12
TOE_LENGTH = 24
HANDS_APART = 24


class Limb(Struct, frozen=True):
    root: complex
    joint: complex
    end: complex

    @property
    def upper(self) -> Axes:
        return _along(self.root, self.joint)

    @property
    def lower(self) -> Axes:
        return _along(self.joint, self.end)


class Rig:
    def __init__(self, build: Build, pose: Pose, *, armed: bool) -> None:
        self._build = build
        self._pose = pose
        self._stature = build.leg / POSED_LEG
        self.torso = pinned(complex(*pose.hip) * self._stature, pose.lean)
        self.neck = self.torso(build.shoulder[1] * 1j)
        self.head = pinned(self.torso(complex(*build.head)), pose.nod, build.head_size)
        self.front_leg, self.front_foot = self._leg(pose.front_foot, side=1, outward="front_leg" in pose.outward)
        self.rear_leg, self.rear_foot = self._leg(pose.rear_foot, side=-1, outward="rear_leg" in pose.outward)
        self.arm = self._arm(self._hand(pose.hand, side=-1), side=-1, outward="arm" in pose.outward)
        self.weapon_angle = self._angle_clear_of_ground()
        self.weapon = pinned(self.arm.end + heading(self.weapon_angle) * pose.slide, self.weapon_angle)
        self.tip = self.weapon(build.tip) if armed else self.arm.end
        grip = self._second_grip() if armed and pose.two_handed else None
        self.two_handed = grip is not None
        off_hand = self._hand(pose.off_hand, side=1) if grip is None else grip
        self.off_arm = self._arm(off_hand, side=1, outward="off_arm" in pose.outward)

    def anchor(self, name: Anchor) -> complex:
        anchors: dict[Anchor, complex] = {
            "ground": 0,
            "hip": self.torso.origin,
            "chest": between(self.torso.origin, self.neck, 0.6),
            "head": self.head.origin,
            "hand": self.arm.end,
            "elbow": self.arm.joint,
            "off_hand": self.off_arm.end,
            "knee": self.front_leg.joint,
            "foot": self.front_leg.end,
            "blade": between(self.arm.end, self.tip, 0.55),
            "tip": self.tip,
        }
        return anchors[name]

    def drape(self, skirt: Skirt, point: complex) -> complex:
        """Hangs a square of cloth, 100 each way, from the waist and spreads it between the legs."""
        across, down = point.real / 100, point.imag / 100
        rear, front = sorted((self.rear_leg, self.front_leg), key=self._stride)
        spread = between(self._seam(skirt, rear, -1, down), self._seam(skirt, front, 1, down), across)
        sag = 0 if self._pose.lying else 12 * down * math.sin(math.pi * across)
        return spread + sag * 1j

    def _seam(self, skirt: Skirt, leg: Limb, side: int, down: float) -> complex:
        waist = self.torso(complex(side * skirt.waist, -12))
        knee = leg.upper(complex(side * skirt.flare, DRAWN_BONE))
        ankle = leg.lower(complex(side * skirt.flare * 1.3, DRAWN_BONE))
        bones = down * skirt.length
        return between(waist, knee, bones) if bones <= 1 or skirt.length <= 1 else between(knee, ankle, bones - 1)

    def _stride(self, leg: Limb) -> float:
        return ((leg.joint - self.torso.origin) / self.torso.x_axis).real

    def _leg(self, foot: Foot, *, side: int, outward: bool) -> tuple[Limb, Axes]:
        lift = ANKLE_HEIGHT + TOE_LENGTH * max(0, heading(foot.angle).imag) * 0.7
        ankle = complex(foot.x, foot.y) * self._stature - lift * 1j
        leg = _limb(self.torso(side * self._build.hips), ankle, self._build.leg, bend=1 if outward else -1)
        frame = pinned(leg.end, foot.angle)
        return leg, frame.mirrored(0.8) if outward else frame

    def _shoulder(self, side: int) -> complex:
        width, height = self._build.shoulder
        return self.torso(complex(side * width * self._pose.twist, height))

    def _hand(self, offset: tuple[float, float], *, side: int) -> complex:
        hand = self._shoulder(side) + complex(*offset) * self._build.arm / 100
        return complex(hand.real, min(hand.imag, -6))

    def _arm(self, hand: complex, *, side: int, outward: bool) -> Limb:
        return _limb(self._shoulder(side), hand, self._build.arm, bend=-1 if outward else 1)

    def _angle_clear_of_ground(self) -> float:
        """The pose's angle, levelled just enough that neither end of a long weapon is buried."""
        aim = heading(self._pose.weapon)
        height = 4 - self.arm.end.imag
        lowest = -height / (self._build.butt - self._pose.slide) if self._build.butt > self._pose.slide else -1
        drop = min(max(aim.imag, lowest), height / (self._build.tip + self._pose.slide))
        return math.degrees(math.atan2(drop, math.copysign(math.sqrt(1 - drop**2), aim.real)))

    def _second_grip(self) -> complex | None:
        """The place on the shaft nearest to where the pose wants the off hand, if any is in reach."""
        shaft = (self.weapon(along) for along in range(-int(self._build.butt) + 8, int(self._build.tip * 0.6), 4))
        free = (place for place in shaft if abs(place - self.arm.end) >= HANDS_APART)
        in_reach = (place for place in free if abs(place - self._shoulder(1)) <= self._build.arm)
        wanted = self._hand(self._pose.off_hand, side=1)
        return min(in_reach, key=lambda place: abs(place - wanted), default=None)


def _limb(root: complex, target: complex, length: float, *, bend: int) -> Limb:
    end = root + unit(target - root) * min(length, abs(target - root))
    return Limb(root, middle_joint(root, end, length / 2, bend), end)


def _along(start: complex, end: complex) -> Axes:
    return Axes(start, unit(end - start) * -1j, (end - start) / DRAWN_BONE)
