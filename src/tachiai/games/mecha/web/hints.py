"""In a scenario that has hints: the one thing to click next, and why."""

import re
from dataclasses import dataclass
from typing import Literal

from tachiai.core.bots import bot_for
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.target_numbers import WEDGE
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.table.table import Table
from tachiai.text import LANGUAGES, Message, render
from tachiai.text.spelling import fold

MOVEMENT = ("move", "start_inertia")
SWAPS = ("reload", "draw")
MENDED_BY_TURNING = ("facing", "fire", "melee")
BLUNDERS = ("move", "spot", *MENDED_BY_TURNING)
"""The fields of the warnings that a newcomer is stopped for."""
LEEWAY = 2
"""How many hexes farther from the enemy than the suggested hex a move may end, before melee has been tried."""


@dataclass(frozen=True)
class Suggestion:
    plan: Data
    destination: Hex
    awaits_melee: bool = False
    """The scenario teaches melee, and the machine has yet to strike a blow."""

    @property
    def weapon(self) -> str | None:
        return _weapon_in(self.plan)

    @property
    def is_the_lesson(self) -> bool:
        return self.awaits_melee and "melee" in self.plan


@dataclass(frozen=True)
class Pointer:
    at: Literal["hex", "facing", "attack", "suggestion", "seal"]
    text: Message
    key: str = ""
    """The hex, the facing or the weapon."""
    edit: Data | None = None


def suggested_plan(table: Table, seat: str, machine: str) -> Data:
    """What the teaching bot would do with the seat's own view. The player still answers the turn's questions."""
    order = bot_for(table.game, "steady", 0).choose(table.match.view(seat), table.match.open_requests[seat])
    plan: Data = as_data(order)["plans"].get(machine, {})
    return {"move": ""} | {key: value for key, value in plan.items() if key not in ("standing", "outcome")}


def hexes_in_the_hint(view: BattleView) -> list[Hex]:
    words = " ".join(fold(render(view.hint or "", language)) for language in LANGUAGES)
    return [
        place for place in dict.fromkeys(re.findall(r"(?<!\d)[0-9]{4}(?!\d)", words)) if view.scenario.map.has(place)
    ]


def _weapon_in(plan: Data) -> str | None:
    weapon: str | None = plan.get("fire", {}).get("weapon") or plan.get("melee", {}).get("method")
    return weapon


def pointer_for(plot: MachineDraft, suggestion: Suggestion) -> Pointer:
    """The next control to click. A player who has chosen otherwise is asked again only after a blunder."""
    written, suggested, destination = plot.written, suggestion.plan, suggestion.destination
    if plot.preview.problems:
        return Pointer("suggestion", Message("This plan has problems. Fix them, or take the suggested plan."))
    if "move" not in written and destination in plot.reach.routes:
        text = Message("Click a blue hex to fly there. {hex}, marked ★, is a good choice.", hex=destination)
        if suggestion.is_the_lesson:
            text = Message("The enemy is near enough for melee. Click {hex}, marked ★, to close in.", hex=destination)
        return Pointer("hex", text, destination, {key: suggested[key] for key in MOVEMENT if key in suggested})
    if pointer := _after_a_blunder(plot, suggestion) or _at_a_weapon(plot, suggestion):
        return pointer
    if suggestion.is_the_lesson and not plot.draft.strike:
        return Pointer("suggestion", Message("The enemy is near enough for melee. Take the suggested plan to try it."))
    return Pointer("seal", Message("Seal the plan. All machines then move at once."))


def idleness_of(plot: MachineDraft, suggestion: Suggestion) -> Message | None:
    """Why a plan with no move and no attack reaches nobody, unless nothing better is suggested."""
    enemy = plot.nearest_enemy
    if enemy is None or not is_idle(plot.written) or is_idle(suggestion.plan):
        return None
    return Message(
        "This plan has no move and no attack, so it reaches nobody. It ends at a distance of {range} from {name}.",
        range=hexes.distance(plot.preview.hex, enemy.drift),
        name=enemy.name,
    )


def is_idle(plan: Data) -> bool:
    return not any(plan.get(key) for key in ("move", "fire", "melee", "ram"))


def _after_a_blunder(plot: MachineDraft, suggestion: Suggestion) -> Pointer | None:
    written, preview, enemy = plot.written, plot.preview, plot.nearest_enemy
    is_as_suggested = all(written.get(key) == suggestion.plan.get(key) for key in ("move", "spot", "reaction"))
    if enemy is None or (is_as_suggested and _weapon_in(written) == suggestion.weapon):
        return None
    warning = next((each for each in preview.warnings if each.field in BLUNDERS), None)
    ahead, gap = hexes.toward(preview.hex, enemy.drift), hexes.distance(preview.hex, enemy.drift)
    is_turned_away = hexes.hour_of(hexes.offset(preview.hex, enemy.drift), preview.facing) not in WEDGE
    if warning and warning.field in MENDED_BY_TURNING and is_turned_away and ahead in plot.facings:
        advice = Message("Choose the marked facing.")
        return Pointer("facing", Message("sentences::{first} {second}", first=warning.text, second=advice), str(ahead))
    why: object = warning and warning.text
    if not why and suggestion.awaits_melee and gap > hexes.distance(suggestion.destination, enemy.drift) + LEEWAY:
        why = Message("This move ends {count} hexes from the enemy, and melee needs you beside it.", count=gap)
    advice = Message(
        "Change it, or take the suggested plan, which goes to {hex}, marked ★.", hex=suggestion.destination
    )
    return Pointer("suggestion", Message("sentences::{first} {second}", first=why, second=advice)) if why else None


def _at_a_weapon(plot: MachineDraft, suggestion: Suggestion) -> Pointer | None:
    written, suggested, weapon = plot.written, suggestion.plan, suggestion.weapon
    if "fire" in written or "melee" in written:
        return None
    if weapon and weapon in [attack.id for attack in plot.arsenal.attacks]:
        # What the player has chosen stays, and the attack comes first, as what the click is about.
        rest = {key: value for key, value in suggested.items() if key not in (*MOVEMENT, *written)}
        attack = {key: rest[key] for key in ("fire", "melee") if key in rest}
        is_on_course = written.get("move") == suggested["move"] and written.get("spot", 0) <= suggested.get("spot", 0)
        text = Message("Choose the marked weapon, and see its arc and its odds.")
        if suggestion.is_the_lesson:
            text = Message("Choose the marked weapon. Its reach is short, so keep RM thrust to close the last gap.")
        return Pointer("attack", text, weapon, attack | rest if is_on_course else None)
    if any(key in suggested and key not in written for key in SWAPS):
        return Pointer("suggestion", Message("A weapon needs drawing or reloading. The suggested plan does that."))
    return None
