"""What a cover move saves: an ally's or a building's loss, less the coverer's own (base-9, mecha-8-9-2)."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import at_hexes
from tachiai.games.mecha.rules.phases.destinations import cover_options, line_of_fire
from tachiai.games.mecha.rules.state import Battle, Cover, Declared, Machine


def saved_at(exchanges: Exchanges, placed: Machine, enemy: Machine, at_stake: float) -> float:
    """What it saves to take the enemy's fire where the coverer is `placed`. A coverer may block, but never evades."""
    covering = replace(placed, cover=Cover(enemy.id, ""))
    if not exchanges.attacks.of(enemy, covering).cost:
        # The fire has no solution for that hex, so it strikes the coverer as it would have struck its target.
        return 0.0
    return at_stake - exchanges.taken(covering, enemy)


def line_to_cover(exchanges: Exchanges, machine: Machine, enemy: Machine) -> list[Hex]:
    """The line of the fire that an enemy is expected to make, if it would pay the machine to stand in it."""
    target = enemy.plan.standing.target or ""
    if not enemy.plan.fire or enemy.plan.strike or not (at_stake := exchanges.threat_to_others(enemy)):
        return []
    ward = exchanges.allies.get(target)
    line = line_of_fire(enemy.hex, ward.hex if ward else target)[:-1]
    if not line:
        return []
    shielded = replace(machine.plan, shield=bool(exchanges.field.hardware(machine).shield(machine)))
    placed = replace(machine, hex=line[-1], facing=hexes.toward(line[-1], enemy.hex), plan=shielded)
    return line if saved_at(exchanges, placed, enemy, at_stake) > 0 else []


def worth_of_covering(exchanges: Exchanges, moved: Machine, enemy: Machine) -> float:
    """What a plan's CM thrust is expected to save from one enemy's fire."""
    field, fire, target = exchanges.field, enemy.plan.fire, enemy.plan.standing.target or ""
    if not fire or not (at_stake := exchanges.threat_to_others(enemy)):
        return 0.0
    ward = exchanges.allies.get(target)
    place = ward.hex if ward else target
    if all(hexes.distance(moved.hex, each) > moved.plan.cover for each in line_of_fire(enemy.hex, place)):
        return 0.0
    is_at_a_hex = ward is None or at_hexes(field, fire)
    declared = Declared(None if is_at_a_hex else target, (place,) if is_at_a_hex else (), len(fire.shots))
    watching = replace(moved, spotted=(enemy.id,))
    machines = {**exchanges.allies, moved.id: watching, enemy.id: replace(enemy, declared=declared)}
    savings = [
        saved_at(exchanges, replace(moved, hex=station, facing=facing_toward(station, facings, enemy)), enemy, at_stake)
        for option in cover_options(field, Battle(0, "reactions", machines), watching)
        for station, facings in option.stations.items()
        if station not in (place, enemy.hex)
    ]
    return exchanges.attacks.spotting(moved, enemy) * max([0.0, *savings])


def facing_toward(place: Hex, facings: tuple[int, ...], enemy: Machine) -> int:
    """Of the facings that can be had in a hex, the nearest to the enemy."""
    wanted = hexes.toward(place, enemy.hex)
    return min(facings, key=lambda facing: hexes.turns_between(facing, wanted))
