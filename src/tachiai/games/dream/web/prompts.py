"""A request's choices as buttons, so that any order is one click, and a move or a boost one more."""

from dataclasses import dataclass

import msgspec

from tachiai.core.events import Data
from tachiai.games.dream.rules.asks import Detail, Usable


@dataclass(frozen=True)
class SkillButtons:
    """One skill, with an order for each of its targets."""

    usable: Usable
    orders: list[Data]


@dataclass(frozen=True)
class Prompt:
    id: str
    kind: str
    detail: Detail
    orders: list[Data]
    """Without their boosts, since a boost is a switch on the roll (dream-23)."""
    boosts: list[str]

    @property
    def moves(self) -> list[int]:
        return sorted({order.get("move", 0) for order in self.orders})

    @property
    def without_a_skill(self) -> list[Data]:
        """Waiting, then the moves by depth."""
        orders = [order for order in self.orders if "skill" not in order]
        return sorted(orders, key=lambda order: ("move" in order, order.get("move", 0)))

    def offers(self, move: int | None = None) -> list[SkillButtons]:
        """After that move. With none, each target comes with the shortest move that reaches it."""
        fitting = [order for order in self.orders if move in (None, order.get("move", 0))]
        offers = [SkillButtons(usable, _nearest(usable, fitting)) for usable in self.detail.skills]
        return sorted(offers, key=lambda offer: not offer.orders)


def _nearest(usable: Usable, orders: list[Data]) -> list[Data]:
    by_target: dict[str | None, Data] = {}
    for order in sorted(orders, key=lambda order: abs(order.get("move", 0))):
        if (order.get("character", usable.character), order.get("skill")) == (usable.character, usable.skill):
            by_target.setdefault(order.get("target"), order)
    return list(by_target.values())


def prompt_for(request: Data) -> Prompt:
    choices = request["choices"]
    return Prompt(
        id=request["id"],
        kind=request["kind"],
        detail=msgspec.convert(request["detail"], Detail),
        orders=[order for order in choices if "boost" not in order],
        boosts=list(dict.fromkeys(order["boost"] for order in choices if "boost" in order)),
    )
