"""The count of each machine's attacks that have come to nothing. No ruling uses it: it is a bot's only memory."""

from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.turn import Turn


def count_vain_attacks(turn: Turn, before: Battle, machine: Machine) -> None:
    """Count the attack that a machine had planned `before` the attack phase, or clear its count if it did damage."""
    fire, strike = machine.plan.fire, machine.plan.strike
    attack = fire.weapon if fire else strike.method if strike else None
    if attack is None:
        return
    if not _did_damage(turn.battle, before, machine):
        turn.change(machine.id, in_vain={**machine.in_vain, attack: machine.in_vain.get(attack, 0) + 1})
    elif attack in machine.in_vain:
        turn.change(machine.id, in_vain={other: turns for other, turns in machine.in_vain.items() if other != attack})


def _did_damage(after: Battle, before: Battle, machine: Machine) -> bool:
    """Whether what it attacked is the worse for the phase, whoever else attacked it too."""
    declared = machine.declared
    if declared is None:
        return False
    if any(after.buildings.get(place, 0) > before.buildings.get(place, 0) for place in declared.hexes):
        return True
    in_the_hexes = (other for other in before.machines.values() if other.hex in declared.hexes)
    victims = [before.machines[declared.target]] if declared.target else in_the_hexes
    return any(_harm(after.machines[victim.id]) != _harm(victim) for victim in victims)


def _harm(machine: Machine) -> tuple[dict[str, int], tuple[str, ...]]:
    return machine.damage, machine.remotes_lost
