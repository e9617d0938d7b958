"""The offer to resign that is open in a battle (match-7)."""

from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import AnyRules
from tachiai.text import Message
from tachiai.web.offers import Offer, Reply

ANSWERS = (
    Reply(Message("Accept the resignation"), {"accept_resignation": True}, is_primary=True),
    Reply(Message("Fight on"), {"accept_resignation": False}),
)


def offer_to_resign(rules: AnyRules, view: Data, viewer: Viewer) -> Offer | None:
    if (offer := view["offer"]) is None:
        return None
    text = Message("{name} offers to resign.", name=rules.seat_name(offer["seat"]))
    return Offer(text, ANSWERS, awaits_viewer=True) if viewer in view["offer_awaits"] else Offer(text)
