"""Bonds and the Kizuna Boost (dream-9 to dream-12)."""

import re

from msgspec.structs import replace

from tachiai.games.dream.content.values import plain, spellings
from tachiai.games.dream.events import Boosted
from tachiai.games.dream.referee.checks import Check
from tachiai.games.dream.referee.play import Play
from tachiai.games.dream.referee.stage import Stage, is_pc
from tachiai.games.dream.state import Figure

FEELING = re.compile(r"[(:/→].*")


def bonded(stage: Stage, bond: str) -> Figure | None:
    """Who a bond names, if they are in the room."""
    names = {*spellings(stage.library.bond_text(bond)), FEELING.sub("", plain(bond))}
    return next((figure for figure in stage.room.figures if names & spellings(stage.name(figure.id))), None)


def partners(stage: Stage, figure: Figure) -> list[str]:
    """Whom a figure may name in a boost. A checked character can neither boost nor be named."""
    if not stage.options.boosts or not is_pc(figure) or figure.checked:
        return []
    others = (bonded(stage, bond) for bond in stage.sheet(figure).bonds)
    return list(dict.fromkeys(other.id for other in others if other and other.id != figure.id and not other.checked))


def boosted(play: Play, figure: Figure, check: Check, partner: str | None) -> Check:
    """A boost checks both. Of two that are declared together and name one character, only the first stands."""
    if partner not in partners(play, play.figure(figure.id)):
        return check
    play.change_figure(figure.id, checked=True)
    play.change_figure(partner, checked=True)
    play.log(Boosted(play.name(figure.id), play.name(partner), play.options.boost_value))
    return replace(check, boost=play.options.boost_value)
