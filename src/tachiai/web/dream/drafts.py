"""What the builder starts from: nothing, or the player's character as it stands."""

from collections.abc import Iterable
from hashlib import sha256

import msgspec
from msgspec import Struct

from tachiai.core.events import Data
from tachiai.games.dream.carrying import CHECK_MARK
from tachiai.games.dream.content.skills import CLOVER, MELEE, Skill
from tachiai.games.dream.content.values import Faction
from tachiai.games.dream.view.figures import FigureView, SkillView
from tachiai.text import Name


class Draft(Struct, frozen=True):
    name: Name = ""
    faction: Faction | None = None
    persona: Name = ""
    dream_form: Name = ""
    listed: dict[str, int] = {}
    """The copies held of each skill of the room's lists."""
    unlisted: tuple[SkillView, ...] = ()
    kept: Data = {}
    """The parts of the sheet that the builder passes on unchanged."""

    @property
    def key(self) -> str:
        """Changes with the skills, so that the page drops the ticks of an older draft."""
        return sha256(msgspec.json.encode((self.name, self.listed))).hexdigest()[:8]


def draft_of(figure: FigureView, lists: Iterable[Skill]) -> Draft:
    sheet, known = figure.sheet, list(lists)
    if sheet is None:
        return Draft()
    chosen = [each for each in sheet.skills if each.skill not in (MELEE, CLOVER)]
    return Draft(
        name=figure.name,
        faction=sheet.faction,
        persona=sheet.persona,
        dream_form=sheet.dream_form,
        listed={each.skill.id: each.copies for each in chosen if each.skill in known},
        unlisted=tuple(each for each in chosen if each.skill not in known),
        kept={
            "bonds": [bond.written for bond in sheet.bonds],
            "boost": CHECK_MARK if figure.checked else "",
            "clovers": sheet.clovers,
            "picture": figure.picture,
            "palette": sheet.palette,
            "notes": sheet.notes,
        },
    )
