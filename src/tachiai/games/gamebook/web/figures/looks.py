"""A look: a fighter's build, and the pieces that clothe it. Each is laid over data/common.toml."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from tachiai.games.gamebook.web.figures.poses import Pose
from tachiai.games.gamebook.web.figures.shapes import Shape, read_piece

LOOKS: tuple[str, ...] = ("knight", "skeleton", "spearman", "ogre", "duellist", "witch", "shinobi", "bandit")
MANNEQUIN = "mannequin"


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    leg: float  # hip to ankle
    arm: float  # shoulder to hand
    shoulder: tuple[float, float]  # from the hip
    head: tuple[float, float]  # its centre, from the hip
    hips: float  # half their width
    head_size: float
    hand_size: float
    tip: float  # the weapon's length ahead of the hand
    butt: float  # and behind it


class Skirt(Struct, frozen=True, forbid_unknown_fields=True):
    waist: float  # half its width
    length: float  # 1 reaches the knee, and 2 the ankle
    flare: float  # how far it stands off the leg


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    build: Build
    palette: dict[str, str]
    pieces: dict[str, tuple[Shape, ...]]
    skirt: Skirt | None = None
    styles: tuple[str, ...] = ()  # the variants of poses that it takes
    eyes: str = "eyes"  # the family of pieces that its eyes come from
    poses: dict[str, Pose] = {}  # for its own pages, and for standard ones that it takes in its own way

    @property
    def has_shield(self) -> bool:
        return bool(self.pieces["shield"])

    @property
    def has_chain(self) -> bool:
        return bool(self.pieces["link"])


@cache
def load_look(name: str) -> Look:
    data = files(__package__) / "data"
    common = msgspec.toml.decode((data / "common.toml").read_bytes())
    own = msgspec.toml.decode((data / "looks" / f"{name}.toml").read_bytes())
    palette = common["palette"] | own["palette"]
    pieces = {piece: read_piece(text, palette) for piece, text in (common["pieces"] | own["pieces"]).items()}
    return msgspec.convert(own | {"palette": palette, "pieces": pieces}, Look)
