"""The odds of a planned attack against one enemy, as far as the attacker can know them."""

from msgspec import Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.aiming import reaches, rounds_of, solution, to_hit, to_strike
from tachiai.games.mecha.content.kinds import Side
from tachiai.games.mecha.events import Need
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.state import Machine


class Prospect(Struct, frozen=True):
    target: str
    hex: Hex
    range: int
    in_sight: bool
    side: Side
    """The side of the target that would be struck."""
    shots: tuple[Need, ...]
    """One for each planned shot, or none if it is out of range, arc or sight."""
    power: int
    blow: Need | None
    """Each planned blow's, should it reach."""
    in_reach: bool
    """Whether the melee reaches without a reaction move."""


def prospect(field: Field, machine: Machine, enemy: Machine) -> Prospect:
    fire, strike = machine.plan.fire, machine.plan.strike
    solved = fire and solution(field, machine, fire, enemy.hex)
    shots = [
        to_hit(field, machine, fire, shot, solved, rounds_of(field, machine, fire, shot), enemy)
        for shot in (fire.shots if fire else ())
        if fire and solved
    ]
    return Prospect(
        target=enemy.id,
        hex=enemy.hex,
        range=hexes.distance(machine.hex, enemy.hex),
        in_sight=field.sees(machine.hex, enemy.hex),
        side=field.side_facing(enemy, machine),
        shots=tuple(shots),
        power=solved.power if solved else field.frame(machine).methods[strike.method].power if strike else 0,
        blow=to_strike(field, machine, strike, enemy) if strike else None,
        in_reach=strike is not None and reaches(field, machine, strike.method, enemy.hex),
    )
