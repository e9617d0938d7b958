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
        return Offer(Message("You have offered a draw."), (TAKE_BACK,))
    text = Message("{name} offers a draw.", name=rules.seat_name(offers[0]))
    is_fighting = viewer in view.fighters and view.fighters[viewer].present
    return Offer(text, ANSWERS, awaits_viewer=True) if is_fighting else Offer(text)
