"""Matches to post to, and players who answer by text."""

import msgspec

import tachiai
from tachiai.core.errors import FaultyOrderError
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.mail.delivery import checked_post
from tachiai.games.mecha.mail.master import rules_by_mail
from tachiai.games.mecha.mail.writer import order_as_text
from tachiai.games.mecha.rules.orders import Order

FACE_TO_FACE = {
    "machines": [
        {"id": "a", "unit": "kestrel", "at": "1216", "facing": 1},
        {"id": "b", "unit": "kestrel", "at": "1215", "facing": 4},
    ]
}
SURE_SHOTS = FACE_TO_FACE | {"rules": {"spot": {"always": 12}}}
GUSTY = FACE_TO_FACE | {
    "rules": {
        "spot": {"always": 12},
        "modifiers": [{"name": "@Gust", "tests": ["fire"], "roll": "wind"}],
        "roll_tables": [
            {"id": "wind", "name": "Wind", "dice": "1D6", "rows": [{"upto": 6, "text": "*Calm*", "value": -1}]}
        ],
    }
}
ONE_SHOT = "Actions: aim 3, fire, spot\nAttack: beam rifle\nPP: hit 4\nStanding orders: target nearest"


def begun(setup="duel", seed=1, remotes=True):
    match = TableMatch.begin(GAME, rules_by_mail(setup, remotes), Seeds.seeded(seed))
    match.hold(False)
    return match


def post(match, text, sender=None):
    delivery = checked_post(match, text, sender)
    delivery.hand_to(match)
    return delivery


def refusals(match, text, sender=None):
    """Each error's line and its English."""
    before = match.record()
    try:
        post(match, text, sender)
    except FaultyOrderError as error:
        assert match.record() == before
        return [(each.line, each.message.render("en")) for each in error.problems if each.severity == "error"]
    raise AssertionError("the post was taken")


def bots_order(match, seat, bot="steady", seed=0):
    """With no standing orders, so that every question is asked."""
    order = tachiai.bot("mecha", bot, seed).choose(match.view(seat), match.request(seat))
    order = msgspec.json.decode(msgspec.json.encode(order))
    for plan in order.get("plans", {}).values():
        plan.pop("standing", None)
    [kind] = (key for key in order if key != "accept_resignation")
    nothing = {machine: [] if kind == "parries" else {} for machine in match.request(seat).detail["machines"]}
    return order | {kind: nothing | order[kind]}


def as_post(match, order, language):
    return order_as_text(match.rules.field, msgspec.convert(order, Order), language, match.state.turn)
