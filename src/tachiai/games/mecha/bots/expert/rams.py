"""What it is worth to run into an enemy: in the move (mecha-9-5b), or with a ram's reaction move (mecha-9-5a)."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.bots.expert.impacts import chance_of_damage, harm_of_impact
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_collide

PER_HEX_HALTED = 1.5
"""What it is worth to take a hex of speed from an enemy that has a goal to reach."""
PER_HEX_STALLED = 0.3
"""What it costs the rammer to lose one."""
ONLY_PUT_OFF = 0.25
"""What it is worth to stop an attack that the enemy can as well make in the next turn, beside dodging it."""
STRUCK_INSTEAD = 0.5
"""The share of the allies' attacks on a rammed enemy that strike the rammer (mecha-9-6c)."""


def worth_of_colliding(exchanges: Exchanges, rammer: Machine, enemy: Machine, attacked: float) -> float:
    """The whole exchange, for a rammer that enters the enemy's hex. `attacked` is its chance of being the target."""
    field, stakes, hits = exchanges.field, exchanges.stakes, exchanges.attacks.hits
    rammer = replace(rammer, hex=enemy.hex, altitude=enemy.altitude)
    prepared = field.has("mecha-9-5b" if rammer.plan.ram else "mecha-9-5a")
    worth = stakes.on(enemy) * harm_of_impact(hits, enemy, rammer, prepared=False)
    worth -= stakes.on(rammer) * harm_of_impact(hits, rammer, enemy, prepared=prepared)
    if enemy.id in stakes.runners:
        worth += PER_HEX_HALTED * hexes.length(enemy.inertia)
    else:
        worth -= PER_HEX_STALLED * hexes.length(enemy.inertia) * bool(exchanges.allies)
    if field.has("mecha-9-6c"):
        worth -= STRUCK_INSTEAD * exchanges.promised_by_allies(enemy) * (1 + stakes.on(rammer))
    risked, stopped = attacked * exchanges.taken(rammer, enemy), _chance_of_stopping(field, rammer, enemy)
    spared = stopped * (1 if stakes.gains_by_delay else ONLY_PUT_OFF)
    worth += stopped * exchanges.threat_to_others(enemy) - (1 - spared) * risked
    collides = to_collide(field, rammer, enemy, ramming=True).chance
    return collides * worth + (1 - collides) * (exchanges.dealt(rammer, enemy) - risked)


def _chance_of_stopping(field: Battlefield, rammer: Machine, enemy: Machine) -> float:
    """The chance that a collision costs the enemy its attack (mecha-9-6a, mecha-9-6b)."""
    if rammer.plan.ram and field.has("mecha-9-6a"):
        return 1.0
    if not field.has("mecha-9-6b"):
        return 0.0
    return 1.0 if field.amendments.since("2004-01-07") else chance_of_damage(field, enemy, rammer, prepared=False)


def meets(field: Battlefield, before: Machine, moved: Machine, enemy: Machine) -> bool:
    """Whether a ram in the move ends in the enemy's hex. On the ground, only the end of the route is counted."""
    if (moved.hex, moved.altitude) == (enemy.hex, enemy.altitude):
        return moved.hex != before.hex
    if field.on_ground or not field.has("mecha-9-5b") or before.entering:
        return False
    return hexes.offset(before.hex, enemy.hex) in hexes.straight(moved.inertia)


def worth_of_ramming(exchanges: Exchanges, before: Machine, moved: Machine, enemy: Machine) -> float:
    """What a ram in the move gains, and spares the machine, beside flying on."""
    if not meets(exchanges.field, before, moved, enemy):
        return 0.0
    attacked = exchanges.chance_of_attack(replace(moved, hex=enemy.hex), enemy)
    return worth_of_colliding(exchanges, moved, enemy, attacked) + exchanges.risked(moved, enemy)
