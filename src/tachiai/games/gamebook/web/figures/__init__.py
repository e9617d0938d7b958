"""Pictures of a fighter in the pose of a page, as SVG that can be inlined in any page.

A pose (data/poses.toml) and a look's build give the joints of a rig. The look's pieces (data/looks/) are pinned to
its bones, and the result is fitted to the frame. Everything is worked out facing right, with the ground at y = 0 and
y growing downwards, and mirrored at the end.
"""

from collections.abc import Collection
from functools import lru_cache

from markupsafe import Markup

from tachiai.games.gamebook.web.figures.figure import Figure
from tachiai.games.gamebook.web.figures.looks import LOOKS, MANNEQUIN, load_look
from tachiai.games.gamebook.web.figures.poses import FALLEN, load_pose, pose_name
from tachiai.games.gamebook.web.figures.svg import write_svg

__all__ = ["LOOKS", "draw_figure"]


def draw_figure(
    look: str | None, page: int, *, lost: Collection[str] = (), extended: bool = False, fallen: bool = False
) -> Markup:
    """A 400 × 400 SVG document. An unknown look is a wooden mannequin, and an unknown page is the stance.

    Of the gear in `lost`, only "weapon" and "shield" show. The pages on which gear is knocked away show it in the
    air, whether or not it is in `lost` yet.
    """
    look = look if look in LOOKS else MANNEQUIN
    name = str(page) if str(page) in load_look(look).poses else pose_name(page)
    return _draw(
        look,
        FALLEN if fallen else name,
        armed="weapon" not in lost,
        shielded="shield" not in lost,
        extended=extended,
    )


@lru_cache(maxsize=512)
def _draw(look_name: str, name: str, *, armed: bool, shielded: bool, extended: bool) -> Markup:
    look = load_look(look_name)
    shielded = shielded and look.has_shield
    styles = [] if shielded else ["unshielded"]
    styles.extend(look.styles if armed else ["unarmed"])
    pose = look.poses.get(name) or load_pose(name, styles)
    fighter = Figure(look, pose, armed=armed, shielded=shielded)
    return Markup(write_svg(fighter.draw(), turned=pose.turned, extended=extended))
