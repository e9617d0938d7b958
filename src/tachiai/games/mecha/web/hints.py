"""In a scenario that has hints: the one thing to click next."""

from dataclasses import dataclass
from typing import Literal

from tachiai.core.bots import bot_for
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.table.table import Table
from tachiai.text import Message

MOVEMENT = ("move", "start_inertia")
SWAPS = ("reload", "draw")


@dataclass(frozen=True)
class Suggestion:
    plan: Data
    destination: Hex


@dataclass(frozen=True)
class Pointer:
    at: Literal["hex", "attack", "suggestion", "seal"]
    text: Message
    key: str = ""
    """The hex, or the weapon."""
    edit: Data | None = None


def suggested_plan(table: Table, seat: str, machine: str) -> Data:
    """What the teaching bot would do with the seat's own view. The player still answers the turn's questions."""
    order = bot_for(table.game, "steady", 0).choose(table.match.view(seat), table.match.open_requests[seat])
    plan: Data = as_data(order)["plans"].get(machine, {})
    return {"move": ""} | {key: value for key, value in plan.items() if key not in ("standing", "outcome")}


def pointer_for(plot: MachineDraft, suggestion: Suggestion) -> Pointer:
    """The next control to click. A player who has chosen otherwise is not asked to choose again."""
    written, suggested, destination = plot.written, suggestion.plan, suggestion.destination
    if plot.preview.problems:
        return Pointer("suggestion", Message("This plan has problems. Fix them, or take the suggested plan."))
    if "move" not in written and destination in plot.reach.routes:
        text = Message("Click a blue hex to fly there. The ringed one is a good choice.")
        return Pointer("hex", text, destination, {key: suggested[key] for key in MOVEMENT if key in suggested})
    weapon = suggested.get("fire", {}).get("weapon") or suggested.get("melee", {}).get("method")
    is_armed = "fire" in written or "melee" in written
    if not is_armed and weapon in [attack.id for attack in plot.arsenal.attacks]:
        rest = {key: value for key, value in suggested.items() if key not in MOVEMENT}
        edit = {"spot": None} | rest if written.get("move") == suggested.get("move", "") else None
        return Pointer("attack", Message("Choose the marked weapon, and see its arc and its odds."), weapon, edit)
    if not is_armed and any(key in suggested and key not in written for key in SWAPS):
        return Pointer("suggestion", Message("A weapon needs drawing or reloading. The suggested plan does that."))
    return Pointer("seal", Message("Seal the plan. All machines then move at once."))
