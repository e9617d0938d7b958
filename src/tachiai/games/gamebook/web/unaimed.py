"""In a fight of several, a wound's page that is ignored, since the blow was not aimed at its fighter (duel-31)."""

from msgspec.structs import replace

from tachiai.games.gamebook.content.fighters.standard import standard
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.setup import told_apart
from tachiai.games.gamebook.rules.view import DuelView, FacingView, FighterView
from tachiai.text import Message, as_name


def without_ignored_wounds(duel: DuelView) -> DuelView:
    """The view in which such a page has neither its title nor its picture. Its number and comment still hold."""
    if not any(fighter.last_targets for fighter in duel.fighters.values()):
        return duel
    return replace(duel, fighters={seat: _as_shown(duel, seat) for seat in duel.fighters})


def pose_of(duel: DuelView, seat: str) -> int:
    """The page whose figure is drawn. Of one who has left, the view no longer says who aimed at them."""
    fighter = duel.fighters[seat]
    if not fighter.facings:
        return fighter.page
    return fighter.page if fighter.present and not _is_ignored(duel, seat, _onlooker(duel, fighter)) else OPENING_PAGE


def _as_shown(duel: DuelView, seat: str) -> FighterView:
    fighter = duel.fighters[seat]
    facings = {
        opponent: _unhurt(duel, facing, opponent) if _is_ignored(duel, seat, opponent) else facing
        for opponent, facing in fighter.facings.items()
    }
    shown = facings[_onlooker(duel, fighter)]
    return replace(fighter, title=shown.title, comment=shown.comment, facings=facings)


def _onlooker(duel: DuelView, fighter: FighterView) -> str:
    """The opponent whose page of the fighter is shown."""
    return duel.seat if duel.seat and duel.seat in fighter.facings else next(iter(fighter.facings))


def _is_ignored(duel: DuelView, seat: str, opponent: str) -> bool:
    facing, targets = duel.fighters[seat].facings[opponent], duel.fighters[opponent].last_targets
    # One who may not read the book is shown the standard page of that number.
    page = facing.comment or standard().pages.get(facing.page)
    return bool(targets) and seat not in targets and page is not None and page.score is not None


def _unhurt(duel: DuelView, facing: FacingView, opponent: str) -> FacingView:
    striker = told_apart({seat: fighter.name for seat, fighter in duel.fighters.items()}, opponent)
    comment = facing.comment and replace(facing.comment, picture=None)
    return replace(facing, title=as_name(Message("Not aimed at by {name}", name=striker)), comment=comment)
