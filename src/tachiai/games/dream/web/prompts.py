"""A request's choices as buttons, so that any order is one click, and a move or a boost one more."""

import msgspec

from tachiai.core.events import Data
from tachiai.games.dream.rules.asks import Detail, Usable
from tachiai.games.dream.rules.view.figures import SkillView


class SkillButtons(msgspec.Struct, frozen=True):
    """One skill, with an order for each of its targets."""

    usable: Usable
    orders: list[Data]


class Prompt:
    def __init__(self, request: Data) -> None:
        self.id, self.kind, choices = request["id"], request["kind"], request["choices"]
        self.detail = msgspec.convert(request["detail"], Detail)
        # A boost is a switch on the roll, and no order of its own (dream-23).
        self.orders = [order for order in choices if "boost" not in order]
        self.boosts = list(dict.fromkeys(order["boost"] for order in choices if "boost" in order))
        self.moves = sorted({order.get("move", 0) for order in self.orders})
        skilless = (order for order in self.orders if "skill" not in order)
        # Waiting, then the moves by depth.
        self.without_a_skill = sorted(skilless, key=lambda order: ("move" in order, order.get("move", 0)))

    def offers(self, move: int | None = None) -> list[SkillButtons]:
        """After that move. With none, each target comes with the shortest move that reaches it."""
        fitting = [order for order in self.orders if move in (None, order.get("move", 0))]
        offers = [SkillButtons(usable, _nearest(usable, fitting)) for usable in self.detail.skills]
        return sorted(offers, key=lambda offer: not offer.orders)

    def barred(self, held: list[SkillView]) -> list[SkillView]:
        """The action skills that are not offered, so that the page can say why."""
        offered = {usable.skill for usable in self.detail.skills}
        return [each for each in held if each.skill.timing in ("action", "unstated") and each.skill.id not in offered]


def _nearest(usable: Usable, orders: list[Data]) -> list[Data]:
    by_target: dict[str | None, Data] = {}
    for order in sorted(orders, key=lambda order: abs(order.get("move", 0))):
        if (order.get("character", usable.character), order.get("skill")) == (usable.character, usable.skill):
            by_target.setdefault(order.get("target"), order)
    return list(by_target.values())
