"""Pins a look's pieces to the rig, from back to front."""

from functools import partial

from tachiai.games.gamebook.web.figures.chain import above_ground, draw_chain
from tachiai.games.gamebook.web.figures.geometry import Axes, heading, pinned
from tachiai.games.gamebook.web.figures.looks import Look
from tachiai.games.gamebook.web.figures.poses import Pose
from tachiai.games.gamebook.web.figures.rig import DRAWN_BONE, Limb, Rig
from tachiai.games.gamebook.web.figures.shapes import Placement, Shape
from tachiai.games.gamebook.web.figures.trail import draw_trail

SLACK_BETWEEN_HANDS = 34


class Figure:
    def __init__(self, look: Look, pose: Pose, *, armed: bool, shielded: bool) -> None:
        self._look = look
        self._pose = pose
        self._armed = armed and pose.loses != "weapon" and not pose.lying
        self._shielded = shielded and pose.loses != "shield"
        self._weapon_on_ground = armed if pose.lying else not armed and pose.loses != "weapon"
        self._rig = Rig(look.build, pose, armed=self._armed)

    def draw(self) -> list[Shape]:
        body = self._from_behind() if self._pose.turned else self._from_the_front()
        return [
            *self._shadow(),
            *self._trail(),
            *self._marks(behind=True),
            *body,
            *self._dropped_weapon(),
            *self._marks(behind=False),
        ]

    def _from_the_front(self) -> list[Shape]:
        return [
            *self._worn_on_the_back(),
            *self._off_arm(),
            *self._legs(),
            *self._piece("torso", self._rig.torso),
            *self._head(),
            *self._shield("shield"),
            *self._chain(),
            *self._weapon_arm(),
        ]

    def _from_behind(self) -> list[Shape]:
        return [
            *self._shield("shield_back"),
            *self._chain(),
            *self._off_arm(),
            *self._legs(),
            *self._weapon_arm(),
            *self._piece("torso_back", self._rig.torso),
            *self._piece("head_back", self._rig.head),
            *self._piece("hat", self._rig.head),
            *self._piece("banner", self._rig.torso),
        ]

    def _piece(self, name: str, place: Placement) -> list[Shape]:
        return [shape.placed(place) for shape in self._look.pieces[name]]

    def _shadow(self) -> list[Shape]:
        rig = self._rig
        spots = [point.real for point in (rig.front_leg.end + 16, rig.rear_leg.end, rig.head.origin)]
        width = (max(spots) - min(spots)) / 2 + 42
        if max(rig.front_leg.end.imag, rig.rear_leg.end.imag) < -40:
            width *= 0.6
        return self._piece("shadow", Axes((max(spots) + min(spots)) / 2, width / 100))

    def _worn_on_the_back(self) -> list[Shape]:
        if self._pose.lying:
            return []
        cape = self._piece("cape", pinned(self._rig.neck, self._pose.wind))
        return self._piece("banner", self._rig.torso) + cape

    def _legs(self) -> list[Shape]:
        rig = self._rig
        shapes = [shape.darkened() for shape in self._leg(rig.front_leg, rig.front_foot)]
        shapes += self._leg(rig.rear_leg, rig.rear_foot)
        if self._look.skirt:
            shapes += self._piece("skirt", partial(rig.drape, self._look.skirt))
        return shapes

    def _leg(self, leg: Limb, foot: Axes) -> list[Shape]:
        return self._piece("thigh", leg.upper) + self._piece("foot", foot) + self._piece("shin", leg.lower)

    def _head(self) -> list[Shape]:
        head, face = self._rig.head, self._pose.face
        shapes = self._piece("head", head)
        shapes += self._piece(f"{self._look.eyes}_{face}", head) + self._piece(f"mouth_{face}", head)
        return shapes + self._piece("hat", head)

    def _arm(self, arm: Limb) -> list[Shape]:
        return self._piece("upper_arm", arm.upper) + self._piece("forearm", arm.lower)

    def _off_arm(self) -> list[Shape]:
        arm = self._rig.off_arm
        shapes = [shape.darkened() for shape in self._arm(arm)]
        if not self._rig.two_handed and not self._shielded and not self._look.has_chain:
            shapes += self._empty_hand(arm)
        return shapes

    def _weapon_arm(self) -> list[Shape]:
        rig = self._rig
        shapes = self._arm(rig.arm)
        if not self._armed:
            return shapes + self._empty_hand(rig.arm)
        shapes += self._piece("weapon", rig.weapon)
        for arm in (rig.off_arm, rig.arm) if rig.two_handed else (rig.arm,):
            shapes += self._piece("fist", pinned(arm.end, rig.weapon_angle, self._look.build.hand_size))
        return shapes

    def _empty_hand(self, arm: Limb) -> list[Shape]:
        across = arm.lower.x_axis * self._look.build.hand_size
        clenched = self._pose.face == "fierce"
        return self._piece("fist" if clenched else "open_hand", Axes(arm.lower(DRAWN_BONE * 1j), across, across * 1j))

    def _shield(self, side: str) -> list[Shape]:
        if not self._shielded:
            return []
        return self._piece(side, pinned(self._rig.off_arm.end, self._pose.shield))

    def _chain(self) -> list[Shape]:
        """From the weapon's butt, or the belt once that is gone, through the off hand to the weight."""
        if not self._look.has_chain:
            return []
        rig, link = self._rig, self._look.pieces["link"]
        root = rig.weapon(-self._look.build.butt) if self._armed else rig.torso(-12j)
        hand = rig.off_arm.end
        weight = above_ground(hand + complex(*self._pose.chain))
        return [
            *draw_chain(link, root, hand, SLACK_BETWEEN_HANDS),
            *draw_chain(link, hand, weight, self._pose.slack),
            *self._piece("weight", pinned(weight)),
            *self._piece("fist", pinned(hand, 0, self._look.build.hand_size)),
        ]

    def _dropped_weapon(self) -> list[Shape]:
        if not self._weapon_on_ground:
            return []
        return self._piece("weapon", self._weapon_centred(self._rig.torso.origin.real + 30 + 12j, -2))

    def _weapon_centred(self, centre: complex, angle: float) -> Axes:
        build = self._look.build
        return pinned(centre - heading(angle) * (build.tip - build.butt) / 2, angle)

    def _trail(self) -> list[Shape]:
        swing, rig = self._pose.swing, self._rig
        if swing is None:
            return []
        inner_end = rig.arm.end if self._armed else rig.arm.joint
        return draw_trail(swing, rig.anchor(swing.around), inner_end, rig.tip, self._look.palette["trail"])

    def _marks(self, *, behind: bool) -> list[Shape]:
        shapes = []
        for mark in self._pose.marks:
            if mark.behind != behind:
                continue
            turn = self._rig.weapon_angle if mark.at in ("blade", "tip") else 0
            centre = self._rig.anchor(mark.at) + complex(*mark.offset) * heading(turn)
            if mark.piece == "weapon":
                shapes += self._piece("weapon", self._weapon_centred(centre, mark.angle))
            else:
                shapes += self._piece(mark.piece, pinned(centre, turn + mark.angle, mark.size))
        return shapes
