"""The hint above the map in a scenario that teaches melee, once its own have run out. It follows the battle."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.view import MachineView
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.games.mecha.web.melee_lesson import CRUISING_SPEED, NEAR_ENOUGH
from tachiai.text import Message

EDGE = Message("Mind the edge of the map. Thrust against your inertia, since a machine that leaves never returns.")
SPOTTING = Message("You have not spotted the enemy, and can attack only what you have spotted. Take a spot action.")
MELEE = Message(
    "Melee reaches only the next hex. End your move near the enemy, and keep RM thrust to close the last of the gap "
    "once you see where it went."
)
BRAKING = Message(
    "Thrust backward to slow down, or you will fly past. Keep the enemy ahead of you. Thrust that is left can go to "
    "evasion."
)
CLOSING = Message("You will get no nearer to the enemy unless you move. Head for it, and keep it ahead of you.")
RELOADING = Message("Your gun is empty. A magazine swap needs the other hand free, and melee needs no ammunition.")
FIRING = Message(
    "Inertia carries you on without thrust. Plan a shot with some aim, then declare your target after the move. "
    "Low rolls hit."
)


def lesson_for(plot: MachineDraft) -> Message | None:
    """It looks at the machine and not at the draft, so that it stays while the player plans."""
    view, own = plot.view, plot.machine
    if view.hint or not view.scenario.teaches_melee or not plot.enemies:
        return None
    enemy = min(plot.enemies.values(), key=lambda each: hexes.distance(own.drift, each.drift))
    gap, speed = hexes.distance(own.drift, enemy.drift), hexes.length(own.state.inertia)
    if not view.scenario.map.has(hexes.shifted(own.drift, own.state.inertia)):
        return EDGE
    if gap <= NEAR_ENOUGH and speed <= CRUISING_SPEED:
        return MELEE if enemy.state.id in own.state.spotted else SPOTTING
    if gap >= hexes.distance(own.state.hex, enemy.drift) and gap > NEAR_ENOUGH:
        return CLOSING
    if speed > CRUISING_SPEED and gap <= 2 * speed:
        return BRAKING
    if enemy.state.id not in own.state.spotted:
        return SPOTTING
    return RELOADING if _holds_an_empty_gun(own) else FIRING


def _holds_an_empty_gun(machine: MachineView) -> bool:
    ammunition = machine.stores.ammunition if machine.stores else {}
    return any(ammunition.get(item) == 0 for item in machine.state.hands.values())
