"""The offer of a draw that is open in a duel (duel-21)."""

from tachiai.core.events import Viewer
from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.rules.view import DuelView
from tachiai.text import Message
from tachiai.web.offers import Offer, Reply

ANSWERS = (
    Reply(Message("Accept the draw"), {"draw": True}, is_primary=True),
    Reply(Message("Fight on"), {"draw": False}),
)
TAKE_BACK = Reply(Message("Take back the offer of a draw"), {"draw": False})


def draw_offer(rules: AnyRules, view: DuelView, viewer: Viewer) -> Offer | None:
    if not (offers := view.draw_offers):
        return None
    if viewer in offers:
        return Offer(_awaiting(rules, view), (TAKE_BACK,))
    first, *others = map(rules.seat_name, offers)
    text = Message("{name} offers a draw.", name=first)
    if others:
        text = Message("{name} offers a draw, with the consent of {names}.", name=first, names=others)
    is_fighting = viewer in view.fighters and view.fighters[viewer].present
    return Offer(text, ANSWERS, awaits_viewer=True) if is_fighting else Offer(text)


def _awaiting(rules: AnyRules, view: DuelView) -> Message:
    if len(view.fighters) == 2:
        return Message("You have offered a draw.")
    undecided = [seat for seat, fighter in view.fighters.items() if fighter.present and seat not in view.draw_offers]
    return Message("You are for a draw. It still needs {names}.", names=[rules.seat_name(seat) for seat in undecided])
