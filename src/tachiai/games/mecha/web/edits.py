"""The change that one click makes to a plan."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.text import Message, Technical

Edit = Mapping[str, Any]
"""New values by path, such as "fire.shots.0.aim". None takes a key away.

The first path is what the click is about. The page tells the player of any other choice that it takes away.
"""


def edited(plan: Data, edit: Edit) -> Data:
    """The result may break the rules, but it has the shape of a plan."""
    plan = deepcopy(plan)
    for path, value in edit.items():
        try:
            _set(plan, path.split("."), value)
        except (TypeError, ValueError, IndexError, AttributeError):
            for_programs = Message("The plan has no {path}.", path=path[:80])
            message = Technical(for_programs, Message("The plan has changed since then. Look again."))
            raise OrderError(message, field="changes") from None
    typed(plan, Plan)
    return plan


def _set(place: Any, path: list[str], value: object) -> None:
    *parents, last = path
    for key in parents:
        place = place[int(key)] if isinstance(place, list) else place.setdefault(key, {})
    if value is None:
        place.pop(last, None)
    else:
        place[last] = value
