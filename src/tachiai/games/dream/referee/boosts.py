"""Bonds and the Kizuna Boost (dream-9 to dream-12)."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.dream.content.values import key_of, spellings
from tachiai.games.dream.events import Boosted, BoostLapsed
from tachiai.games.dream.referee.checks import Check
from tachiai.games.dream.referee.play import Play
from tachiai.games.dream.referee.stage import Stage, is_pc
from tachiai.games.dream.state import Figure
from tachiai.text import Name

FEELING = re.compile(r"\s*[(（:：/／→].*", re.DOTALL)


class Partner(Struct, frozen=True):
    """Whom a bond names. They need not be in the room (dream-12)."""

    id: str
    """What an order names them by."""
    name: Name
    is_present: bool
    checked: bool


def feeling_in(bond: str) -> str:
    """All that follows the name."""
    found = FEELING.search(bond)
    return found[0] if found else ""


def partner_in(stage: Stage, bond: str) -> Partner:
    whole = stage.library.bond_text(bond)
    name = (FEELING.sub("", whole).strip() or whole) if isinstance(whole, str) else whole
    for meant in (whole, name):
        for figure in stage.room.figures:
            if spellings(meant) & spellings(stage.name(figure.id)):
                return Partner(figure.id, stage.name(figure.id), is_present=True, checked=figure.checked)
    return Partner(key_of(name), name, is_present=False, checked=is_checked_in_absence(stage, name))


def bonded(stage: Stage, figure: Figure) -> dict[str, Partner]:
    named = (partner_in(stage, bond) for bond in stage.sheet(figure).bonds)
    return {partner.id: partner for partner in named if partner.id != figure.id}


def partners(stage: Stage, figure: Figure) -> list[str]:
    """Whom a figure may name in a boost. A checked character can neither boost nor be named."""
    if not stage.options.boosts or not is_pc(figure) or figure.checked:
        return []
    return [partner.id for partner in bonded(stage, figure).values() if not partner.checked]


def is_checked_in_absence(stage: Stage, name: Name) -> bool:
    return any(spellings(name) & spellings(each) for each in stage.room.checked_absent)


def mark_absent(play: Play, name: Name, checked: bool) -> None:
    others = tuple(each for each in play.room.checked_absent if not spellings(name) & spellings(each))
    play.change(checked_absent=(*others, name) if checked else others)


def hand_over_mark(play: Play, name: Name, figure_id: str) -> None:
    """Whoever was checked in their absence under this name is here now."""
    if is_checked_in_absence(play, name):
        mark_absent(play, name, checked=False)
        play.change_figure(figure_id, checked=True)


def boosted(stage: Stage, check: Check, partner: str | None) -> Check:
    """A check with the boost that is declared for it. Nobody is marked yet."""
    return check if partner is None else replace(check, boost=stage.options.boost_value)


def spend(play: Play, figure: Figure, check: Check, named: str) -> Check:
    """Both are checked as the check is made. The boost lapses if either has been checked since it was declared."""
    if named not in partners(play, figure):
        play.log(BoostLapsed(play.name(figure.id)))
        return replace(check, boost=None)
    partner = bonded(play, figure)[named]
    play.change_figure(figure.id, checked=True)
    if partner.is_present:
        play.change_figure(partner.id, checked=True)
    else:
        mark_absent(play, partner.name, checked=True)
    play.log(Boosted(play.name(figure.id), partner.name, play.options.boost_value))
    return boosted(play, check, named)
